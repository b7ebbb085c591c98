/* Rules 18 and 26: the lips that pushed bodies take, and the corners that `slip` forgives. */
#include "side/checks.h"

static int add_figure(Play *play, double x, double y, double step_up, double slip) {
    shv_body body = crate(x, y, 0, 0);
    body.step_up = step_up;
    body.slip = slip;
    return play_add(play, body);
}

/* From x = 100 on, the ground is so much higher. */
static void add_lip(Play *play, double height, bool is_one_way) {
    add_floor(play);
    shv_body lip = block(SHV_MODE_WALL, 600, 40 - height, 1000, 40);
    lip.one_way = is_one_way;
    play_add(play, lip);
}

static void push_train_over(Play *play, double height, double pace, bool is_one_way) {
    add_lip(play, height, is_one_way);
    const int walker = add_figure(play, -10, 0, 4, 0);
    const int middle = add_figure(play, 30, 0, 4, 0);
    const int front = add_figure(play, 70, 0, 4, 0);
    const int load = add_figure(play, 70, -40, 0, 0);
    play->bodies[walker].wish.by.x = pace;
    play_for(play, (int)(150 / pace));
    assert_placed(play, walker, 140, -height);
    assert_placed(play, middle, 180, -height);
    assert_placed(play, front, 220, -height);
    assert_placed(play, load, 220, -40 - height);
}

static void a_train_is_pushed_over_a_low_lip_and_loses_no_way(void **state) {
    push_train_over(*state, 0.09, 3, false);
}

static void a_slow_push_takes_the_highest_step(void **state) {
    push_train_over(*state, 4, 0.25, false);
}

static void the_end_of_a_one_way_body_is_such_a_lip(void **state) {
    push_train_over(*state, 2, 6, true);
}

static void a_higher_lip_stops_a_crate_that_does_not_hop(void **state) {
    Play *play = *state;
    add_lip(play, 4.1, false);
    const int walker = add_figure(play, 0, 0, 9, 0);
    const int box = add_figure(play, 40, 0, 4, 0);
    play->bodies[walker].wish.by.x = 3;
    play_for(play, 30);
    assert_placed(play, box, 80, 0);
    assert_int_equal(play->last.moved_count, 0);
}

static void a_machine_pushes_a_crate_up_stairs(void **state) {
    Play *play = *state;
    add_floor(play);
    for (int i = 1; i <= 3; i++) {
        play_add(play, block(SHV_MODE_WALL, 550 + 10 * i, 40 - 3 * i, 1000, 40));
    }
    const int piston = play_add(play, block(SHV_MODE_SOLID, -40, -10, 40, 20));
    const int box = add_figure(play, 0, 0, 3, 0);
    play->bodies[piston].wish.by.x = 5;
    play_for(play, 30);
    assert_placed(play, box, 150, -9);
}

static void a_head_slips_round_a_ledge_that_it_clips(void **state) {
    Play *play = *state;
    for (int i = 0; i < 3; i++) {
        play_add_tiles(play, 500 * i + (i == 1 ? 15.9 : 16), -46, 5);
        const int jumper = add_figure(play, 500 * i, 0, 0, 4);
        play->bodies[jumper].speed = -20 - GRAVITY;
        play->bodies[jumper].wish.no_slip = i == 2;
        play_for(play, 1);
        assert_placed(play, jumper, 500 * i + (i == 0 ? -4 : 0), i == 0 ? -20 : -10);
        assert_int_equal(play->bodies[jumper].outcome.bumped, i > 0);
    }
}

static void a_foot_that_clips_a_ledge_stands_on_it(void **state) {
    Play *play = *state;
    play_add_tiles(play, 19, 20, 5);
    const int body = add_figure(play, 0, -30, 0, 4);
    play_for(play, 30);
    assert_placed(play, body, 0, 0);
}

static void a_dash_that_is_a_little_low_or_high_goes_on(void **state) {
    Play *play = *state;
    const double tops[] = {18, 18, -58, 15};
    const double ends[] = {-2, -2, 2, 0};
    for (int i = 0; i < 4; i++) {
        shv_body ledge = block(SHV_MODE_WALL, 500 * i + 100, tops[i] + 20, 100, 40);
        ledge.one_way = i == 1;
        play_add(play, ledge);
        const int dasher = add_figure(play, 500 * i, 0, 0, 4);
        play->bodies[dasher].falls = false;
        play->bodies[dasher].wish.by.x = 13;
        play_for(play, 5);
        play->bodies[dasher].wish.by.x = 0;
        assert_placed(play, dasher, 500 * i + (i < 3 ? 65 : 30), ends[i]);
    }
}

