/* Rules 19 and 20 of docs/rules.md: falling, pits and riders. */
#include "side/checks.h"

static void a_stack_falls_as_one_and_pushes_nothing(void **state) {
    Play *play = *state;
    add_floor(play);
    int crates[5];
    for (int i = 0; i < 5; i++) {
        crates[i] = play_add(play, crate(0, -200 - 40 * (i * 2 % 5), 0, 0));
    }
    const int hovering = play_add(play, crate(30, -60, 0, 0));
    play->bodies[hovering].falls = false;
    play_for(play, 10);
    assert_int_equal(play->last.event_count, 0);
    for (int i = 0; i < 5; i++) {
        assert_placed(play, crates[i], 0, -172.5 - 40 * (i * 2 % 5));
    }
    play_for(play, 20);
    assert_placed(play, hovering, 30, -60);
    assert_placed(play, crates[0], 0, -100);
    assert_int_equal(play->last.moved_count + play->last.event_count + play->last.queries, 0);

    assert_int_equal(shv_body_remove(play->world, play->bodies[hovering].id), SHV_OK);
    play_for(play, 1);
    assert_int_equal(play->last.moved_count, 5);
}

static void add_pit(Play *play, double width) {
    play_add_tiles(play, -59, 20, 10);
    play_add_tiles(play, 101 + width, 20, 10);
    play_add(play, block(SHV_MODE_WALL, 21, 48, 160, 24));
    play_add(play, block(SHV_MODE_WALL, 181 + width, 48, 160, 24));
    play_add(play, block(SHV_MODE_WALL, 121, 80, 400, 40));
}

static void a_pushed_crate_fills_a_pit_of_its_width(void **state) {
    Play *play = *state;
    add_pit(play, 40);
    const int player = play_add(play, block(SHV_MODE_PUSHABLE, 0, 0, 60, 40));
    const int load = play_add(play, crate(50, 0, 0, 0));
    play->bodies[player].wish.by.x = 7;
    play_for(play, 45);
    assert_placed(play, load, 121, 40);
    assert_near(play_place(play, player).y, 0, 1e-5);
    assert_true(play_place(play, player).x > 200);
}

static void a_walker_drops_into_a_pit_of_its_width_at_any_speed(void **state) {
    Play *play = *state;
    add_pit(play, 40);
    const shv_shape shapes[] = {shv_box(40, 40), shv_circle(20), shv_rounded(shv_box(30, 30), 5),
                                shv_ellipse(40, 30)};
    const double speeds[] = {2, 3, 5, 7, 10, 16, 19, 50, 250};
    for (size_t i = 0; i < COUNT_OF(shapes) * COUNT_OF(speeds); i++) {
        const size_t shape = i / COUNT_OF(speeds);
        const double lowered = shapes[shape].kind == SHV_SHAPE_ELLIPSE ? 5 : 0;
        const int body =
            play_add(play, (shv_body){shapes[shape], {0, lowered}, .mode = SHV_MODE_PUSHABLE});
        play->bodies[body].wish.by.x = speeds[i % COUNT_OF(speeds)];
        play_for(play, 80);
        assert_placed(play, body, 121, 40 + lowered);
        play_retire(play, body);
    }
}

static void a_walker_crosses_a_pit_that_is_a_little_narrower(void **state) {
    Play *play = *state;
    add_pit(play, 39.9);
    const int player = play_add(play, crate(0, 0, 0, 0));
    walk_on_floor(play, player, 11, 20);
    assert_placed(play, player, 220, 0);
}

static void a_tall_stack_rides_a_lift_any_way_it_goes(void **state) {
    Play *play = *state;
    const int lift = play_add(play, block(SHV_MODE_WALL, 0, 40, 200, 40));
    const int at_edge = play_add(play, crate(-119, 0, 0, 0));
    int top = 0;
    for (int i = 0; i < 12; i++) {
        top = play_add(play, crate(0, -40 * (i * 5 % 12), i, i % 3));
    }
    const shv_vec2 ways[] = {{3, 0}, {0, -9}, {5, -5}, {-4, 12}, {30, 30}, {-60, -45}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        play->bodies[lift].wish.by = ways[i];
        play_for(play, 3);
        const shv_vec2 at = play_place(play, lift);
        assert_placed(play, top, at.x, at.y - 320);
        assert_placed(play, at_edge, at.x - 119, at.y - 40);
        assert_vector(play_unturned(play, play->bodies[top].outcome.carried), ways[i].x, ways[i].y,
                      1e-5);
        assert_true(play->bodies[top].outcome.landed);
    }
}

