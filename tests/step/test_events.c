/* Events are complete and true. */
#include "step/scene.h"

#include <string.h>

/* Spells a pair's events in their order: E for enter, and L for leave. */
static void assert_visits(shv_world_step_result result, shv_body_id ghost, shv_body_id body,
                          const char *wanted) {
    char told[16] = "";
    for (size_t i = 0; i < result.event_count && strlen(told) + 1 < sizeof told; i++) {
        const shv_event *event = &result.events[i];
        if (same_id(event->a, ghost) && same_id(event->b, body)) {
            assert_true(event->kind == SHV_EVENT_ENTER || event->kind == SHV_EVENT_LEAVE);
            assert_vector(event->normal, 0, 0, 0);
            told[strlen(told)] = event->kind == SHV_EVENT_ENTER ? 'E' : 'L';
        }
    }
    assert_string_equal(told, wanted);
}

static void both_walls_of_a_corner_are_hit_for_as_long_as_they_are_pressed(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id side = add(world, thin_wall(22, -100, 22, 21));
    const shv_body_id floor = add(world, thin_wall(-100, 21, 22, 21));
    for (int tick = 0; tick < 5; tick++) {
        const shv_world_step_result result = STEP(world, {walker, .by = {4, 4}});
        assert_int_equal(result.event_count, 2);
        assert_int_equal(count_events(&result, SHV_EVENT_HIT, side, walker), 1);
        assert_vector(hit_normal(&result, side, walker), -1, 0, 1e-9);
        assert_vector(hit_normal(&result, floor, walker), 0, -1, 1e-9);
    }
    assert_int_equal(STEP(world, {walker, .by = {-4, 0}}).event_count, 0);
}

static void a_hit_has_the_point_where_the_two_touched(void **state) {
    shv_world *world = *state;
    add(world, block(SHV_MODE_WALL, 70, 30, 40, 40));
    const struct {
        shv_shape shape;
        double y;
        shv_vec2 point;
    } cases[] = {{shv_box(40, 40), 0, {50, 15}},
                 {shv_circle(5), 33, {50, 33}},
                 {shv_capsule((shv_vec2){-9, 0}, (shv_vec2){9, 0}, 4), 20, {50, 20}},
                 {shv_box(10, 200), 0, {50, 30}}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const shv_body_id body = add(
            world, (shv_body){cases[i / 2].shape, {0, cases[i / 2].y}, .mode = SHV_MODE_PUSHABLE});
        const shv_world_step_result result =
            STEP(world, {body, .by = {64, 0}, .stops_at_hit = i % 2});
        assert_int_equal(result.event_count, 1);
        assert_vector(result.events[0].point, cases[i / 2].point.x, cases[i / 2].point.y, 1e-6);
        assert_int_equal(shv_body_remove(world, body), SHV_OK);
    }
    const shv_body_id one = add(world, ball(SHV_MODE_PUSHABLE, -300, 500, 20));
    const shv_body_id other = add(world, ball(SHV_MODE_PUSHABLE, 340, 500, 20));
    const shv_world_step_result met = STEP(world, {one, .by = {1000, 0}, .stops_at_hit = true},
                                           {other, .by = {-500, 0}, .stops_at_hit = true});
    assert_vector(met.events[0].point, 120, 500, 1e-6);
}

static void every_link_of_a_chain_is_a_hit(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id first = add(world, crate(40, 0, 0, 0));
    const shv_body_id second = add(world, crate(80, 0, 0, 0));
    const shv_body_id wall = add(world, square(SHV_MODE_WALL, 121, 0));
    add(world, crate(40, 40, 0, 0));
    const shv_world_step_result result = STEP(world, {walker, .by = {4, 0}});
    assert_int_equal(result.event_count, 3);
    assert_vector(hit_normal(&result, first, walker), -1, 0, 1e-9);
    assert_vector(hit_normal(&result, second, first), -1, 0, 1e-9);
    assert_vector(hit_normal(&result, wall, second), -1, 0, 1e-9);
}

static void two_that_press_each_other_have_one_hit(void **state) {
    shv_world *world = *state;
    const shv_body_id near = add(world, ball(SHV_MODE_PUSHABLE, 0, 0, 25));
    const shv_body_id far = add(world, ball(SHV_MODE_PUSHABLE, 30, 40, 25));
    const shv_world_step_result result = STEP(world, {near, .by = {3, 4}}, {far, .by = {-3, -4}});
    assert_int_equal(result.event_count, 1);
    assert_vector(hit_normal(&result, near, far), 0.6, 0.8, 1e-6);
}

