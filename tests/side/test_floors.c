/* Rules 17 and 18 of docs/rules.md: floors, walls, ceilings, ledges and lips. */
#include "side/checks.h"
#include "support/shapes.h"

enum { FEET = 8 };

/* Each one's lowest point is 20 below its origin. */
static shv_shape foot(Play *play, int index) {
    const shv_shape plain[] = {shv_box(40, 40), shv_circle(20),
                               shv_capsule((shv_vec2){0, -10}, (shv_vec2){0, 10}, 10),
                               shv_ellipse(24, 40), shv_rounded(shv_box(30, 30), 5)};
    shv_shape (*const made[])(void) = {t_shape, l_shape, triangle_shape};
    return index < 5 ? plain[index] : play_keep(play, made[index - 5]());
}

static int add_walker(Play *play, shv_shape shape, double x, double y, double step_up) {
    return play_add(play, (shv_body){shape, {x, y}, .mode = SHV_MODE_PUSHABLE, .step_up = step_up});
}

/* Tiles at 45 degrees, from the floor at x = 100 to a top 160 higher. */
static void add_hill(Play *play) {
    for (int i = 0; i < 10; i++) {
        const double x = 100 + 16 * i;
        const double y = 20 - 16 * i;
        play_add_wedge(play, (shv_vec2){x, y}, (shv_vec2){x + 16, y - 16}, (shv_vec2){x + 16, y});
        play_add_tiles(play, x + 16, y - 16, 1);
    }
    play_add_tiles(play, 276, -140, 12);
}

static int add_cliff(Play *play) {
    return play_add_wedge(play, (shv_vec2){101, 20}, (shv_vec2){201, -255}, (shv_vec2){201, 20});
}

static void a_body_lands_and_then_lies_still(void **state) {
    Play *play = *state;
    const int floor = add_floor(play);
    const int body = play_add(play, crate(0, -200, 0, 0));
    int hits = 0;
    for (int tick = 0; tick < 40; tick++) {
        play_for(play, 1);
        hits += count_kind(&play->last, SHV_EVENT_HIT);
        assert_int_equal(play->bodies[body].outcome.landed, tick >= 27);
        assert_int_equal(play_footing(play, body).floor, tick >= 27);
    }
    assert_int_equal(hits, 1);
    assert_int_equal(play->last.moved_count, 0);
    assert_placed(play, body, 0, 0);
    assert_true(same_id(play_footing(play, body).body, play->bodies[floor].id));
    assert_vector(play_footing(play, body).normal, 0, -1, 1e-9);
}

static void every_shape_keeps_its_speed_and_its_floor_over_a_tiled_hill(void **state) {
    Play *play = *state;
    play_add_tiles(play, -60, 20, 12);
    add_hill(play);
    for (int i = 0; i < FEET; i++) {
        const int body = add_walker(play, foot(play, i), 0, 0, 0);
        walk_on_floor(play, body, 4, 90);
        assert_placed(play, body, 360, -160);
        walk_on_floor(play, body, -4, 90);
        assert_placed(play, body, 0, 0);
        walk_on_floor(play, body, 120, 3);
        assert_placed(play, body, 360, -160);
        play_retire(play, body);
    }
}

static void every_shape_stands_still_on_a_slope(void **state) {
    Play *play = *state;
    add_hill(play);
    for (int i = 0; i < FEET; i++) {
        const int body = add_walker(play, foot(play, i), 180, -150, 0);
        play_for(play, 40);
        assert_int_equal(play->last.moved_count, 0);
        assert_near(play_place(play, body).x, 180, 1e-9);
        assert_vector(play_footing(play, body).normal, -sqrt(0.5), -sqrt(0.5), 1e-6);
        play_retire(play, body);
    }
}

static void max_slope_says_what_a_floor_is(void **state) {
    Play *play = *state;
    add_floor(play);
    add_hill(play);
    shv_body body = crate(180, -150, 0, 0);
    body.max_slope = 45;
    const int stays = play_add(play, body);
    body.max_slope = 44;
    body.position.x = 130;
    const int slides = play_add(play, body);
    play_for(play, 90);
    assert_placed(play, stays, 180, -100);
    assert_placed(play, slides, 80, 0);
}

