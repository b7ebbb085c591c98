/* Rule 21 of docs/rules.md: one-way bodies. */
#include "side/checks.h"

/* A square that stands on it is at y = -70. */
static int add_shelf(Play *play) {
    shv_body shelf = block(SHV_MODE_WALL, 0, -45, 200, 10);
    shelf.one_way = true;
    add_floor(play);
    return play_add(play, shelf);
}

static void only_a_jump_that_clears_a_shelf_lands_on_it(void **state) {
    Play *play = *state;
    add_shelf(play);
    const int high = play_add(play, crate(-50, 0, 0, 0));
    const int low = play_add(play, crate(50, 0, 0, 0));
    play->bodies[high].speed = -9;
    play->bodies[low].speed = -8.5;
    play_for(play, 60);
    assert_placed(play, high, -50, -70);
    assert_placed(play, low, 50, 0);
}

static void a_shelf_stops_any_fall_until_a_wish_drops_through(void **state) {
    Play *play = *state;
    add_shelf(play);
    const int body = play_add(play, crate(0, -5000, 0, 0));
    play->bodies[body].speed = 1e6;
    play_for(play, 3);
    assert_placed(play, body, 0, -70);
    play->bodies[body].wish.drops = true;
    play->bodies[body].speed = 1e-6 - GRAVITY;
    play_for(play, 1);
    play->bodies[body].wish.drops = false;
    play_for(play, 30);
    assert_placed(play, body, 0, 0);
}

static void a_walker_pushes_a_crate_through_the_end_of_a_shelf(void **state) {
    Play *play = *state;
    add_shelf(play);
    const int walker = play_add(play, block(SHV_MODE_PUSHABLE, -200, -20, 40, 80));
    const int load = play_add(play, block(SHV_MODE_PUSHABLE, -160, -20, 40, 80));
    play->bodies[walker].wish.by.x = 4;
    play_for(play, 50);
    assert_placed(play, load, 40, -20);
}

static void a_point_that_is_pushed_down_at_a_seam_stays_on_the_shelves(void **state) {
    Play *play = *state;
    for (int i = -1; i <= 1; i += 2) {
        shv_body shelf = block(SHV_MODE_WALL, 50 * i, 5, 100, 10);
        shelf.one_way = true;
        play_add(play, shelf);
    }
    shv_body diamond = crate(-0.2, -20 * sqrt(2), 0, 0);
    diamond.angle = 45;
    const int body = play_add(play, diamond);
    const int piston = play_add(play, block(SHV_MODE_WALL, -30, -45, 20, 20));
    play->bodies[piston].wish.by = (shv_vec2){9, 0};
    play_for(play, 3);
    assert_true(play_place(play, body).x > 10);
    assert_near(play_place(play, body).y, -20 * sqrt(2), 1e-5);
}

static void a_body_that_turns_or_grows_on_a_shelf_stays_on_it(void **state) {
    Play *play = *state;
    add_shelf(play);
    const int body = play_add(play, crate(0, -70, 0, 0));
    play->bodies[body].wish.turn = 3;
    play_for(play, 30);
    assert_placed(play, body, 0, -70);
    const shv_shape tall = shv_box(60, 60);
    play->bodies[body].wish = (shv_wish){.shape = &tall};
    play_for(play, 10);
    assert_placed(play, body, 0, -80);
}

static void a_one_way_lift_picks_up_what_is_above_and_passes_what_is_below(void **state) {
    Play *play = *state;
    const int lift = add_shelf(play);
    const int below = play_add(play, crate(-50, 0, 0, 0));
    const int above = play_add(play, crate(50, -70, 0, 0));
    play->bodies[lift].wish.by.y = 5;
    play_for(play, 20);
    assert_placed(play, lift, 0, 55);
    play->bodies[lift].wish.by.y = -5;
    play_for(play, 20);
    assert_placed(play, below, -50, -70);
    assert_placed(play, above, 50, -70);
}

static void a_gate_works_in_a_view_from_above(void **state) {
    Play *play = *state;
    add_shelf(play);
    shv_body walker = crate(0, 0, 0, 0);
    walker.position = shv_pose_apply(play->frame, (shv_vec2){0, -5});
    walker.angle = play->angle;
    const int index = play->count++;
    play->bodies[index] = (Played){add(play->world, walker), .wish.by = {0, -10}};
    play_for(play, 10);
    assert_placed(play, index, 0, -105);
    play->bodies[index].wish.by.y = 10;
    play_for(play, 10);
    assert_placed(play, index, 0, -70);
    play->bodies[index].wish.drops = true;
    play_for(play, 10);
    assert_placed(play, index, 0, 0);
}

