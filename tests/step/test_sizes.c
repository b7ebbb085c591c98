/* Rule 23, seen from above: what holds among a few bodies holds in a crowd. */
#include "step/scene.h"
#include "support/random.h"

#include <stdlib.h>

enum { FEW = 25, MANY = 400, MOST = 1024, GATHERING_TICKS = 150 };

/* The first wish is the player's. The others chase it. */
typedef struct Siege {
    shv_world *world;
    shv_wish wishes[MOST];
    int count;
    shv_world_step_result last;
} Siege;

static Siege siege;

static int enlist(shv_body body) {
    siege.wishes[siege.count] = (shv_wish){.body = add(siege.world, body)};
    return siege.count++;
}

static shv_vec2 place_of(int wish) {
    return body_of(siege.world, siege.wishes[wish].body).position;
}

static void chase(shv_vec2 aim, int first, int end) {
    for (int i = first; i < end; i++) {
        const shv_vec2 way = {aim.x - place_of(i).x, aim.y - place_of(i).y};
        const double share = 2 / fmax(hypot(way.x, way.y), 2);
        siege.wishes[i].by = (shv_vec2){share * way.x, share * way.y};
    }
}

static void step_siege(void) {
    siege.last = shv_world_step(siege.world, siege.wishes, (size_t)siege.count);
}

static void press_on(void) {
    chase(place_of(0), 1, siege.count);
    step_siege();
}

static void open_siege(void) {
    shv_world_destroy(siege.world);
    siege = (Siege){.world = shv_world_create(NULL)};
}

static int close_siege(void **state) {
    (void)state;
    shv_world_destroy(siege.world);
    return 0;
}

static void besiege(int size, shv_shape shape, int rank) {
    open_siege();
    enlist((shv_body){shape, .mode = SHV_MODE_PUSHABLE, .rank = rank});
    for (int i = 0; i < size; i++) {
        const shv_vec2 out = shv_pose_at(0, 0, 137.508 * i).axis;
        enlist(ball(SHV_MODE_PUSHABLE, 13 * sqrt(i + 4) * out.x, 13 * sqrt(i + 4) * out.y, 10));
    }
    for (int tick = 0; tick < GATHERING_TICKS; tick++) {
        press_on();
    }
}

static void assert_clean(void) {
    assert_int_equal(siege.last.status, SHV_OK);
    assert_true(deepest_overlap(siege.world) <= MOST_OVERLAP);
}

static void a_besieged_player_turns_and_grows_at_once(void **state) {
    (void)state;
    const shv_shape shapes[] = {shv_box(30, 24), shv_circle(20), shv_box(60, 8)};
    for (int size = FEW; size <= MANY; size += MANY - FEW) {
        besiege(size, shv_box(18, 12), 1);
        for (size_t tick = 0; tick < 10 * COUNT_OF(shapes); tick++) {
            siege.wishes[0].turn = 5;
            siege.wishes[0].shape = tick % 10 == 9 ? &shapes[tick / 10] : NULL;
            press_on();
            assert_true(siege.last.outcomes[0].turned);
            assert_int_equal(siege.last.outcomes[0].reshaped, tick % 10 == 9);
            assert_clean();
        }
        assert_vector(place_of(0), 0, 0, 1);
    }
}

static void a_newcomer_stays_where_it_was_put(void **state) {
    (void)state;
    besiege(MANY, shv_circle(10), 1);
    const shv_body_id newcomer = add(siege.world, ball(SHV_MODE_PUSHABLE, 90, 5, 25));
    int ticks = 0;
    do {
        step_siege();
        assert_true(longest_move(&siege.last) < 20);
    } while (siege.last.status == SHV_WORK_LIMIT && ++ticks < 60);
    assert_clean();
    assert_vector(body_of(siege.world, newcomer).position, 90, 5, 25);
}

static void none_leaves_a_crowded_corner_through_its_walls(void **state) {
    (void)state;
    open_siege();
    add(siege.world, block(SHV_MODE_SOLID, 400, -5, 820, 10));
    add(siege.world, block(SHV_MODE_SOLID, -5, 400, 10, 820));
    Random random = {1};
    for (int tick = 0; tick < 200; tick++) {
        if (tick < 100) {
            enlist(ball(SHV_MODE_PUSHABLE, random_between(&random, 5, 50), 5 + tick % 40, 10));
        }
        chase((shv_vec2){0, 0}, 0, siege.count);
        step_siege();
    }
    assert_clean();
    for (int i = 0; i < siege.count; i++) {
        assert_true(place_of(i).x > 0 && place_of(i).y > 0);
    }
}

