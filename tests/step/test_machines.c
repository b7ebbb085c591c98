/* A machine keeps its path: it pushes, and then waits or crushes. */
#include "step/scene.h"

static const double DEGREES_PER_RADIAN = 57.29577951308232;

static void neither_weight_nor_rank_slows_a_machine(void **state) {
    shv_world *world = *state;
    const shv_body_id piston = add(world, square(SHV_MODE_SOLID, 0, 0));
    const shv_body_id load = add(world, crate(40, 0, SHV_MAX_WEIGHT, 9));
    const shv_body_id walker = add(world, crate(80, 0, 50, 3));
    STEP(world, {piston, .by = {5, 0}}, {walker, .by = {-9, 0}});
    assert_stands(world, piston, 5, 0);
    assert_stands(world, load, 45, 0);
    assert_stands(world, walker, 85, 0);
}

static void fixed_bodies_and_other_machines_do_not_deflect_one(void **state) {
    shv_world *world = *state;
    const shv_body_id piston = add(world, square(SHV_MODE_SOLID, 0, 0));
    const shv_body_id door = add(world, square(SHV_MODE_WALL, 100, 10));
    const shv_body_id pillar = add(world, ball(SHV_MODE_SOLID, 50, 25, 15));
    for (int tick = 1; tick <= 20; tick++) {
        STEP(world, {piston, .by = {5, 0}}, {door, .by = {-5, 0}});
        assert_stands(world, piston, 5 * tick, 0);
        assert_stands(world, door, 100 - 5 * tick, 10);
    }
    assert_stands(world, pillar, 50, 25);
}

static void a_body_slips_out_along_a_slanted_wall(void **state) {
    shv_world *world = *state;
    const double touch = 10 * sqrt(0.5);
    const shv_body_id blade = add(world, block(SHV_MODE_SOLID, 0, 0, 40, 400));
    const shv_body_id pip = add(world, ball(SHV_MODE_PUSHABLE, 30, 0, 10));
    add(world, thin_wall(touch - 70, -touch - 100, touch + 130, 100 - touch));
    for (int tick = 1; tick <= 10; tick++) {
        STEP(world, {blade, .by = {3, 0}, .crushes = tick % 2});
        assert_stands(world, blade, 3 * tick, 0);
        assert_stands(world, pip, 30 + 3 * tick, 3 * tick);
    }
}

static void a_machine_waits_on_its_path_until_there_is_room(void **state) {
    shv_world *world = *state;
    const shv_body_id piston = add(world, square(SHV_MODE_SOLID, 0, 0));
    const shv_body_id load = add(world, crate(40, 0, 0, 0));
    const shv_body_id wall = add(world, thin_wall(66, -100, 66, 100));
    for (int tick = 0; tick < 4; tick++) {
        const shv_world_step_result result = STEP(world, {piston, .by = {10, 5}});
        assert_stands(world, piston, 6, 3);
        assert_stands(world, load, 46, 0);
        assert_int_equal(count_kind(&result, SHV_EVENT_CRUSHED), 0);
        assert_vector(hit_normal(&result, piston, load), 1, 0, 1e-9);
    }
    assert_int_equal(shv_body_remove(world, wall), SHV_OK);
    STEP(world, {piston, .by = {10, 5}});
    assert_stands(world, piston, 16, 8);
}

static void a_waiting_machine_does_not_hold_up_another(void **state) {
    shv_world *world = *state;
    const shv_body_id blocked = add(world, square(SHV_MODE_SOLID, 0, 0));
    add(world, crate(40, 0, 0, 0));
    add(world, thin_wall(62, -30, 62, 30));
    const shv_body_id other = add(world, square(SHV_MODE_SOLID, 0, 45));
    const shv_body_id load = add(world, crate(0, 85, 0, 0));
    STEP(world, {blocked, .by = {10, 0}}, {other, .by = {0, 10}});
    assert_stands(world, blocked, 2, 0);
    assert_stands(world, load, 0, 95);
}