static int add_shelf_of(Play *play, shv_body shelf) {
    shelf.one_way = true;
    return play_add(play, shelf);
}

static shv_body round_figure(double x, double y) {
    return (shv_body){shv_circle(20), {x, y}, .mode = SHV_MODE_PUSHABLE};
}

static void a_jump_through_a_peak_lands_on_it(void **state) {
    Play *play = *state;
    add_shelf_of(play, thin_wall(-100, 40, 0, 0));
    add_shelf_of(play, thin_wall(0, 0, 100, 40));
    const int body = play_add(play, crate(5, 100, 0, 0));
    play->bodies[body].speed = -14;
    play_for(play, 90);
    assert_placed(play, body, 5, -20);
}

static void a_round_foot_stands_on_a_shelfs_corner_and_steps_up_from_there(void **state) {
    Play *play = *state;
    add_shelf(play);
    shv_body figure = round_figure(-116, -200);
    figure.step_up = 10;
    const int body = play_add(play, figure);
    play_for(play, 40);
    assert_placed(play, body, -116, -62);
    play->bodies[body].wish.by.x = 2;
    play_for(play, 20);
    assert_placed(play, body, -76, -70);
}

/* The balls touch the shelf's corner a little from above. */
static void a_round_foot_walks_and_is_pushed_through_the_end_of_a_low_shelf(void **state) {
    Play *play = *state;
    add_floor(play);
    add_shelf_of(play, block(SHV_MODE_WALL, 0, 10, 200, 4));
    const int walker = play_add(play, round_figure(-200, 0));
    const int load = play_add(play, round_figure(-160, 0));
    play->bodies[walker].wish.by.x = 2;
    play_for(play, 100);
    assert_placed(play, walker, 0, 0);
    assert_placed(play, load, 40, 0);
}

static void a_crate_is_pushed_up_a_ramp_through_the_end_of_a_shelf(void **state) {
    Play *play = *state;
    add_floor(play);
    play_add_wedge(play, (shv_vec2){0, 20}, (shv_vec2){400, -180}, (shv_vec2){400, 20});
    add_shelf_of(play, block(SHV_MODE_WALL, 200, -60, 200, 4));
    const int walker = play_add(play, crate(-100, 0, 0, 0));
    const int load = play_add(play, crate(-60, 0, 0, 0));
    play->bodies[walker].wish.by.x = 4;
    play_for(play, 80);
    assert_placed(play, load, 260, -140);
}

static void only_a_body_with_a_step_up_takes_the_lip_of_a_shelf(void **state) {
    Play *play = *state;
    add_floor(play);
    add_shelf_of(play, block(SHV_MODE_WALL, 0, 18, 200, 2));
    shv_body figure = crate(-150, 0, 0, 0);
    figure.step_up = 4;
    const int stepper = play_add(play, figure);
    const int other = play_add(play, crate(150, 0, 0, 0));
    play->bodies[stepper].wish.by.x = 5;
    play->bodies[other].wish.by.x = -5;
    play_for(play, 20);
    assert_placed(play, stepper, -50, -3);
    assert_placed(play, other, 50, 0);
}

static void one_tick_of_dropping_goes_through_a_shelf_that_sinks(void **state) {
    Play *play = *state;
    const int shelf = add_shelf_of(play, block(SHV_MODE_WALL, 0, 23, 200, 6));
    const int body = play_add(play, crate(0, 0, 0, 0));
    play->bodies[shelf].wish.by.y = 1;
    play_for(play, 3);
    play->bodies[body].speed = 1;
    for (int tick = 0; tick < 20; tick++) {
        play->bodies[body].wish.drops = tick == 0;
        play_for(play, 1);
        assert_false(play->bodies[body].outcome.landed);
    }
}

