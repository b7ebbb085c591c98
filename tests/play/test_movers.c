/* Objects that move by themselves. The player is 40 wide, and makes 4 units a tick. */
#include "playing.h"

#include "base/vector.h"

#define PLAYER "\"player\": {\"shape\": \"box\", \"size\": [40, 40]"
#define SCENE(player, objects) "{\"version\": 2, " PLAYER player "}, \"objects\": [" objects "]}"
#define BOX(mode, x, y, more)                                                                      \
    "{\"mode\": \"" mode "\", \"shape\": \"box\", \"size\": [40, 40], \"position\": [" #x ", " #y  \
    "]" more "}"
#define WITH(key, value) ", \"" key "\": " value

static size_t count_events(const Game *game, shv_event_kind kind) {
    const GameEvents events = game_events(game);
    size_t count = 0;
    for (size_t i = 0; i < events.count; i++) {
        count += events.items[i].kind == kind;
    }
    return count;
}

static void a_path_is_followed_in_turn_and_loops(void **state) {
    (void)state;
    Game *game = game_from(SCENE(
        "", BOX("wall", 0, 100, WITH("path", "[[25, 100], [25, 120]]") WITH("speed", "600"))));
    play(game, "wait:3");
    assert_at(game, 0, 25, 100); /* reaching a position ends the tick's move */
    play(game, "wait:2");
    assert_at(game, 0, 25, 120);
    play(game, "wait:4");
    assert_at(game, 0, 0, 100);
    play(game, "wait:1");
    assert_at(game, 0, 10, 100);
    play(game, "wait:3 r wait:1");
    assert_at(game, 0, 10, 100);
    game_destroy(game);
}

static void a_walker_that_has_finished_its_path_is_a_crate(void **state) {
    (void)state;
    Game *game = game_from(
        SCENE("", BOX("pushable", 100, 0, WITH("path", "[[60, 0]]") WITH("loop", "false"))));
    play(game, "wait:30");
    assert_at(game, 0, 60, 0);
    play(game, "right:15 left:10");
    assert_at(game, 0, 100, 0);
    game_destroy(game);
}

static void a_walker_on_a_belt_gets_round_its_path(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", BOX("pushable", 0, 100, WITH("path", "[[10, 100]]")) "," BOX(
                                         "ghost", 0, 100, WITH("belt", "[0, 6]"))));
    play(game, "wait:6");
    const double turned_at = game_body(game, 0).position.x;
    play(game, "wait:3");
    assert_true(turned_at > 7 && game_body(game, 0).position.x < turned_at - 5);
    game_destroy(game);
}

static void a_key_turns_a_walker_into_a_machine(void **state) {
    (void)state;
    Game *game =
        game_from(SCENE(WITH("rank", "1"), BOX("pushable", -60, 0, WITH("path", "[[900, 0]]"))));
    play(game, "wait:20");
    assert_at(game, 1, 0, 0);
    play(game, "1 wait:10");
    assert_at(game, 1, 20, 0);
    play(game, "m m m wait:10");
    assert_at(game, 0, 0, 0);
    assert_at(game, 1, 20, 0);
    game_destroy(game);
}

static void only_a_machine_spins(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", BOX("solid", 200, 0, WITH("spin", "-120"))));
    play(game, "wait:10 1 wait:10");
    assert_true(fabs(game_body(game, 0).angle + 20) < 1e-9);
    game_destroy(game);
}

static void a_chaser_shares_with_the_player_by_weight(void **state) {
    (void)state;
    Game *game =
        game_from(SCENE(WITH("weight", "2"), BOX("pushable", -60, 0, WITH("chases", "true"))));
    play(game, "wait:30");
    assert_at(game, 1, 10, 0);
    game_destroy(game);
}

static void the_sword_moves_neither_the_player_nor_a_higher_rank(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", BOX("pushable", 60, 0, WITH("rank", "1"))));
    play(game, "space wait:20");
    assert_at(game, 0, 60, 0);
    game_destroy(game);
    /* The frame's centroid is ahead of the player, and its back is right behind. */
    game = game_from(SCENE(
        "",
        "{\"mode\": \"pushable\", \"shape\": \"polygon\", \"points\": [[-30, -40], [90, -40], "
        "[90, 40], [-30, 40], [-30, 25], [40, 25], [40, -25], [-20, -25], [-20, 0], [-30, 0]]}"));
    play(game, "space wait:20");
    assert_at(game, 1, 0, 0);
    game_destroy(game);
}

static void the_sword_knocks_a_chaser_back(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", BOX("pushable", 102, 0, WITH("chases", "true"))));
    play(game, "space wait:9");
    assert_at(game, 0, 180, 0);
    play(game, "wait:5");
    assert_at(game, 0, 170, 0);
    game_destroy(game);
}