static void two_pistons_on_one_crate_share_the_room_equally(void **state) {
    shv_world *world = *state;
    const shv_body_id left = add(world, square(SHV_MODE_SOLID, -40, 0));
    const shv_body_id load = add(world, crate(0, 0, 0, 0));
    const shv_body_id right = add(world, square(SHV_MODE_SOLID, 52, 0));
    STEP(world, {left, .by = {10, 0}}, {right, .by = {-10, 0}});
    assert_stands(world, left, -34, 0);
    assert_stands(world, load, 6, 0);
    assert_stands(world, right, 46, 0);
}

static void a_fast_machine_throws_nothing_through_a_wall(void **state) {
    shv_world *world = *state;
    const shv_body_id piston = add(world, square(SHV_MODE_SOLID, 0, 0));
    const shv_body_id load = add(world, crate(200, 0, 0, 0));
    add(world, thin_wall(500, -100, 500, 100));
    STEP(world, {piston, .by = {3000, 0}});
    assert_stands(world, piston, 440, 0);
    assert_stands(world, load, 480, 0);
}

static void a_turning_machine_sweeps_a_ball_along(void **state) {
    shv_world *world = *state;
    const shv_body_id arm = add(world, block(SHV_MODE_SOLID, 0, 0, 300, 10));
    shv_body heavy = ball(SHV_MODE_PUSHABLE, 60, 15, 10);
    heavy.weight = 1000;
    const shv_body_id pip = add(world, heavy);
    for (int tick = 1; tick <= 20; tick++) {
        const shv_world_step_result result = STEP(world, {arm, .turn = 2});
        assert_true(result.outcomes[0].turned);
        assert_near(result.outcomes[0].angle, 2 * tick, 1e-9);
        assert_stands(world, arm, 0, 0);
        const shv_vec2 at = body_of(world, pip).position;
        const shv_vec2 axis = shv_pose_at(0, 0, 2 * tick).axis;
        assert_near(at.y * axis.x - at.x * axis.y, 15, 1e-3);
    }
}

/* A ball at (60, 20) sits in a cup that fits it, in the way of an arm 10 thick. */
static shv_body_id add_ball_in_cup(shv_world *world) {
    add(world, thin_wall(50, 10, 50, 30));
    add(world, thin_wall(70, 10, 70, 30));
    add(world, thin_wall(50, 30, 70, 30));
    return add(world, ball(SHV_MODE_PUSHABLE, 60, 20, 10));
}

static void a_turning_machine_goes_as_far_as_there_is_room(void **state) {
    shv_world *world = *state;
    const shv_body_id arm = add(world, block(SHV_MODE_SOLID, 0, 0, 300, 10));
    const shv_body_id pip = add_ball_in_cup(world);
    /* The arm touches when 20 cos a - 60 sin a = 15. */
    const double room = (acos(15 / hypot(20, 60)) - atan2(60, 20)) * DEGREES_PER_RADIAN;
    for (int tick = 0; tick < 3; tick++) {
        const shv_world_step_result result = STEP(world, {arm, .turn = 10});
        assert_false(result.outcomes[0].turned);
        assert_near(result.outcomes[0].angle, room, 0.05);
        assert_stands(world, arm, 0, 0);
        assert_stands(world, pip, 60, 20);
    }
}

static void a_turning_machine_crushes(void **state) {
    shv_world *world = *state;
    const shv_body_id arm = add(world, block(SHV_MODE_SOLID, 0, 0, 300, 10));
    const shv_body_id pip = add_ball_in_cup(world);
    const shv_world_step_result result = STEP(world, {arm, .turn = 10, .crushes = true});
    assert_true(result.outcomes[0].turned);
    assert_near(result.outcomes[0].angle, 10, 1e-9);
    assert_int_equal(count_events(&result, SHV_EVENT_CRUSHED, arm, pip), 1);
    assert_stands(world, pip, 60, 20);
}

static void a_crusher_crushes_only_when_room_runs_out(void **state) {
    shv_world *world = *state;
    const shv_body_id press = add(world, square(SHV_MODE_SOLID, 0, 0));
    const shv_body_id victim = add(world, crate(40, 0, 0, 0));
    add(world, thin_wall(76, -100, 76, 100));
    const shv_world_step_result first = STEP(world, {press, .by = {10, 0}, .crushes = true});
    assert_int_equal(count_kind(&first, SHV_EVENT_CRUSHED), 0);
    const shv_world_step_result second = STEP(world, {press, .by = {10, 0}, .crushes = true});
    assert_int_equal(count_events(&second, SHV_EVENT_CRUSHED, press, victim), 1);
    assert_int_equal(count_kind(&second, SHV_EVENT_CRUSHED), 1);
    assert_stands(world, press, 20, 0);
    assert_stands(world, victim, 56, 0);
}