static void a_shelf_does_not_catch_a_load_whose_holder_it_lets_through(void **state) {
    Play *play = *state;
    add_floor(play);
    add_shelf_of(play, block(SHV_MODE_WALL, 0, -88, 200, 4));
    const int holder = play_add(play, crate(0, 0, 0, 0));
    const int load = play_add(play, crate(0, -40, 0, 0));
    play->bodies[load].falls = false;
    play->bodies[holder].wish.holds = play->bodies[load].id;
    play->bodies[holder].speed = -9.5;
    play_for(play, 60);
    assert_placed(play, holder, 0, 0);
}

/* A slope of lines, each 16 across, that rises to the right from a point. */
static void add_slope_of_lines(Play *play, double x, double y, double gradient, bool one_way) {
    for (int i = 0; i < 8; i++) {
        shv_body line = thin_wall(x + 16 * i, y - 16 * i * gradient, x + 16 * (i + 1),
                                  y - 16 * (i + 1) * gradient);
        line.one_way = one_way;
        play_add(play, line);
    }
}

static void the_seams_of_a_slope_catch_nothing_that_drops_through_it(void **state) {
    Play *play = *state;
    add_floor(play);
    for (int i = 0; i < 8; i++) {
        add_slope_of_lines(play, 200 * i, -100, 0.5, true);
        const double x = 200 * i + 50 + 3 * i;
        const int body =
            play_add(play, i % 2 ? crate(x, -200, 0, 0) : ball(SHV_MODE_PUSHABLE, x, -200, 20));
        play_for(play, 30);
        assert_true(play_place(play, body).y < -100);
        play->bodies[body].wish.drops = true;
        play_for(play, 1);
        play->bodies[body].wish.drops = false;
        play_for(play, 40);
        assert_true(fabs(play_place(play, body).y) < 1e-6);
    }
}

static void a_body_that_lies_down_before_a_slope_goes_up_it_as_on_solid_ground(void **state) {
    Play *play = *state;
    const shv_shape prone = shv_box(80, 10);
    int bodies[2];
    add_floor(play);
    for (int i = 0; i < 2; i++) {
        add_slope_of_lines(play, 500 * i + 10, 20, 0.5, i == 1);
        play_add(play, block(SHV_MODE_WALL, 500 * i - 25, -100, 10, 240));
        bodies[i] = play_add(play, block(SHV_MODE_PUSHABLE, 500 * i - 10, 0, 20, 40));
        play->bodies[bodies[i]].wish.shape = &prone;
    }
    for (int tick = 0; tick < 10; tick++) {
        play_for(play, 1);
        const shv_vec2 on_solid = play_place(play, bodies[0]);
        assert_placed(play, bodies[1], on_solid.x + 500, on_solid.y);
        for (int i = 0; i < 2; i++) {
            play->bodies[bodies[i]].wish = (shv_wish){.by.x = 4};
        }
    }
    assert_placed(play, bodies[1], 556, -28);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(only_a_jump_that_clears_a_shelf_lands_on_it),
        PLAY_TEST(a_shelf_stops_any_fall_until_a_wish_drops_through),
        PLAY_TEST(a_walker_pushes_a_crate_through_the_end_of_a_shelf),
        PLAY_TEST(a_point_that_is_pushed_down_at_a_seam_stays_on_the_shelves),
        PLAY_TEST(a_body_that_turns_or_grows_on_a_shelf_stays_on_it),
        PLAY_TEST(a_one_way_lift_picks_up_what_is_above_and_passes_what_is_below),
        PLAY_TEST(a_gate_works_in_a_view_from_above),
        PLAY_TEST(a_jump_through_a_peak_lands_on_it),
        PLAY_TEST(a_round_foot_stands_on_a_shelfs_corner_and_steps_up_from_there),
        PLAY_TEST(a_round_foot_walks_and_is_pushed_through_the_end_of_a_low_shelf),
        PLAY_TEST(a_crate_is_pushed_up_a_ramp_through_the_end_of_a_shelf),
        PLAY_TEST(only_a_body_with_a_step_up_takes_the_lip_of_a_shelf),
        PLAY_TEST(one_tick_of_dropping_goes_through_a_shelf_that_sinks),
        PLAY_TEST(a_shelf_does_not_catch_a_load_whose_holder_it_lets_through),
        PLAY_TEST(the_seams_of_a_slope_catch_nothing_that_drops_through_it),
        PLAY_TEST(a_body_that_lies_down_before_a_slope_goes_up_it_as_on_solid_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