static void nothing_walks_or_is_pushed_up_a_cliff(void **state) {
    Play *play = *state;
    add_floor(play);
    const int cliff = add_cliff(play);
    const int player = add_walker(play, shv_box(40, 40), -40, 0, 0);
    const int load = play_add(play, crate(30, 0, 0, 0));
    play->bodies[player].wish.by.x = 4;
    play_for(play, 60);
    assert_placed(play, load, 81, 0);
    assert_placed(play, player, 41, 0);
    assert_int_equal(play->last.moved_count, 0);
    assert_int_equal(
        count_events(&play->last, SHV_EVENT_HIT, play->bodies[cliff].id, play->bodies[load].id), 1);
    play_retire(play, load);
    play_for(play, 30);
    assert_placed(play, player, 81, 0);
    assert_true(play_footing(play, player).wall);
    assert_vector(play_footing(play, player).wall_normal, -275 / hypot(275, 100),
                  -100 / hypot(275, 100), 1e-9);
}

static void a_body_that_is_wedged_between_cliffs_stands(void **state) {
    Play *play = *state;
    add_cliff(play);
    play_add_wedge(play, (shv_vec2){101, 20}, (shv_vec2){1, -255}, (shv_vec2){1, 20});
    for (int i = 0; i < FEET; i++) {
        const int body = add_walker(play, foot(play, i), 120, -240, 0);
        play_for(play, 90);
        assert_int_equal(play->last.moved_count, 0);
        assert_true(play->bodies[body].outcome.landed);
        assert_true(play_footing(play, body).floor && play_footing(play, body).wall);
        play_retire(play, body);
    }
}

static void a_sliver_on_a_ledge_stands_and_one_under_a_ceiling_bumps(void **state) {
    Play *play = *state;
    play_add(play, square(SHV_MODE_WALL, 39.9, 40));
    play_add(play, square(SHV_MODE_WALL, -39.9, -70));
    const int body = play_add(play, crate(0, -20, 0, 0));
    play_for(play, 20);
    assert_placed(play, body, 0, 0);
    play->bodies[body].speed = -40;
    play_for(play, 1);
    assert_placed(play, body, 0, -30);
    assert_true(play->bodies[body].outcome.bumped && play_footing(play, body).ceiling);
}

static void a_lip_stops_a_body_unless_it_is_within_step_up(void **state) {
    Play *play = *state;
    add_floor(play);
    play_add(play, block(SHV_MODE_WALL, 301, 16, 400, 8));
    play_add(play, block(SHV_MODE_WALL, 401, 7.5, 200, 9));
    const int dasher = add_walker(play, shv_box(40, 40), 0, 0, 0);
    play->bodies[dasher].wish.by.x = 20;
    play_for(play, 10);
    assert_placed(play, dasher, 81, 0);
    play_retire(play, dasher);
    /* A wide ball or a point takes such lips for slopes. */
    const int feet[] = {0, 2, 3, 4, 5, 6};
    for (size_t i = 0; i < COUNT_OF(feet); i++) {
        const int body = add_walker(play, foot(play, feet[i]), 0, 0, 8);
        play->bodies[body].wish.by.x = 1.5;
        for (int tick = 0; tick < 500; tick++) {
            const double x = play_place(play, body).x;
            play->bodies[body].wish.by.x *= tick == 250 ? -1 : 1;
            play_for(play, 1);
            assert_true(play_footing(play, body).floor);
            assert_true(play_place(play, body).y > -8.001);
            assert_true(fabs(play_place(play, body).x - x) < 1.5001);
            assert_true(tick != 249 || play_place(play, body).x > 280);
        }
        play_retire(play, body);
    }
}

