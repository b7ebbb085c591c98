/* Walkers share by weight and push by rank, and none of them goes first. */
#include "step/digest.h"
#include "step/scene.h"

static void equal_walkers_that_meet_head_on_stand_still(void **state) {
    shv_world *world = *state;
    const shv_body_id left = add(world, crate(0, 0, 0, 0));
    const shv_body_id right = add(world, crate(44, 0, 0, 0));
    for (int tick = 0; tick < 5; tick++) {
        STEP(world, {left, .by = {5, 0}}, {right, .by = {-5, 0}});
        assert_stands(world, left, 2, 0);
        assert_stands(world, right, 42, 0);
    }
}

static void the_heavier_walker_gains_ground(void **state) {
    shv_world *world = *state;
    const shv_body_id heavy = add(world, crate(0, 0, 2, 0));
    const shv_body_id light = add(world, crate(40, 0, 0, 0));
    STEP(world, {heavy, .by = {4, 0}}, {light, .by = {-4, 0}});
    assert_stands(world, heavy, (3.0 * 4 - 4) / (3 + 1), 0);
    assert_stands(world, light, 42, 0);
}

static void a_walkers_own_weight_helps_it_push(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 1, 0));
    const shv_body_id load = add(world, crate(40, 0, 6, 0));
    STEP(world, {walker, .by = {4, 0}});
    assert_stands(world, walker, 2.0 * 4 / (2 + 6), 0);
    assert_stands(world, load, 41, 0);
}

static void a_wish_to_stand_still_resists(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id stander = add(world, crate(40, 0, 0, 0));
    STEP(world, {walker, .by = {4, 0}}, {.body = stander});
    assert_stands(world, stander, 42, 0);
    STEP(world, {walker, .by = {4, 0}});
    assert_stands(world, stander, 46, 0);
}

static void a_queue_moves_off_as_one(void **state) {
    shv_world *world = *state;
    shv_wish wishes[8];
    for (int i = 0; i < 8; i++) {
        wishes[i] = (shv_wish){add(world, crate(40 * i, 0, i, 0)), .by = {7, 0}};
    }
    step_cleanly(world, wishes, COUNT_OF(wishes));
    for (int i = 0; i < 8; i++) {
        assert_stands(world, wishes[i].body, 40 * i + 7, 0);
    }
}

static void a_fast_walker_hurries_a_slow_one(void **state) {
    shv_world *world = *state;
    const shv_body_id fast = add(world, crate(0, 0, 0, 0));
    const shv_body_id slow = add(world, crate(40, 0, 0, 0));
    STEP(world, {fast, .by = {6, 0}}, {slow, .by = {2, 1}});
    assert_stands(world, fast, 4, 0);
    assert_stands(world, slow, 44, 1);
}

static void two_walkers_push_a_load_faster_than_one(void **state) {
    shv_world *world = *state;
    shv_body beam = block(SHV_MODE_PUSHABLE, 40, 0, 40, 200);
    beam.weight = 2;
    const shv_body_id load = add(world, beam);
    const shv_body_id upper = add(world, crate(0, -50, 0, 0));
    const shv_body_id lower = add(world, crate(0, 50, 0, 0));
    STEP(world, {upper, .by = {6, 0}}, {lower, .by = {6, 0}});
    assert_stands(world, load, 40 + 12.0 / (2 + 2), 0);
}

static void walkers_contend_through_a_crate(void **state) {
    shv_world *world = *state;
    const shv_body_id left = add(world, crate(0, 0, 0, 0));
    const shv_body_id between = add(world, crate(40, 0, 2, 0));
    const shv_body_id right = add(world, crate(80, 0, 0, 0));
    STEP(world, {left, .by = {6, 0}}, {right, .by = {-2, 0}});
    assert_stands(world, left, (6.0 - 2) / (1 + 2 + 1), 0);
    assert_stands(world, between, 41, 0);
    assert_stands(world, right, 81, 0);
}

static void fast_walkers_do_not_swap_places(void **state) {
    shv_world *world = *state;
    const shv_body_id left = add(world, crate(-300, 0, 0, 0));
    const shv_body_id right = add(world, crate(300, 0, 0, 0));
    STEP(world, {left, .by = {900, 0}}, {right, .by = {-900, 0}});
    assert_stands(world, left, -20, 0);
    assert_stands(world, right, 20, 0);
}

/* Three balls of different weights press on a fourth from three sides. */
static uint64_t play_scrum(shv_world *world, int first_body, int first_wish, shv_vec2 *middle) {
    const shv_body_id centre = add(world, ball(SHV_MODE_PUSHABLE, 0, 0, 20));
    shv_wish wishes[3];
    for (int i = 0; i < 3; i++) {
        const int side = (first_body + i) % 3;
        const shv_vec2 out = shv_pose_at(0, 0, 10 + 115 * side).axis;
        shv_body body = ball(SHV_MODE_PUSHABLE, 41 * out.x, 41 * out.y, 20);
        body.weight = side;
        wishes[(first_wish + side) % 3] =
            (shv_wish){add(world, body), .by = {-3 * out.x, -3 * out.y}};
    }
    const shv_world_step_result result = step_cleanly(world, wishes, 3);
    *middle = body_of(world, centre).position;
    return digest_step(&result) ^ digest_bodies(world);
}