static void a_rider_meets_the_ghosts_on_its_path_and_keeps_its_roof(void **state) {
    Play *play = *state;
    const int floor = play_add(play, block(SHV_MODE_WALL, 0, 30, 600, 20));
    const int roof = play_add(play, block(SHV_MODE_WALL, 0, -27, 60, 10));
    const int rider = play_add(play, crate(0, 0, 0, 0));
    const int on_path = play_add(play, ball(SHV_MODE_GHOST, 50, 50, 1));
    play_add(play, ball(SHV_MODE_GHOST, 100, 0, 1));
    play->bodies[floor].wish.by = play->bodies[roof].wish.by = (shv_vec2){5, 5};
    play_for(play, 1);
    assert_placed(play, roof, 5, -22);
    play_retire(play, roof);
    play->bodies[floor].wish.by = (shv_vec2){95, 95};
    play_for(play, 1);
    assert_placed(play, rider, 100, 100);
    assert_int_equal(count_kind(&play->last, SHV_EVENT_ENTER), 1);
    assert_int_equal(count_events(&play->last, SHV_EVENT_ENTER, play->bodies[on_path].id,
                                  play->bodies[rider].id),
                     1);
}

static void a_rider_stands_still_on_a_sloping_lift(void **state) {
    Play *play = *state;
    const int lift =
        play_add_wedge(play, (shv_vec2){-100, 80}, (shv_vec2){100, -20}, (shv_vec2){100, 80});
    const int rider = play_add(play, crate(0, 0, 0, 0));
    const shv_vec2 ways[] = {{3, 0}, {0, -4}, {-3, 0}, {0, 4}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        play->bodies[lift].wish.by = ways[i];
        play_for(play, 10);
        assert_placed(play, rider, play_place(play, lift).x + 100, play_place(play, lift).y - 80);
    }
}

static void a_rider_goes_round_with_a_turning_floor(void **state) {
    Play *play = *state;
    const int wheel = play_add(play, ball(SHV_MODE_WALL, 0, 110, 100));
    const int rider = play_add(play, ball(SHV_MODE_PUSHABLE, 0, 0, 10));
    play->bodies[wheel].wish.turn = 1;
    for (int tick = 0; tick < 20; tick++) {
        play_for(play, 1);
        assert_true(play_footing(play, rider).floor);
    }
    assert_near(play_place(play, rider).x, 100 * sin(20 * acos(-1) / 180), 0.2);
}

static void a_wall_scrapes_off_a_rider_and_its_load(void **state) {
    Play *play = *state;
    const int platform = play_add(play, block(SHV_MODE_WALL, 0, 40, 400, 40));
    play_add(play, block(SHV_MODE_WALL, 81, 0, 40, 20));
    const int rider = play_add(play, crate(0, 0, 0, 0));
    const int load = play_add(play, crate(0, -40, 0, 0));
    play->bodies[platform].wish = (shv_wish){.by = {2, 0}, .crushes = true};
    play_for(play, 60);
    assert_placed(play, platform, 120, 40);
    assert_placed(play, rider, 41, 0);
    assert_placed(play, load, 41, -40);
    assert_int_equal(count_kind(&play->last, SHV_EVENT_CRUSHED), 0);
    assert_vector(play->bodies[rider].outcome.carried, 0, 0, 1e-6);
}

static void a_belt_of_tiles_carries_a_stack_and_a_walker_once(void **state) {
    Play *play = *state;
    for (int i = -10; i < 10; i++) {
        shv_body tile = block(SHV_MODE_WALL, 16 * i, 28, 16, 16);
        tile.belt.x = 1;
        play_add(play, tile);
    }
    const int walker = play_add(play, crate(-50, 0, 0, 0));
    play_add(play, crate(0, 0, 3, 0));
    const int load = play_add(play, crate(10, -40, 0, 0));
    play->bodies[walker].wish.by.x = -4;
    play_for(play, 20);
    assert_placed(play, walker, -110, 0);
    assert_placed(play, load, 30, -40);
}

static void a_pushed_crate_takes_its_load_over_a_hump(void **state) {
    Play *play = *state;
    add_floor(play);
    play_add_wedge(play, (shv_vec2){100, 20}, (shv_vec2){200, 0}, (shv_vec2){300, 20});
    const int player = play_add(play, crate(0, 0, 0, 0));
    const int pushed = play_add(play, block(SHV_MODE_PUSHABLE, 50, -10, 60, 60));
    const int load = play_add(play, block(SHV_MODE_PUSHABLE, 55, -50, 20, 20));
    play->bodies[player].wish.by.x = 4;
    for (int tick = 0; tick < 90; tick++) {
        play_for(play, 1);
        assert_true(play_footing(play, pushed).floor);
        assert_placed(play, load, play_place(play, pushed).x + 5, play_place(play, pushed).y - 40);
    }
    assert_placed(play, pushed, 410, -10);
}