static void every_foot_takes_stairs_of_step_up_at_its_own_pace(void **state) {
    Play *play = *state;
    add_floor(play);
    for (int i = 0; i < 10; i++) {
        play_add(play, block(SHV_MODE_WALL, 130 + 7 * i, 18 - 4 * i, 200, 4));
    }
    const double speeds[] = {0.25, 1, 5, 20};
    for (int i = 0; i < FEET; i++) {
        const int body = add_walker(play, foot(play, i), 0, 0, 4);
        for (int leg = 0; leg < 8; leg++) {
            const double speed = speeds[leg / 2];
            play->bodies[body].wish.by.x = leg % 2 ? -speed : speed;
            for (int tick = 0; tick * speed < 140; tick++) {
                play_for(play, 1);
                assert_true(play_footing(play, body).floor);
            }
            assert_placed(play, body, leg % 2 ? 0 : 140, leg % 2 ? 0 : -40);
        }
        play_retire(play, body);
    }
}

static void the_corners_of_tiles_under_a_cliff_bear_nothing(void **state) {
    Play *play = *state;
    add_floor(play);
    for (int i = 0; i < 5; i++) {
        const double x = 100 + 16 * i;
        const double y = 20 - 32 * i;
        play_add_wedge(play, (shv_vec2){x, y}, (shv_vec2){x + 16, y - 32}, (shv_vec2){x + 16, y});
        play_add(play, block(SHV_MODE_WALL, x + 24, y - 16, 16, 32));
    }
    for (int i = 0; i < FEET; i++) {
        const int body = add_walker(play, foot(play, i), 150, -200, 0);
        play_for(play, 90);
        assert_near(play_place(play, body).y, 0, 1e-5);
        play_retire(play, body);
    }
}

static void a_round_foot_stands_on_a_ledge_by_its_very_side(void **state) {
    Play *play = *state;
    play_add(play, square(SHV_MODE_WALL, 39, 40));
    const int body = add_walker(play, shv_circle(20), 0, -50, 0);
    play_for(play, 30);
    assert_placed(play, body, 0, 20 - sqrt(39));
    play->bodies[body].wish.by.x = 2;
    play_for(play, 10);
    assert_placed(play, body, 20, 0);
}

static void equal_walkers_that_meet_on_a_slope_stand_still(void **state) {
    Play *play = *state;
    add_hill(play);
    const int lower = add_walker(play, shv_box(20, 80), 150, -80, 0);
    const int upper = add_walker(play, shv_box(20, 80), 170, -100, 0);
    play->bodies[lower].wish.by.x = 3;
    play->bodies[upper].wish.by.x = -3;
    play_for(play, 30);
    assert_placed(play, lower, 150, -80);
    assert_placed(play, upper, 170, -100);
}

static void each_body_falls_its_own_way(void **state) {
    Play *play = *state;
    add_floor(play);
    play_add(play, block(SHV_MODE_WALL, 140, -100, 40, 240));
    shv_body spider = crate(0, -100, 0, 0);
    spider.up = (shv_vec2){-1, 0};
    const int body = play_add(play, spider);
    play_for(play, 30);
    assert_placed(play, body, 100, -100);
    play->bodies[body].wish.by.y = 10;
    play_for(play, 20);
    assert_placed(play, body, 100, 0);
    assert_vector(play_footing(play, body).normal, -1, 0, 1e-9);
    assert_true(play_footing(play, body).wall);
}

static void what_makes_no_sense_is_refused(void **state) {
    Play *play = *state;
    const shv_body bad[] = {{shv_circle(1), .up = {NAN, 0}},
                            {shv_circle(1), .up = {0, 1e-200}},
                            {shv_circle(1), .max_slope = 90},
                            {shv_circle(1), .max_slope = -1},
                            {shv_circle(1), .step_up = -1}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(shv_body_add(play->world, &bad[i], NULL), SHV_INVALID_ARGUMENT);
    }
    const shv_body_id upright = play->bodies[play_add(play, crate(0, 0, 0, 0))].id;
    const shv_body_id flat = add(play->world, crate(100, 0, 0, 0));
    const shv_body_id machine =
        add(play->world, (shv_body){shv_circle(1), {200, 0}, .up = {0, -1}});
    const shv_wish wishes[] = {{upright, .fall = NAN},
                               {upright, .fall = SHV_MAX_COORDINATE},
                               {flat, .fall = 1},
                               {machine, .fall = 1}};
    for (size_t i = 0; i < COUNT_OF(wishes); i++) {
        assert_int_equal(shv_world_step(play->world, &wishes[i], 1).status, SHV_INVALID_ARGUMENT);
    }
    assert_int_equal(shv_body_footing(play->world, flat).status, SHV_OK);
    assert_int_equal(shv_body_footing(play->world, (shv_body_id){0}).status, SHV_STALE_ID);
    assert_int_equal(shv_body_footing(NULL, flat).status, SHV_INVALID_ARGUMENT);
}

