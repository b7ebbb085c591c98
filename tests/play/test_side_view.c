/* Play with gravity. The player is 40 wide and walks 4 units a tick, a falling body gains half a
 * unit a tick in each tick, and a jump of 100 takes 40 ticks. */
#include "playing.h"

#include "base/array.h"

#include <math.h>

#define SCENE(player, objects)                                                                     \
    "{\"version\": 2, \"gravity\": 1800, \"player\": {\"shape\": \"box\", \"size\": [40, "         \
    "40]" player "}, \"objects\": [" objects "]}"
#define WITH(key, value) ", \"" key "\": " value
#define BOX(mode, x, y, width, height, more)                                                       \
    "{\"mode\": \"" mode "\", \"shape\": \"box\", \"size\": [" #width ", " #height                 \
    "], \"position\": [" #x ", " #y "]" more "}"
/* The player stands on each of these at y = 0. It leaves the ledge in the tenth tick of a walk. */
#define FLOOR(more) BOX("wall", 0, 40, 4000, 40, more)
#define LEDGE BOX("wall", -82, 40, 200, 40, "")
#define CRATE(x, y, more) ", " BOX("pushable", x, y, 40, 40, more)

static void repeat(Game *game, const char *keys, int times) {
    for (int i = 0; i < times; i++) {
        play(game, keys);
    }
}

static bool rises_in(Game *game, const char *keys) {
    const double before = player_position(game).y;
    play(game, keys);
    return player_position(game).y < before - 1;
}

static void a_jump_reaches_just_its_height(void **state) {
    (void)state;
    static const double heights[] = {0, 0.1, 33, 90, 100, 777};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        Scene scene = scene_from(SCENE(WITH("jump", "1"), FLOOR("")));
        scene.side.own_jump = heights[i];
        Game *game = game_of(scene);
        double top = 0;
        for (int tick = 0; tick < 150; tick++) {
            play(game, tick == 0 ? "up:1" : "wait:1");
            top = fmin(top, player_position(game).y);
        }
        assert_true(fabs(top + heights[i]) < 1e-9);
        assert_true(game_footing(game).floor);
        game_destroy(game);
    }
}

static void up_and_down_do_not_slow_a_walk(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", FLOOR("")));
    play(game, "right+down:10 right+up:20");
    assert_at(game, 1, 120, -100);
    play(game, "r");
    game_tick(game, (Input){.steer = {0.5, -0.1}});
    assert_true(fabs(player_position(game).x - 2) < 0.1 && game_footing(game).floor);
    game_tick(game, (Input){.steer = {0.7, -0.7}});
    assert_true(fabs(player_position(game).x - 6) < 0.1 && !game_footing(game).floor);
    game_destroy(game);
}

static void a_jump_pressed_just_before_landing_works(void **state) {
    (void)state;
    /* From here it lands in the 20th tick. */
    Game *game = game_from(SCENE(WITH("position", "[0, -99]"), FLOOR("")));
    play(game, "wait:14 up:1 wait:5");
    assert_true(rises_in(game, "wait:1"));
    play(game, "r wait:13 up:1 wait:6");
    assert_false(rises_in(game, "wait:3"));
    /* A key that was held through most of a jump asks for no second one. */
    play(game, "up:38 wait:3");
    assert_false(rises_in(game, "wait:3"));
    game_destroy(game);
}

static void a_jump_pressed_just_after_a_ledge_works(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", LEDGE));
    play(game, "right:15");
    assert_false(game_footing(game).floor);
    assert_true(rises_in(game, "up:1"));
    play(game, "r right:16");
    assert_false(rises_in(game, "up:1"));
    game_destroy(game);
}

static void there_is_no_second_jump_in_the_air(void **state) {
    (void)state;
    /* The player's feet pass the shelf's top exactly, on the way up. */
    Game *game =
        game_from(SCENE("", FLOOR("") ", " BOX("wall", 0, -50, 200, 10, WITH("one_way", "true"))));
    repeat(game, "up:1 wait:1", 10);
    assert_at(game, 2, 0, -100);
    play(game, "wait:30");
    assert_at(game, 2, 0, -75);
    play(game, "down:1");
    assert_false(rises_in(game, "up:1"));
    play(game, "wait:30");
    assert_at(game, 2, 0, 0);
    game_destroy(game);
}

static void a_jump_keeps_the_speed_of_its_floor(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", BOX("wall", 0, 40, 60, 40, WITH("path", "[[900, 40]]"))));
    play(game, "wait:5 up:1 wait:54");
    assert_at(game, 1, 120, 0);
    game_destroy(game);

    game = game_from(SCENE("", BOX("wall", 0, 40, 60, 40, WITH("path", "[[0, -900]]"))));
    play(game, "wait:5 up:1 wait:19");
    assert_at(game, 1, 0, -50 - 100);
    game_destroy(game);
}

static void a_ceiling_ends_a_rise(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", FLOOR("") ", " BOX("wall", 0, -45, 40, 40, "")));
    play(game, "up:1");
    assert_true(game_footing(game).ceiling);
    play(game, "wait:2");
    assert_at(game, 2, 0, -5 + 1);
    game_destroy(game);
}

