#include "playing.h"

#include "base/vector.h"

#define ROOM_WITH(...)                                                                             \
    "{\"player\": {\"shape\": \"box\", \"size\": [40, 40]}, \"objects\": [" #__VA_ARGS__ "]}"

static const shv_rect everywhere = {{-1e4, -1e4}, {1e4, 1e4}};

static void steering_is_never_faster_than_the_speed(void **state) {
    (void)state;
    Game *game = game_from(ROOM_WITH());
    play(game, "right+up:10 left+right:5");
    assert_at(game, 0, 40 / sqrt(2), -40 / sqrt(2));
    play(game, "r e:4 q:1");
    game_tick(game, (Input){.steer = {0, 0.5}});
    assert_at(game, 0, 0, 2);
    assert_true(game_body(game, 0).angle == 9 && game_body(game, 0).previous_position.y == 0);
    play(game, "p down:9 . down+.:1 p down:1");
    assert_at(game, 0, 0, 10);
    assert_int_equal(game_status(game).tick, 9);
    game_destroy(game);
}

static void assert_modes(const Game *game, const char *initials) {
    for (size_t i = 0; initials[i]; i++) {
        assert_int_equal(mode_name(game_body(game, i).mode)[0], initials[i]);
    }
}

static void hotkeys_change_all_modes_but_walls(void **state) {
    (void)state;
    Game *game = game_from(
        ROOM_WITH({"mode" : "wall", "shape" : "circle", "radius" : 9, "position" : [ 99, 0 ]},
                  {"shape" : "circle", "radius" : 9, "position" : [ 199, 0 ]},
                  {"mode" : "ghost", "shape" : "circle", "radius" : 9, "position" : [ 299, 0 ]}));
    static const char *const steps[][2] = {{"1", "wpg"}, {"2", "wps"}, {"2 3 9", "wpp"},
                                           {"m", "wss"}, {"m", "wpp"}, {"1", "wsp"},
                                           {"m", "wgg"}, {"m", "wsg"}, {"m 1 r", "wsg"}};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        play(game, steps[i][0]);
        assert_modes(game, steps[i][1]);
    }
    game_destroy(game);
}

static void a_level_ignores_the_keys_that_it_does_not_allow(void **state) {
    (void)state;
    Game *plain = game_from("ramp");
    Game *tried = game_from("ramp");
    play(plain, "wait:6");
    play(tried, "m 1 tab n space e:3 q:1 wait:2");
    assert_int_equal(fingerprint(tried), fingerprint(plain));
    assert_true(game_press(tried, KEY_B) && game_press(tried, KEY_R));
    game_destroy(plain);
    game_destroy(tried);
}

static void a_contact_can_be_asked_again(void **state) {
    (void)state;
    Game *game = game_from("demo");
    play(game, "right:30");
    assert_int_equal(game_contacts(game).count, 1);
    const GameContact contact = game_contacts(game).items[0];
    assert_true(contact.a == 0 && contact.b == game_player(game));
    const shv_penetration_result again =
        shv_penetration(&game_body(game, contact.a).spec->shape, contact.found.pose_a,
                        &game_body(game, contact.b).spec->shape, contact.found.pose_b,
                        &(shv_query_options){.method = SHV_METHOD_GJK});
    assert_true(vector_length(vector_sub(again.vector, contact.found.vector)) < 1e-9);
    assert_false(game_status(game).broad_phase);
    assert_true(game_status(game).queries >= game_scene(game)->object_count);
    game_destroy(game);
}

static void tab_skips_a_shape_that_has_no_room(void **state) {
    (void)state;
    Game *game = game_from("corridor");
    const size_t player = game_player(game);
    play(game, "right:10 tab tab tab tab");
    assert_true(game_status(game).no_room);
    assert_int_equal(game_body(game, player).spec->kind, SHV_SHAPE_CAPSULE);
    play(game, "tab tab");
    assert_int_equal(game_body(game, player).spec->kind, SHV_SHAPE_BOX);
    game_destroy(game);
}

static void tab_keeps_an_off_centre_player_where_it_is(void **state) {
    (void)state;
    Game *game = game_from(JSON({
        "player" :
            {"shape" : "polygon", "points" : [ [ 500, 0 ], [ 540, 0 ], [ 540, 40 ], [ 500, 40 ] ]}
    }));
    for (int i = 0; i < 6; i++) {
        play(game, "tab");
        const GameBody body = game_body(game, 0);
        assert_true(fabs(rect_centre(shv_shape_bounds(&body.spec->shape, body.pose)).x - 520) < 10);
    }
    game_destroy(game);
}