static shv_shape standing_box(Play *play, double half_width, double height) {
    const shv_vec2 corners[] = {
        {-half_width, 0}, {half_width, 0}, {half_width, -height}, {-half_width, -height}};
    return play_keep(play, shv_polygon_create(corners, 4, NULL).shape);
}

static void a_new_shape_moves_a_body_only_as_far_as_it_grew(void **state) {
    Play *play = *state;
    add_floor(play);
    play_add(play, block(SHV_MODE_WALL, 100, -4, 200, 16));
    play_add(play, block(SHV_MODE_WALL, 226, 0, 40, 40));
    const shv_shape low = standing_box(play, 6, 12);
    const shv_shape tall = standing_box(play, 6, 24);
    const shv_shape wide = standing_box(play, 9, 12);
    const int at_mouth = play_add(play, (shv_body){low, {10, 20}, .mode = SHV_MODE_PUSHABLE});
    const int at_end = play_add(play, (shv_body){low, {200, 20}, .mode = SHV_MODE_PUSHABLE});
    play->bodies[at_mouth].wish.shape = &tall;
    play->bodies[at_end].wish.shape = &wide;
    play_for(play, 1);
    assert_false(play->bodies[at_mouth].outcome.reshaped);
    assert_placed(play, at_mouth, 10, 20);
    assert_true(play->bodies[at_end].outcome.reshaped);
    assert_placed(play, at_end, 197, 20);
}

static void crouching_on_a_slope_does_not_creep(void **state) {
    Play *play = *state;
    play_add_wedge(play, (shv_vec2){-300, -150}, (shv_vec2){300, 150}, (shv_vec2){-300, 150});
    const shv_shape shapes[][2] = {{shv_box(16, 18), shv_box(16, 32)},
                                   {shv_circle(8), shv_circle(16)}};
    for (int i = 0; i < 2; i++) {
        const int body =
            play_add(play, (shv_body){shapes[i][1], {100 * i, -40}, .mode = SHV_MODE_PUSHABLE});
        play_for(play, 30);
        const shv_vec2 start = play_place(play, body);
        for (int change = 0; change < 20; change++) {
            play->bodies[body].wish.shape = &shapes[i][change % 2];
            play_for(play, 1);
            assert_true(play->bodies[body].outcome.reshaped);
        }
        play->bodies[body].wish.shape = NULL;
        assert_placed(play, body, start.x, start.y);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_new_shape_moves_a_body_only_as_far_as_it_grew),
        PLAY_TEST(crouching_on_a_slope_does_not_creep),
        PLAY_TEST(a_body_lands_and_then_lies_still),
        PLAY_TEST(every_shape_keeps_its_speed_and_its_floor_over_a_tiled_hill),
        PLAY_TEST(every_shape_stands_still_on_a_slope),
        PLAY_TEST(max_slope_says_what_a_floor_is),
        PLAY_TEST(nothing_walks_or_is_pushed_up_a_cliff),
        PLAY_TEST(a_body_that_is_wedged_between_cliffs_stands),
        PLAY_TEST(a_sliver_on_a_ledge_stands_and_one_under_a_ceiling_bumps),
        PLAY_TEST(a_lip_stops_a_body_unless_it_is_within_step_up),
        PLAY_TEST(every_foot_takes_stairs_of_step_up_at_its_own_pace),
        PLAY_TEST(the_corners_of_tiles_under_a_cliff_bear_nothing),
        PLAY_TEST(a_round_foot_stands_on_a_ledge_by_its_very_side),
        PLAY_TEST(equal_walkers_that_meet_on_a_slope_stand_still),
        PLAY_TEST(each_body_falls_its_own_way),
        PLAY_TEST(what_makes_no_sense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