static void a_landing_gives_a_contact_and_a_walk_does_not(void **state) {
    (void)state;
    Game *game = game_from(SCENE(WITH("position", "[0, -99]"), FLOOR("")));
    play(game, "right:20");
    assert_int_equal(game_contacts(game).count, 1);
    play(game, "right:1");
    assert_int_equal(game_contacts(game).count, 0);
    game_destroy(game);
}

static void walkers_keep_level_whatever_the_height_of_their_aim(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", FLOOR("") CRATE(100, 0, WITH("path", "[[140, -500]]"))
                                         CRATE(-300, -50, WITH("chases", "true"))));
    play(game, "wait:20");
    assert_at(game, 1, 140, 0);
    assert_at(game, 2, -260, 0);
    play(game, "wait:20");
    assert_at(game, 1, 100, 0);
    game_destroy(game);
}

static void a_fallen_player_has_lost_until_a_rewind_or_a_restart(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", LEDGE));
    play(game, "right:200");
    const shv_vec2 end = player_position(game);
    assert_true(game_status(game).lost && game_body(game, 1).fate == FATE_FALLEN && end.y < 1000);
    play(game, "left+up:30 z:40");
    assert_at(game, 1, end.x, end.y);
    assert_int_equal(game_body(game, 1).fate, FATE_FALLEN);
    play(game, "z:150");
    assert_false(game_status(game).lost);
    play(game, "wait:100 r wait:5");
    assert_false(game_status(game).lost);
    assert_at(game, 1, 0, 0);
    game_destroy(game);
}

static void a_fallen_object_is_out_of_play(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", LEDGE CRATE(200, 0, "")));
    play(game, "wait:100");
    const shv_vec2 end = game_body(game, 1).position;
    assert_true(game_body(game, 1).fate == FATE_FALLEN && !game_status(game).lost);
    play(game, "m m wait:1000");
    assert_at(game, 1, end.x, end.y);
    game_destroy(game);
}

static void only_a_pushable_object_falls_and_it_starts_from_rest(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", FLOOR("") CRATE(200, -500, "")));
    play(game, "wait:10 1 wait:10");
    assert_at(game, 1, 200, -475);
    play(game, "1 wait:10");
    assert_at(game, 1, 200, -450);
    game_destroy(game);
}

static void the_sword_points_level_and_knocks_a_stack_as_one(void **state) {
    (void)state;
    Game *game =
        game_from(SCENE("", FLOOR("") CRATE(118, 0, "") CRATE(118, -40, WITH("rank", "1"))));
    play(game, "down:1 space wait:30");
    assert_at(game, 1, 198, 0);
    assert_at(game, 2, 198, -40);
    game_destroy(game);
}

static void the_player_falls_and_jumps_in_any_shape_and_under_naive_pushing(void **state) {
    (void)state;
    static const char *const changes[] = {"n", "e:10", "tab", "tab", "tab", "tab", "tab", "n e:7"};
    Game *game = game_from(SCENE("", FLOOR("")));
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        play(game, changes[i]);
        play(game, "right:30");
        assert_true(game_footing(game).floor && rises_in(game, "up:1"));
        play(game, "wait:45");
    }
    game_destroy(game);
}

static void passing_through_a_shelf_is_no_leftover_of_naive_pushing(void **state) {
    (void)state;
    Game *game =
        game_from(SCENE("", FLOOR("") ", " BOX("wall", 100, 0, 100, 10, WITH("one_way", "true"))));
    play(game, "n right:25 tab wait:1");
    assert_at(game, 2, 100, 0);
    assert_int_equal(game_leftovers_in(game, scene_bounds(game_scene(game))).count, 0);
    game_destroy(game);
}

static void the_scene_of_platforms_is_won_by_its_solution(void **state) {
    (void)state;
    Game *game = game_from("platforms");
    play(game, game_scene(game)->solution);
    assert_true(game_status(game).won);
    assert_at(game, 0, -105, 225); /* the crate has filled the pit */
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_reaches_just_its_height),
        cmocka_unit_test(up_and_down_do_not_slow_a_walk),
        cmocka_unit_test(a_jump_pressed_just_before_landing_works),
        cmocka_unit_test(a_jump_pressed_just_after_a_ledge_works),
        cmocka_unit_test(there_is_no_second_jump_in_the_air),
        cmocka_unit_test(a_jump_keeps_the_speed_of_its_floor),
        cmocka_unit_test(a_ceiling_ends_a_rise),
        cmocka_unit_test(a_landing_gives_a_contact_and_a_walk_does_not),
        cmocka_unit_test(walkers_keep_level_whatever_the_height_of_their_aim),
        cmocka_unit_test(a_fallen_player_has_lost_until_a_rewind_or_a_restart),
        cmocka_unit_test(a_fallen_object_is_out_of_play),
        cmocka_unit_test(only_a_pushable_object_falls_and_it_starts_from_rest),
        cmocka_unit_test(the_sword_points_level_and_knocks_a_stack_as_one),
        cmocka_unit_test(the_player_falls_and_jumps_in_any_shape_and_under_naive_pushing),
        cmocka_unit_test(passing_through_a_shelf_is_no_leftover_of_naive_pushing),
        cmocka_unit_test(the_scene_of_platforms_is_won_by_its_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