static void no_order_gives_anyone_the_lead(void **state) {
    shv_vec2 wanted;
    const uint64_t bits = play_scrum(*state, 0, 0, &wanted);
    assert_true(hypot(wanted.x, wanted.y) > 0.01);
    for (int order = 1; order < 9; order++) {
        shv_world *world = shv_world_create(NULL);
        shv_vec2 middle;
        const uint64_t digest = play_scrum(world, order / 3, order % 3, &middle);
        shv_world_destroy(world);
        /* The order in which bodies were added decides where the tangents to a curve are taken. */
        assert_vector(middle, wanted.x, wanted.y, 1e-3);
        if (order / 3 == 0) {
            assert_int_equal(digest, bits);
        }
    }
}

static void a_higher_rank_is_a_wall_to_slide_along(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 100, -1));
    const shv_body_id higher = add(world, crate(41, 0, 0, 0));
    STEP(world, {walker, .by = {4, 3}});
    assert_stands(world, walker, 1, 3);
    assert_stands(world, higher, 41, 0);
}

static void a_higher_rank_stops_a_chain(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 1));
    const shv_body_id equal = add(world, crate(40, 0, 0, 1));
    const shv_body_id lower = add(world, crate(80, 0, 0, 0));
    const shv_body_id higher = add(world, crate(123, 0, 0, 2));
    STEP(world, {walker, .by = {8, 0}});
    assert_stands(world, walker, 3, 0);
    assert_stands(world, equal, 43, 0);
    assert_stands(world, lower, 83, 0);
    assert_stands(world, higher, 123, 0);
}

static void the_walkers_rank_passes_through_a_low_crate(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 2));
    add(world, crate(40, 0, 0, 0));
    const shv_body_id last = add(world, crate(80, 0, 0, 2));
    STEP(world, {walker, .by = {8, 0}});
    assert_stands(world, last, 88, 0);
}

static void a_lower_walker_is_a_crate_to_a_higher_one(void **state) {
    shv_world *world = *state;
    const shv_body_id higher = add(world, crate(0, 0, 0, 1));
    const shv_body_id lower = add(world, crate(40, 0, 3, 0));
    STEP(world, {higher, .by = {8, 0}}, {lower, .by = {-20, 5}});
    assert_stands(world, higher, 8.0 / (1 + 3), 0);
    assert_stands(world, lower, 42, 5);
}

static void a_lower_walker_does_not_hurry_a_higher_one(void **state) {
    shv_world *world = *state;
    const shv_body_id lower = add(world, crate(0, 0, 9, 0));
    add(world, crate(40, 0, 0, 0));
    const shv_body_id higher = add(world, crate(80, 0, 0, 1));
    STEP(world, {lower, .by = {8, 0}}, {higher, .by = {2, 0}});
    assert_stands(world, higher, 82, 0);
    assert_stands(world, lower, 2, 0);
}

static void a_higher_walker_cannot_press_a_lower_one_into_a_wall(void **state) {
    shv_world *world = *state;
    const shv_body_id higher = add(world, crate(0, 0, 0, 5));
    const shv_body_id lower = add(world, crate(40, 0, 0, 0));
    add(world, thin_wall(63, -100, 63, 100));
    const shv_world_step_result result =
        STEP(world, {higher, .by = {8, 0}}, {lower, .by = {-1, 0}});
    assert_stands(world, higher, 3, 0);
    assert_stands(world, lower, 43, 0);
    assert_int_equal(count_kind(&result, SHV_EVENT_CRUSHED), 0);
}

static void a_push_from_a_higher_rank_counts_toward_a_wish(void **state) {
    shv_world *world = *state;
    const shv_body_id chaser = add(world, crate(0, 0, 0, 1));
    const shv_body_id quarry = add(world, crate(41, 0, 0, 0));
    STEP(world, {chaser, .by = {4, 0}}, {quarry, .by = {6, 0}});
    assert_stands(world, quarry, 47, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_push_from_a_higher_rank_counts_toward_a_wish),
        WORLD_TEST(equal_walkers_that_meet_head_on_stand_still),
        WORLD_TEST(the_heavier_walker_gains_ground),
        WORLD_TEST(a_walkers_own_weight_helps_it_push),
        WORLD_TEST(a_wish_to_stand_still_resists),
        WORLD_TEST(a_queue_moves_off_as_one),
        WORLD_TEST(a_fast_walker_hurries_a_slow_one),
        WORLD_TEST(two_walkers_push_a_load_faster_than_one),
        WORLD_TEST(walkers_contend_through_a_crate),
        WORLD_TEST(fast_walkers_do_not_swap_places),
        WORLD_TEST(no_order_gives_anyone_the_lead),
        WORLD_TEST(a_higher_rank_is_a_wall_to_slide_along),
        WORLD_TEST(a_higher_rank_stops_a_chain),
        WORLD_TEST(the_walkers_rank_passes_through_a_low_crate),
        WORLD_TEST(a_lower_walker_is_a_crate_to_a_higher_one),
        WORLD_TEST(a_lower_walker_does_not_hurry_a_higher_one),
        WORLD_TEST(a_higher_walker_cannot_press_a_lower_one_into_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
