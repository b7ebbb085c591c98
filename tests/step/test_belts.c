/* A belt carries each pushable body that overlaps it, once. */
#include "step/scene.h"

/* 200 by 100. */
static shv_body_id add_belt(shv_world *world, double x, shv_vec2 pace) {
    shv_body belt = block(SHV_MODE_GHOST, x, 0, 200, 100);
    belt.belt = pace;
    return add(world, belt);
}

static void a_belt_carries_any_weight_and_rank(void **state) {
    shv_world *world = *state;
    const shv_body_id belt = add_belt(world, 0, (shv_vec2){2, 1});
    const shv_body_id light = add(world, crate(-60, 0, 0, 0));
    const shv_body_id heavy = add(world, crate(0, 0, 500, 4));
    const shv_body_id pillar = add(world, square(SHV_MODE_SOLID, 70, 0));
    step_idly(world);
    assert_stands(world, light, -58, 1);
    assert_stands(world, heavy, 2, 1);
    assert_stands(world, pillar, 70, 0);
    assert_stands(world, belt, 0, 0);
}

static void a_belt_lets_go_of_what_only_touches_it(void **state) {
    shv_world *world = *state;
    add_belt(world, 0, (shv_vec2){4, 0});
    const shv_body_id load = add(world, crate(100, 0, 0, 0));
    const shv_body_id beside = add(world, crate(0, 70, 0, 0));
    for (int tick = 0; tick < 9; tick++) {
        step_idly(world);
    }
    assert_stands(world, load, 120, 0);
    assert_stands(world, beside, 0, 70);
}

static void two_overlapping_belts_carry_once(void **state) {
    shv_world *world = *state;
    add_belt(world, 0, (shv_vec2){3, 0});
    add_belt(world, 150, (shv_vec2){3, 0});
    const shv_body_id load = add(world, crate(0, 0, 0, 0));
    for (int tick = 1; tick <= 60; tick++) {
        step_idly(world);
        assert_stands(world, load, 3 * tick, 0);
    }
}

static void a_row_on_a_belt_keeps_the_belts_pace(void **state) {
    shv_world *world = *state;
    add_belt(world, 0, (shv_vec2){3, 0});
    const shv_body_id last = add(world, crate(-40, 0, 1, 0));
    add(world, crate(0, 0, 0, 0));
    const shv_body_id first = add(world, crate(40, 0, 2, 0));
    step_idly(world);
    assert_stands(world, last, -37, 0);
    assert_stands(world, first, 43, 0);
}

static void a_walker_adds_its_wish_to_the_belt(void **state) {
    shv_world *world = *state;
    add_belt(world, 0, (shv_vec2){3, 0});
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    STEP(world, {walker, .by = {-3, 0}});
    assert_stands(world, walker, 0, 0);
    STEP(world, {walker, .by = {1, 2}});
    assert_stands(world, walker, 4, 2);
}

static void a_belt_piles_crates_against_a_wall_and_crushes_none(void **state) {
    shv_world *world = *state;
    add_belt(world, 0, (shv_vec2){7, 0});
    add(world, thin_wall(80, -100, 80, 100));
    const shv_body_id first = add(world, crate(30, 0, 0, 0));
    const shv_body_id second = add(world, crate(-50, 0, 0, 0));
    for (int tick = 0; tick < 20; tick++) {
        const shv_world_step_result result = step_idly(world);
        assert_int_equal(count_kind(&result, SHV_EVENT_CRUSHED), 0);
    }
    assert_stands(world, first, 60, 0);
    assert_stands(world, second, 20, 0);
}

static void a_carried_crate_pushes_one_that_is_off_the_belt(void **state) {
    shv_world *world = *state;
    add_belt(world, 0, (shv_vec2){3, 0});
    add(world, crate(90, 0, 0, 0));
    const shv_body_id beyond = add(world, crate(130, 0, 0, 0));
    step_idly(world);
    assert_stands(world, beyond, 133, 0);
}

static void a_belt_passes_over_a_body_that_ignores_it(void **state) {
    shv_world *world = *state;
    add_belt(world, 0, (shv_vec2){3, 0});
    shv_body flier = crate(0, 0, 0, 0);
    flier.ignores = 1;
    const shv_body_id id = add(world, flier);
    assert_int_equal(step_idly(world).event_count, 0);
    assert_stands(world, id, 0, 0);
}

static void bodies_of_any_rank_and_weight_are_carried_alike(void **state) {
    shv_world *world = *state;
    shv_body belt = block(SHV_MODE_GHOST, 0, 0, 400, 400);
    belt.belt = (shv_vec2){3, 0};
    add(world, belt);
    const shv_body_id rear = add(world, crate(0, 0, 0, 1));
    const shv_body_id front = add(world, crate(40, 0, 3, 0));
    const shv_world_step_result result = step_idly(world);
    assert_int_equal(count_kind(&result, SHV_EVENT_HIT), 0);
    assert_stands(world, rear, 3, 0);
    assert_stands(world, front, 43, 0);
}

static void a_walker_that_holds_its_place_on_a_belt_trips_no_sensor_beside_it(void **state) {
    shv_world *world = *state;
    shv_body belt = block(SHV_MODE_GHOST, 0, 0, 400, 400);
    belt.belt = (shv_vec2){3, 0};
    add(world, belt);
    add(world, square(SHV_MODE_GHOST, 41, 0));
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    STEP(world, {walker, .by = {-3, 0}});
    assert_int_equal(STEP(world, {walker, .by = {-3, 0}}).event_count, 0);
}

static void a_bullet_on_a_belt_flies_farther_and_pushes_nothing(void **state) {
    shv_world *world = *state;
    add_belt(world, 0, (shv_vec2){5, 0});
    const shv_body_id free_shot = add(world, crate(0, -25, 0, 0));
    const shv_body_id stopped = add(world, crate(0, 25, 0, 0));
    const shv_body_id target = add(world, crate(1041, 25, 0, 0));
    const shv_wish shot = {free_shot, .by = {1000, 0}, .stops_at_hit = true};
    STEP(world, shot, {stopped, .by = {1000, 0}, .stops_at_hit = true});
    assert_stands(world, free_shot, 1005, -25);
    assert_stands(world, stopped, 1001, 25);
    assert_stands(world, target, 1041, 25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(bodies_of_any_rank_and_weight_are_carried_alike),
        WORLD_TEST(a_walker_that_holds_its_place_on_a_belt_trips_no_sensor_beside_it),
        WORLD_TEST(a_bullet_on_a_belt_flies_farther_and_pushes_nothing),
        WORLD_TEST(a_belt_carries_any_weight_and_rank),
        WORLD_TEST(a_belt_lets_go_of_what_only_touches_it),
        WORLD_TEST(two_overlapping_belts_carry_once),
        WORLD_TEST(a_row_on_a_belt_keeps_the_belts_pace),
        WORLD_TEST(a_walker_adds_its_wish_to_the_belt),
        WORLD_TEST(a_belt_piles_crates_against_a_wall_and_crushes_none),
        WORLD_TEST(a_carried_crate_pushes_one_that_is_off_the_belt),
        WORLD_TEST(a_belt_passes_over_a_body_that_ignores_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