static void a_tile_beyond_a_seam_is_not_hit(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id behind = add(world, block(SHV_MODE_WALL, -40, 25, 40, 10));
    const shv_body_id under = add(world, block(SHV_MODE_WALL, 0, 25, 40, 10));
    const shv_body_id next = add(world, block(SHV_MODE_WALL, 40, 25, 40, 10));
    add(world, block(SHV_MODE_WALL, 0, 35, 120, 10));
    const shv_world_step_result pressing = STEP(world, {walker, .by = {0, 15}});
    assert_int_equal(pressing.event_count, 1);
    assert_vector(hit_normal(&pressing, under, walker), 0, -1, 1e-9);
    const shv_world_step_result sliding = STEP(world, {walker, .by = {10, 3}});
    assert_int_equal(count_events(&sliding, SHV_EVENT_HIT, behind, walker), 0);
    assert_vector(hit_normal(&sliding, under, walker), 0, -1, 1e-9);
    assert_vector(hit_normal(&sliding, next, walker), 0, -1, 1e-9);
}

static void touching_a_ghost_is_not_being_inside(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id ghost = add(world, square(SHV_MODE_GHOST, 44, 0));
    assert_visits(STEP(world, {walker, .by = {4, 0}}), ghost, walker, "");
    assert_visits(STEP(world, {walker, .by = {1, 0}}), ghost, walker, "E");
    assert_visits(STEP(world, {walker, .by = {1, 0}}), ghost, walker, "");
    assert_visits(step_idly(world), ghost, walker, "");
    assert_visits(STEP(world, {walker, .by = {-2, 0}}), ghost, walker, "L");
    assert_visits(STEP(world, {walker, .by = {0, 100}}), ghost, walker, "");
}

static void a_pushed_crate_trips_a_sensor(void **state) {
    shv_world *world = *state;
    const shv_body_id piston = add(world, square(SHV_MODE_SOLID, 0, 0));
    const shv_body_id load = add(world, crate(40, 0, 0, 0));
    const shv_body_id plate = add(world, block(SHV_MODE_GHOST, 70, 0, 10, 10));
    assert_visits(STEP(world, {piston, .by = {10, 0}}), plate, load, "E");
    assert_visits(STEP(world, {piston, .by = {50, 0}}), plate, load, "L");
}

static void passing_through_a_ghost_gives_both_events_at_any_speed(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, ball(SHV_MODE_PUSHABLE, 0, 0, 1));
    const shv_body_id load = add(world, ball(SHV_MODE_PUSHABLE, 2, 0, 1));
    shv_body wire = thin_wall(7777.7, -5, 7777.7, 5);
    wire.mode = SHV_MODE_GHOST;
    const shv_body_id ghost = add(world, wire);
    const shv_world_step_result result = STEP(world, {walker, .by = {20000, 0}});
    assert_visits(result, ghost, walker, "EL");
    assert_visits(result, ghost, load, "EL");
}

static void a_ghost_behind_a_wall_is_not_entered(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    add(world, thin_wall(30, -100, 30, 100));
    const shv_body_id ghost = add(world, square(SHV_MODE_GHOST, 50, 0));
    assert_visits(STEP(world, {walker, .by = {200, 0}}), ghost, walker, "");
}

/* The walker goes to (30, 30), and then along a wall to (30, 300). The straight line between its
 * ends passes through a ball that its true path misses, and misses one that it meets. */
static void ghosts_are_met_along_a_bent_path(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, ball(SHV_MODE_PUSHABLE, 0, 0, 2));
    add(world, thin_wall(32, -100, 32, 400));
    const shv_body_id met = add(world, ball(SHV_MODE_GHOST, 30, 100, 3));
    const shv_body_id missed = add(world, ball(SHV_MODE_GHOST, 15, 150, 3));
    const shv_world_step_result result = STEP(world, {walker, .by = {300, 300}});
    assert_stands(world, walker, 30, 300);
    assert_visits(result, met, walker, "EL");
    assert_visits(result, missed, walker, "");
}

static void a_body_that_is_put_down_in_a_ghost_enters_it(void **state) {
    shv_world *world = *state;
    const shv_body_id ghost = add(world, square(SHV_MODE_GHOST, 0, 0));
    add(world, square(SHV_MODE_SOLID, 0, 39));
    assert_int_equal(step_idly(world).event_count, 0);
    const shv_body_id load = add(world, crate(0, -10, 0, 0));
    assert_visits(step_idly(world), ghost, load, "E");
    const shv_body elsewhere = crate(500, 0, 0, 0);
    assert_int_equal(shv_body_set(world, load, &elsewhere), SHV_OK);
    assert_visits(step_idly(world), ghost, load, "L");
}

static void a_removed_body_leaves_even_if_its_index_is_used_again(void **state) {
    shv_world *world = *state;
    const shv_body_id ghost = add(world, square(SHV_MODE_GHOST, 0, 0));
    const shv_body_id old = add(world, crate(0, 0, 0, 0));
    step_idly(world);
    assert_int_equal(shv_body_remove(world, old), SHV_OK);
    const shv_body_id heir = add(world, crate(0, 0, 0, 0));
    assert_int_equal(heir.index, old.index);
    const shv_world_step_result result = step_idly(world);
    assert_visits(result, ghost, old, "L");
    assert_visits(result, ghost, heir, "E");
    assert_int_equal(step_idly(world).event_count, 0);
}