static void both_tiles_under_the_player_are_hit(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", BOX("wall", -30, 40, "") "," BOX("wall", 10, 40, "")));
    play(game, "down:1");
    assert_int_equal(count_events(game, SHV_EVENT_HIT), 2);
    for (size_t i = 0; i < game_contacts(game).count; i++) {
        assert_true(fabs(game_contacts(game).items[i].found.vector.y + 4) < 1e-9);
    }
    game_destroy(game);
}

/* Room runs out in tick 11. */
#define CRUSHER_AT(y)                                                                              \
    BOX("wall", -61, y, WITH("path", "[[900, " #y "]]") WITH("crushes", "true"))                   \
    "," BOX("wall", 40, y, "")

static void a_crushed_player_has_lost_until_a_rewind_or_a_restart(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", CRUSHER_AT(0)));
    play(game, "wait:10");
    const uint64_t before = fingerprint(game);
    assert_false(game_status(game).lost);
    play(game, "wait:1");
    assert_int_equal(count_events(game, SHV_EVENT_CRUSHED), 1);
    play(game, "tab space down+e:20");
    assert_true(game_status(game).lost && game_events(game).count == 0);
    assert_at(game, 2, 0, 0);
    play(game, "z:21");
    assert_int_equal(fingerprint(game), before);
    play(game, "wait:1");
    assert_true(game_status(game).lost);
    play(game, "r down:1");
    assert_at(game, 2, 0, 4);
    game_destroy(game);
}

static void a_crushed_object_is_out_of_play(void **state) {
    (void)state;
    Game *game = game_from("{\"version\": 2, " PLAYER "}, \"objects\": [" CRUSHER_AT(100) "," BOX(
        "pushable", 0, 100,
        "") "], \"goals\": [{\"shape\": \"circle\", \"radius\": 5, \"position\": [0, 100]}]}");
    assert_true(game_status(game).won);
    play(game, "wait:90 m down:25");
    assert_true(game_body(game, 2).fate == FATE_CRUSHED && !game_status(game).won);
    assert_at(game, 2, 0, 100);
    assert_at(game, 3, 0, 100);
    assert_int_equal(game_bodies_in(game, (shv_rect){{-1, 99}, {1, 101}}).count, 1);
    play(game, "z:110");
    assert_true(game_body(game, 2).fate == FATE_IN_PLAY && game_status(game).won);
    game_destroy(game);
}

static void the_player_lights_no_goal(void **state) {
    (void)state;
    Game *game = game_from("{" PLAYER "}, \"goals\": [{\"shape\": \"circle\", \"radius\": 50}]}");
    play(game, "right:1");
    assert_false(game_status(game).won);
    game_destroy(game);
}

static void machines_go_on_under_naive_pushing(void **state) {
    (void)state;
    Game *game = game_from(SCENE("", BOX("wall", 0, 100, WITH("path", "[[900, 100]]"))));
    play(game, "n up:10");
    assert_at(game, 0, 20, 100);
    assert_at(game, 1, 0, -40);
    game_destroy(game);
}

static void every_hit_in_a_crowd_has_a_contact_that_can_be_asked_again(void **state) {
    (void)state;
    Game *game = game_from("swarm");
    play(game, "wait:200");
    const GameContacts contacts = game_contacts(game);
    assert_in_range(count_events(game, SHV_EVENT_HIT), 200, contacts.count);
    for (size_t i = 0; i < contacts.count; i++) {
        const shv_contact found = game_measure(game, &contacts.items[i]).found;
        const shv_penetration_result again =
            shv_penetration(&game_body(game, found.a.index).spec->shape, found.pose_a,
                            &game_body(game, found.b.index).spec->shape, found.pose_b,
                            &(shv_query_options){.method = SHV_METHOD_GJK});
        assert_true(again.hit && found.effort.gjk_iterations > 0);
        assert_true(vector_length(vector_sub(again.vector, found.vector)) < 1e-9);
    }
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_followed_in_turn_and_loops),
        cmocka_unit_test(a_walker_that_has_finished_its_path_is_a_crate),
        cmocka_unit_test(a_walker_on_a_belt_gets_round_its_path),
        cmocka_unit_test(a_key_turns_a_walker_into_a_machine),
        cmocka_unit_test(only_a_machine_spins),
        cmocka_unit_test(a_chaser_shares_with_the_player_by_weight),
        cmocka_unit_test(the_sword_moves_neither_the_player_nor_a_higher_rank),
        cmocka_unit_test(the_sword_knocks_a_chaser_back),
        cmocka_unit_test(both_tiles_under_the_player_are_hit),
        cmocka_unit_test(a_crushed_player_has_lost_until_a_rewind_or_a_restart),
        cmocka_unit_test(a_crushed_object_is_out_of_play),
        cmocka_unit_test(the_player_lights_no_goal),
        cmocka_unit_test(machines_go_on_under_naive_pushing),
        cmocka_unit_test(every_hit_in_a_crowd_has_a_contact_that_can_be_asked_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