static void add_field_of_balls(shv_world *world, int side, double pitch) {
    Random random = {2};
    for (int i = 0; i < side * side; i++) {
        const div_t cell = div(i, side);
        add(world,
            ball(SHV_MODE_PUSHABLE, pitch * cell.quot + 11,
                 pitch * (cell.rem - (side - 1) / 2.0) + random_between(&random, -1, 1), 10));
    }
}

static void a_machine_keeps_its_path_and_crushes_only_at_a_wall(void **state) {
    shv_world *world = *state;
    enum { SIDE = 16, PITCH = 23, HALF = SIDE * PITCH / 2 };
    add_room(world, 700, HALF);
    add_field_of_balls(world, SIDE, PITCH);
    const shv_body_id press = add(world, block(SHV_MODE_SOLID, -20, 0, 40, 2 * HALF));
    int crushed = 0;
    for (int tick = 1; tick <= 120; tick++) {
        const shv_world_step_result result = STEP(world, {press, .by = {4, 0}, .crushes = true});
        assert_stands(world, press, 4 * tick - 20, 0);
        for (const shv_event *event = result.events; event < result.events + result.event_count;
             event++) {
            crushed +=
                event->kind == SHV_EVENT_CRUSHED && shv_body_remove(world, event->b) == SHV_OK;
        }
        /* Until then the balls would take up under 70% of the room that is left. */
        assert_true(crushed == 0 || 4 * tick > 700 - 312);
    }
    assert_true(crushed > 0);
}

static void a_crusher_is_not_held_up_by_a_jam(void **state) {
    shv_world *world = *state;
    enum { SIDE = 15, PITCH = 22, HALF = SIDE * PITCH / 2 };
    add_room(world, 2 * HALF, HALF);
    add_field_of_balls(world, SIDE, PITCH);
    const shv_body_id press = add(world, block(SHV_MODE_SOLID, -200, 0, 400, 2 * HALF));
    for (int tick = 1; tick <= 50; tick++) {
        /* The victims stay, so overlaps are not judged. */
        const shv_wish wish = {press, .by = {4, 0}, .crushes = true};
        assert_int_equal(shv_world_step(world, &wish, 1).status, SHV_OK);
        assert_stands(world, press, 4 * tick - 200, 0);
    }
}

static void one_row_slides_out_of_a_block_of_flush_crates(void **state) {
    shv_world *world = *state;
    enum { SIDE = 12, ROW = 5 };
    shv_body_id crates[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        const div_t cell = div(i, SIDE);
        crates[i] = add(world, crate(40 * cell.rem, 40 * cell.quot, 0, 0));
    }
    const shv_body_id walker = add(world, crate(-40, 40 * ROW, 0, 0));
    for (int tick = 0; tick < 30; tick++) {
        STEP(world, {walker, .by = {4, 0}});
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        const div_t cell = div(i, SIDE);
        assert_stands(world, crates[i], 40 * cell.rem + (cell.quot == ROW ? 120 : 0),
                      40 * cell.quot);
    }
}

/* Of any body, a load too, in the walls along both axes. */
static double deepest_in_walls(void) {
    double deepest = 0;
    for (int i = 0; i < 2 * siege.count; i++) {
        const shv_body_id id = i % 2 ? siege.wishes[i / 2].holds : siege.wishes[i / 2].body;
        if (id.generation != 0) {
            const shv_body body = body_of(siege.world, id);
            const shv_vec2 corner =
                shv_shape_bounds(&body.shape,
                                 shv_pose_at(body.position.x, body.position.y, body.angle))
                    .min;
            deepest = fmax(deepest, -fmin(corner.x, corner.y));
        }
    }
    return deepest;
}

static void holders_turn_their_loads_at_a_wall_without_overlap(void **state) {
    (void)state;
    enum { SIDE = 12 };
    open_siege();
    add(siege.world, block(SHV_MODE_WALL, 150, -10, 400, 20));
    add(siege.world, block(SHV_MODE_WALL, -10, 150, 20, 400));
    Random random = {3};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const div_t cell = div(i, SIDE);
        const shv_body body =
            block(SHV_MODE_PUSHABLE, 22 * cell.rem + random_between(&random, 15, 16),
                  22 * cell.quot + random_between(&random, 15, 16), 20, 20);
        if (i % 9 == 1) {
            siege.wishes[siege.count - 1].holds = add(siege.world, body);
            siege.wishes[siege.count - 1].turn = 4;
        } else {
            siege.wishes[enlist(body)].by = (shv_vec2){-2, -1};
        }
    }
    for (int tick = 0; tick < 60; tick++) {
        step_siege();
        assert_int_equal(siege.last.status, SHV_OK);
        assert_true(deepest_in_walls() <= MOST_OVERLAP);
    }
}