static void a_dash_that_rises_a_little_is_not_put_back_from_under_a_ledge(void **state) {
    Play *play = *state;
    play_add(play, block(SHV_MODE_WALL, 100, -38, 100, 40));
    const int dasher = add_figure(play, 27, 0, 0, 4);
    play->bodies[dasher].wish.by = (shv_vec2){5, -0.01};
    play->bodies[dasher].falls = false;
    play_for(play, 1);
    assert_placed(play, dasher, 32, 2);
}

static void a_wall_of_small_tiles_has_no_corners(void **state) {
    Play *play = *state;
    for (int i = -20; i <= 20; i++) {
        play_add(play, block(SHV_MODE_WALL, 31, 2 * i, 2, 2));
    }
    const int dasher = add_figure(play, 0, 0, 0, 8);
    play->bodies[dasher].falls = false;
    play->bodies[dasher].wish.by.x = 7;
    play_for(play, 5);
    assert_placed(play, dasher, 10, 0);
}

static void a_doorway_seen_from_above_takes_a_body_that_is_within_its_slip(void **state) {
    shv_world *world = *state;
    add(world, block(SHV_MODE_WALL, 50, -120, 20, 200));
    add(world, block(SHV_MODE_WALL, 50, 120, 20, 200));
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const struct {
        double offset, drift, end;
    } cases[] = {{6, 0, 60}, {-6, 0, 60}, {6.1, 0, 20}, {3, 0.1, 60}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        shv_body body = crate(0, cases[i / 2].offset, 0, 0);
        body.slip = 6;
        assert_int_equal(shv_body_set(world, walker, &body), SHV_OK);
        const shv_vec2 by = {3, cases[i / 2].drift};
        for (int tick = 0; tick < 20; tick++) {
            assert_int_equal(i % 2 ? shv_world_move(world, walker, &(shv_move){.by = by}).status
                                   : STEP(world, {walker, .by = by}).status,
                             SHV_OK);
        }
        const double end = cases[i / 2].end;
        assert_stands(world, walker, end, end == 60 ? 0 : body.position.y);
    }
}

static void the_footing_names_the_wall_and_the_ceiling(void **state) {
    Play *play = *state;
    int walls[3];
    int ceilings[3];
    for (int i = 0; i < 3; i++) {
        walls[i] = play_add(play, block(SHV_MODE_WALL, 28, 16 * (i - 1), 16, 16));
        ceilings[i] = play_add(play, block(SHV_MODE_WALL, 16 * (i - 1), -28, 16, 16));
    }
    const shv_footing footing = play_footing(play, add_figure(play, 0, 0, 0, 0));
    assert_true(same_id(footing.wall_body, play->bodies[walls[1]].id));
    assert_true(same_id(footing.ceiling_body, play->bodies[ceilings[1]].id));
    assert_vector(play_unturned(play, footing.ceiling_normal), 0, 1, 1e-9);
}

static void touching_walkers_cross_a_hill_at_their_own_speed(void **state) {
    Play *play = *state;
    add_floor(play);
    play_add_wedge(play, (shv_vec2){50, 20}, (shv_vec2){151, -13}, (shv_vec2){263, 20});
    const shv_body capsule = {shv_capsule((shv_vec2){0, -12}, (shv_vec2){0, 12}, 8),
                              .mode = SHV_MODE_PUSHABLE};
    const int first = play->count;
    const double places[] = {0, -32, -16, 16};
    for (int i = 0; i < 4; i++) {
        shv_body body = capsule;
        body.position.x = places[i];
        play->bodies[play_add(play, body)].wish.by.x = 3;
    }
    play_for(play, 120);
    for (int i = 0; i < 4; i++) {
        assert_placed(play, first + i, 360 + places[i], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_train_is_pushed_over_a_low_lip_and_loses_no_way),
        PLAY_TEST(a_slow_push_takes_the_highest_step),
        PLAY_TEST(the_end_of_a_one_way_body_is_such_a_lip),
        PLAY_TEST(a_higher_lip_stops_a_crate_that_does_not_hop),
        PLAY_TEST(a_machine_pushes_a_crate_up_stairs),
        PLAY_TEST(a_head_slips_round_a_ledge_that_it_clips),
        PLAY_TEST(a_foot_that_clips_a_ledge_stands_on_it),
        PLAY_TEST(a_dash_that_is_a_little_low_or_high_goes_on),
        PLAY_TEST(a_dash_that_rises_a_little_is_not_put_back_from_under_a_ledge),
        PLAY_TEST(a_wall_of_small_tiles_has_no_corners),
        WORLD_TEST(a_doorway_seen_from_above_takes_a_body_that_is_within_its_slip),
        PLAY_TEST(the_footing_names_the_wall_and_the_ceiling),
        PLAY_TEST(touching_walkers_cross_a_hill_at_their_own_speed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