static void a_removed_ghost_is_left(void **state) {
    shv_world *world = *state;
    const shv_body_id ghost = add(world, square(SHV_MODE_GHOST, 0, 0));
    const shv_body_id load = add(world, crate(0, 0, 0, 0));
    step_idly(world);
    assert_int_equal(shv_body_remove(world, ghost), SHV_OK);
    assert_visits(step_idly(world), ghost, load, "L");
    assert_int_equal(step_idly(world).event_count, 0);
}

static void a_ghost_that_sweeps_over_a_resting_body_gives_both_events(void **state) {
    shv_world *world = *state;
    const shv_body_id ghost = add(world, square(SHV_MODE_GHOST, -500, 0));
    const shv_body_id load = add(world, crate(0, 0, 0, 0));
    step_idly(world);
    assert_visits(STEP(world, {ghost, .by = {1000, 0}}), ghost, load, "EL");
}

static void a_ghost_that_keeps_ahead_of_a_walker_is_not_entered(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id ghost = add(world, square(SHV_MODE_GHOST, 50, 0));
    assert_visits(STEP(world, {walker, .by = {30, 0}}, {ghost, .by = {30, 0}}), ghost, walker, "");
}

static void a_ghost_that_keeps_round_a_walker_is_not_left(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id aura = add(world, square(SHV_MODE_GHOST, 0, 0));
    step_idly(world);
    assert_visits(STEP(world, {walker, .by = {90, 0}}, {aura, .by = {90, 0}}), aura, walker, "");
}

static void a_spinning_ghost_meets_what_lies_in_its_sweep(void **state) {
    shv_world *world = *state;
    const shv_body_id beam = add(world, block(SHV_MODE_GHOST, 0, 0, 400, 2));
    const shv_body_id swept = add(world, ball(SHV_MODE_PUSHABLE, 100, 100, 5));
    const shv_body_id reached = add(world, ball(SHV_MODE_PUSHABLE, 0, 150, 5));
    const shv_body_id behind = add(world, ball(SHV_MODE_PUSHABLE, 100, -100, 5));
    const shv_world_step_result result = STEP(world, {beam, .turn = 90});
    assert_visits(result, beam, swept, "EL");
    assert_visits(result, beam, reached, "E");
    assert_visits(result, beam, behind, "");
}

static void a_ghost_that_creeps_is_met_along_a_bent_path_too(void **state) {
    shv_world *world = *state;
    const shv_body_id inside_the_bend = add(world, block(SHV_MODE_GHOST, 50, 100, 10, 10));
    const shv_body_id at_the_bend = add(world, block(SHV_MODE_GHOST, 110, -10, 10, 10));
    add(world, block(SHV_MODE_WALL, -50, 30, 140, 20));
    shv_body upright = crate(0, 0, 0, 0);
    upright.up = (shv_vec2){0, -1};
    const shv_body_id walker = add(world, upright);
    const shv_world_step_result result =
        STEP(world, {walker, .by = {100, 0}, .fall = 200}, {inside_the_bend, .by = {0.01, 0}},
             {at_the_bend, .by = {0.01, 0}});
    assert_int_equal(count_events(&result, SHV_EVENT_ENTER, inside_the_bend, walker), 0);
    assert_int_equal(count_events(&result, SHV_EVENT_ENTER, at_the_bend, walker), 1);
    assert_int_equal(count_events(&result, SHV_EVENT_LEAVE, at_the_bend, walker), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_ghost_that_creeps_is_met_along_a_bent_path_too),
        WORLD_TEST(both_walls_of_a_corner_are_hit_for_as_long_as_they_are_pressed),
        WORLD_TEST(a_hit_has_the_point_where_the_two_touched),
        WORLD_TEST(every_link_of_a_chain_is_a_hit),
        WORLD_TEST(two_that_press_each_other_have_one_hit),
        WORLD_TEST(a_tile_beyond_a_seam_is_not_hit),
        WORLD_TEST(touching_a_ghost_is_not_being_inside),
        WORLD_TEST(a_pushed_crate_trips_a_sensor),
        WORLD_TEST(passing_through_a_ghost_gives_both_events_at_any_speed),
        WORLD_TEST(a_ghost_behind_a_wall_is_not_entered),
        WORLD_TEST(ghosts_are_met_along_a_bent_path),
        WORLD_TEST(a_body_that_is_put_down_in_a_ghost_enters_it),
        WORLD_TEST(a_removed_body_leaves_even_if_its_index_is_used_again),
        WORLD_TEST(a_removed_ghost_is_left),
        WORLD_TEST(a_ghost_that_sweeps_over_a_resting_body_gives_both_events),
        WORLD_TEST(a_ghost_that_keeps_ahead_of_a_walker_is_not_entered),
        WORLD_TEST(a_ghost_that_keeps_round_a_walker_is_not_left),
        WORLD_TEST(a_spinning_ghost_meets_what_lies_in_its_sweep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