static void a_victim_stays_on_its_side_of_a_thin_wall(void **state) {
    shv_world *world = *state;
    const shv_body_id press = add(world, block(SHV_MODE_SOLID, -80, 0, 200, 300));
    const shv_body_id victim = add(world, crate(40, 0, 0, 0));
    add(world, thin_wall(66, -900, 66, 900));
    /* The press goes in, rests, and goes on until it is clear beyond the wall. */
    for (int tick = 0; tick < 60; tick++) {
        const shv_wish wish = {press, .by = {7, 0}, .crushes = true};
        const bool rests = tick >= 5 && tick < 15;
        const shv_status status = shv_world_step(world, &wish, rests ? 0 : 1).status;
        assert_true(status == SHV_OK || status == SHV_STUCK);
        assert_true(body_of(world, victim).position.x <= 46 + MOST_OVERLAP);
    }
    assert_stands(world, press, 270, 0);
    assert_true(deepest_overlap(world) <= MOST_OVERLAP);
}

static void a_ghost_machine_pushes_nothing(void **state) {
    shv_world *world = *state;
    const shv_body_id ghost = add(world, square(SHV_MODE_GHOST, 0, 0));
    const shv_body_id load = add(world, crate(40, 0, 0, 0));
    add(world, thin_wall(30, 25, 30, 100));
    const shv_world_step_result result = STEP(world, {ghost, .by = {30, 10}, .crushes = true});
    assert_stands(world, ghost, 30, 10);
    assert_stands(world, load, 40, 0);
    assert_int_equal(result.event_count, 1);
    assert_int_equal(count_events(&result, SHV_EVENT_ENTER, ghost, load), 1);
}

static void a_stuck_body_is_freed_when_a_machine_turns_or_shrinks_away(void **state) {
    (void)state;
    const shv_shape stub = shv_box(1, 1);
    const shv_wish wishes[] = {{.shape = &stub}, {.turn = 90}};
    for (size_t i = 0; i < COUNT_OF(wishes); i++) {
        shv_world *world = shv_world_create(NULL);
        for (int side = -1; side <= 1; side += 2) {
            add(world, block(SHV_MODE_WALL, side * 2030, 0, 4000, 60));
            add(world, block(SHV_MODE_WALL, 0, side * 2030, 8060, 4000));
        }
        shv_wish wish = wishes[i];
        wish.body = add(world, block(SHV_MODE_SOLID, 46, 0, 50, 4));
        add(world, block(SHV_MODE_SOLID, -30, 0, 30, 60));
        add(world, crate(0, 0, 0, 0));
        assert_int_equal(shv_world_step(world, NULL, 0).status, SHV_STUCK);
        const shv_outcome outcome = shv_world_step(world, &wish, 1).outcomes[0];
        assert_true(outcome.reshaped || outcome.turned);
        step_idly(world);
        shv_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stuck_body_is_freed_when_a_machine_turns_or_shrinks_away),
        WORLD_TEST(neither_weight_nor_rank_slows_a_machine),
        WORLD_TEST(fixed_bodies_and_other_machines_do_not_deflect_one),
        WORLD_TEST(a_body_slips_out_along_a_slanted_wall),
        WORLD_TEST(a_machine_waits_on_its_path_until_there_is_room),
        WORLD_TEST(a_waiting_machine_does_not_hold_up_another),
        WORLD_TEST(two_pistons_on_one_crate_share_the_room_equally),
        WORLD_TEST(a_fast_machine_throws_nothing_through_a_wall),
        WORLD_TEST(a_turning_machine_sweeps_a_ball_along),
        WORLD_TEST(a_turning_machine_goes_as_far_as_there_is_room),
        WORLD_TEST(a_turning_machine_crushes),
        WORLD_TEST(a_crusher_crushes_only_when_room_runs_out),
        WORLD_TEST(a_victim_stays_on_its_side_of_a_thin_wall),
        WORLD_TEST(a_ghost_machine_pushes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