static void a_walker_that_pushes_its_own_floor_goes_no_faster(void **state) {
    Play *play = *state;
    add_floor(play);
    const shv_vec2 points[] = {{-50, 10}, {40, 10}, {40, -90}, {50, -90}, {50, 20}, {-50, 20}};
    const shv_shape shape = play_keep(play, shv_polygon_create(points, 6, NULL).shape);
    const int sledge = play_add(play, (shv_body){shape, .mode = SHV_MODE_PUSHABLE});
    const int walker = play_add(play, crate(20, -10, 0, 0));
    play->bodies[walker].wish.by.x = 4;
    play_for(play, 10);
    assert_placed(play, sledge, 40, 0);
    assert_placed(play, walker, 60, -10);
    assert_vector(play->bodies[walker].outcome.carried, 0, 0, 1e-9);
}

static void an_updraught_lifts_a_body_off_its_floor(void **state) {
    Play *play = *state;
    add_floor(play);
    shv_body wind = block(SHV_MODE_GHOST, 0, 0, 100, 400);
    wind.belt.y = -3;
    play_add(play, wind);
    shv_body body = crate(0, 0, 0, 0);
    body.step_up = 8;
    const int lifted = play_add(play, body);
    play_for(play, 2);
    assert_placed(play, lifted, 0, -4.5);
}

static void a_holder_falls_and_stands_with_what_it_holds(void **state) {
    Play *play = *state;
    add_floor(play);
    const int holder = play_add(play, crate(0, -100, 0, 0));
    const int held = play_add(play, crate(0, -140, 0, 0));
    play->bodies[held].falls = false;
    play->bodies[holder].wish = (shv_wish){.by = {2, 0}, .holds = play->bodies[held].id};
    play_for(play, 30);
    assert_placed(play, holder, 60, 0);
    assert_placed(play, held, 60, -40);
}

static void a_platform_that_slides_inside_the_ground_carries_nothing(void **state) {
    Play *play = *state;
    const int platform = play_add(play, block(SHV_MODE_WALL, -150, 24, 60, 8));
    play_add_tiles(play, -192, 20, 24);
    const int on_a_seam = play_add(play, crate(-32, 0, 0, 0));
    const int on_a_tile = play_add(play, crate(40, 0, 0, 0));
    play->bodies[platform].wish.by.x = 2;
    play_for(play, 150);
    assert_placed(play, on_a_seam, -32, 0);
    assert_placed(play, on_a_tile, 40, 0);
}

static void a_cage_and_what_is_in_it_fall_freely_and_land(void **state) {
    Play *play = *state;
    add_floor(play);
    for (int slack = 0; slack <= 2; slack += 2) {
        const shv_vec2 corners[] = {{0, 0},           {60, 0},          {60, 20},
                                    {20, 20},         {20, 40 + slack}, {60, 40 + slack},
                                    {60, 60 + slack}, {0, 60 + slack}};
        const shv_shape bars = play_keep(play, shv_polygon_create(corners, 8, NULL).shape);
        const double x = 100 * slack;
        const int cage = play_add(play, (shv_body){bars, {x, -600}, .mode = SHV_MODE_PUSHABLE});
        const int back = play_add(play, block(SHV_MODE_PUSHABLE, x + 30, slack - 570, 20, 20));
        const int front = play_add(play, block(SHV_MODE_PUSHABLE, x + 50, slack - 570, 20, 20));
        play_for(play, 40);
        assert_placed(play, cage, x, -190);
        assert_placed(play, back, x + 30, slack - 160);
        play_for(play, 20);
        assert_placed(play, cage, x, -40 - slack);
        assert_placed(play, front, x + 50, -10);
        assert_true(play->bodies[cage].outcome.landed && play->bodies[front].outcome.landed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_platform_that_slides_inside_the_ground_carries_nothing),
        PLAY_TEST(a_cage_and_what_is_in_it_fall_freely_and_land),
        PLAY_TEST(a_stack_falls_as_one_and_pushes_nothing),
        PLAY_TEST(a_pushed_crate_fills_a_pit_of_its_width),
        PLAY_TEST(a_walker_drops_into_a_pit_of_its_width_at_any_speed),
        PLAY_TEST(a_walker_crosses_a_pit_that_is_a_little_narrower),
        PLAY_TEST(a_tall_stack_rides_a_lift_any_way_it_goes),
        PLAY_TEST(a_rider_meets_the_ghosts_on_its_path_and_keeps_its_roof),
        PLAY_TEST(a_rider_stands_still_on_a_sloping_lift),
        PLAY_TEST(a_rider_goes_round_with_a_turning_floor),
        PLAY_TEST(a_wall_scrapes_off_a_rider_and_its_load),
        PLAY_TEST(a_belt_of_tiles_carries_a_stack_and_a_walker_once),
        PLAY_TEST(a_pushed_crate_takes_its_load_over_a_hump),
        PLAY_TEST(a_walker_that_pushes_its_own_floor_goes_no_faster),
        PLAY_TEST(an_updraught_lifts_a_body_off_its_floor),
        PLAY_TEST(a_holder_falls_and_stands_with_what_it_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