static void a_walker_does_not_stall_in_packed_balls(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(-25, 3, 0, 0));
    for (int i = 0; i < 625; i++) {
        const div_t cell = div(i, 25);
        add(world, ball(SHV_MODE_PUSHABLE, 10 * cell.rem + 5 * (cell.quot % 2),
                        8.661 * (cell.quot - 12), 5));
    }
    for (int tick = 0; tick < 10; tick++) {
        STEP(world, {walker, .by = {4, 0}});
    }
    assert_true(body_of(world, walker).position.x + 25 >= 36);
}

static void a_long_train_stays_closed_and_its_weight_slows(void **state) {
    enum { CARS = 200 };
    for (int weight = 0; weight <= 1; weight++) {
        shv_world *world = *state;
        const double y = 1000 * weight;
        const shv_body_id walker = add(world, crate(0, y, 0, 0));
        shv_body_id last = walker;
        for (int i = 1; i <= CARS; i++) {
            last = add(world, crate(40 * i, y, i == CARS ? weight : 0, 0));
        }
        for (int tick = 0; tick < 10; tick++) {
            STEP(world, {walker, .by = {4, 0}});
        }
        const double way = body_of(world, walker).position.x;
        assert_near(way, 40.0 / (1 + weight), weight ? 2 : 1e-6);
        assert_vector(body_of(world, last).position, way + 40 * CARS, y, weight ? 2 : 1e-6);
    }
}

static void a_higher_rank_wades_and_is_never_moved_by_the_crowd(void **state) {
    (void)state;
    besiege(MANY, shv_circle(10), 2);
    const int guard = MANY - 30;
    shv_body body = body_of(siege.world, siege.wishes[guard].body);
    body.rank = 1;
    assert_int_equal(shv_body_set(siege.world, siege.wishes[guard].body, &body), SHV_OK);
    const shv_vec2 away = {-body.position.x / hypot(body.position.x, body.position.y),
                           -body.position.y / hypot(body.position.x, body.position.y)};
    for (int tick = 0; tick < 30; tick++) {
        chase(place_of(0), 1, siege.count);
        siege.wishes[0].by = (shv_vec2){3 * away.x, 3 * away.y};
        siege.wishes[guard].by = (shv_vec2){0, 0};
        step_siege();
    }
    assert_clean();
    assert_vector(place_of(0), 90 * away.x, 90 * away.y, 5);
    /* Only the player's own push reaches it, from afar. */
    assert_vector(place_of(guard), body.position.x, body.position.y, 2);
}

static void a_knock_stays_local_and_dies_away(void **state) {
    (void)state;
    besiege(MANY, shv_circle(10), 1);
    chase(place_of(0), 1, siege.count);
    siege.wishes[MANY / 2].by.x = 24;
    step_siege();
    int shaken = 0;
    for (size_t i = 0; i < siege.last.moved_count; i++) {
        const shv_moved *moved = &siege.last.moved[i];
        shaken += hypot(moved->to.x - moved->from.x, moved->to.y - moved->from.y) > 1;
    }
    assert_in_range(shaken, 0, 30);
    for (int tick = 0; tick < 60; tick++) {
        press_on();
    }
    assert_true(longest_move(&siege.last) < 0.5);
    assert_clean();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_besieged_player_turns_and_grows_at_once),
        cmocka_unit_test(a_newcomer_stays_where_it_was_put),
        cmocka_unit_test(none_leaves_a_crowded_corner_through_its_walls),
        WORLD_TEST(a_machine_keeps_its_path_and_crushes_only_at_a_wall),
        WORLD_TEST(a_crusher_is_not_held_up_by_a_jam),
        WORLD_TEST(one_row_slides_out_of_a_block_of_flush_crates),
        cmocka_unit_test(holders_turn_their_loads_at_a_wall_without_overlap),
        WORLD_TEST(a_walker_does_not_stall_in_packed_balls),
        WORLD_TEST(a_long_train_stays_closed_and_its_weight_slows),
        cmocka_unit_test(a_higher_rank_wades_and_is_never_moved_by_the_crowd),
        cmocka_unit_test(a_knock_stays_local_and_dies_away)};
    return cmocka_run_group_tests(tests, NULL, close_siege);
}