static void the_sword_knocks_what_it_faces(void **state) {
    (void)state;
    Game *game = game_from(ROOM_WITH(
        {"mode" : "pushable", "shape" : "circle", "radius" : 10, "position" : [ 0, 84 ]}, {
            "mode" : "pushable",
            "weight" : 3,
            "shape" : "box",
            "size" : [ 10, 10 ],
            "position" : [ 0, -80 ]
        },
        {"mode" : "pushable", "shape" : "box", "size" : [ 10, 10 ], "position" : [ -60, 0 ]},
        {"shape" : "box", "size" : [ 10, 10 ], "position" : [ 60, 0 ]},
        {"mode" : "wall", "shape" : "box", "size" : [ 0, 30 ], "position" : [ -90, 0 ]}));
    play(game, "space wait:1");
    assert_true(game_sword(game).swinging && game_body(game, 3).flash == 1 &&
                game_body(game, 0).flash == 0);
    play(game, "wait:20");
    assert_true(!game_sword(game).swinging && game_body(game, 3).flash == 0);
    assert_at(game, 3, 60, 0);
    play(game, "down:1 space wait:20");
    assert_at(game, 0, 0, 164);
    play(game, "up:1 space wait:20");
    assert_at(game, 1, 0, -100);
    play(game, "left:1 space wait:20");
    assert_at(game, 2, -85, 0);
    game_destroy(game);
}

static void a_long_player_has_a_sword_to_suit_its_width(void **state) {
    (void)state;
    Game *game = game_from("crowd");
    play(game, "right:30 space wait:1");
    const size_t objects = game_scene(game)->object_count;
    size_t struck = 0;
    for (size_t i = 0; i < objects; i++) {
        const GameBody body = game_body(game, i);
        const double away =
            vector_length(vector_sub(body.previous_position, player_position(game)));
        assert_true(body.flash == 0 || away <= 2.5 * 80 + 20 * sqrt(2));
        struck += body.flash > 0;
    }
    assert_true(struck >= 8);
    game_destroy(game);
}

static void a_goal_needs_the_centroid_of_a_pushable_object(void **state) {
    (void)state;
    /* The corner's centroid, (22, 22), lies outside it. */
    Game *game = game_from(JSON({
        "player" : {"shape" : "circle", "radius" : 5, "position" : [ -50, 0 ]},
        "objects" : [ {
            "shape" : "polygon",
            "points" : [ [ 0, 0 ], [ 60, 0 ], [ 60, 20 ], [ 20, 20 ], [ 20, 60 ], [ 0, 60 ] ]
        } ],
        "goals" : [ {"shape" : "circle", "radius" : 1, "position" : [ 22, 22 ]} ]
    }));
    assert_false(game_status(game).won);
    play(game, "1 wait:1");
    assert_true(game_status(game).won && game_goal_lit(game, 0));
    assert_true(game_place(game, 0, (shv_vec2){22, 22}, 0));
    assert_true(!game_status(game).won && game_status(game).has_won);
    assert_false(game_place(game, 0, (shv_vec2){NAN, 0}, 0));
    game_destroy(game);
}

static void only_naive_pushing_leaves_overlaps(void **state) {
    (void)state;
    Game *game = game_from("train");
    play(game, "right:150");
    assert_int_equal(game_leftovers_in(game, everywhere).count, 0);
    play(game, "n right:5");
    assert_true(game_leftovers_in(game, everywhere).count > 0);
    game_destroy(game);
}

static void a_view_of_the_crowd_holds_only_what_is_in_it(void **state) {
    (void)state;
    Game *game = game_from("crowd");
    assert_int_equal(game_scene(game)->object_count, 10000);
    assert_true(game_status(game).broad_phase);
    assert_int_equal(game_bodies_in(game, (shv_rect){{30, 0}, {210, 120}}).count, 6);
    game_destroy(game);
}

static void an_ellipse_pushes_a_rounded_crate_to_its_goal(void **state) {
    (void)state;
    Game *game = game_from("tests/fuzz/seeds/scene/curves.json");
    play(game, "right:30");
    assert_at(game, 0, -70, 0);
    assert_false(game_status(game).won);
    play(game, "right:33");
    assert_at(game, 0, 62, 0);
    assert_true(game_status(game).won);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steering_is_never_faster_than_the_speed),
        cmocka_unit_test(hotkeys_change_all_modes_but_walls),
        cmocka_unit_test(a_level_ignores_the_keys_that_it_does_not_allow),
        cmocka_unit_test(a_contact_can_be_asked_again),
        cmocka_unit_test(tab_skips_a_shape_that_has_no_room),
        cmocka_unit_test(tab_keeps_an_off_centre_player_where_it_is),
        cmocka_unit_test(the_sword_knocks_what_it_faces),
        cmocka_unit_test(a_long_player_has_a_sword_to_suit_its_width),
        cmocka_unit_test(a_goal_needs_the_centroid_of_a_pushable_object),
        cmocka_unit_test(only_naive_pushing_leaves_overlaps),
        cmocka_unit_test(a_view_of_the_crowd_holds_only_what_is_in_it),
        cmocka_unit_test(an_ellipse_pushes_a_rounded_crate_to_its_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
