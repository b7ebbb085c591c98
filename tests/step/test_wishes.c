/* What a wish may ask for besides a slide, and the wishes that are refused. */
#include "step/digest.h"
#include "step/scene.h"

static void a_held_crate_is_pulled(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id load = add(world, crate(45, 0, 0, 0));
    STEP(world, {walker, .by = {-4, 3}, .holds = load});
    assert_stands(world, walker, -4, 3);
    assert_stands(world, load, 41, 3);
    STEP(world, {walker, .by = {-4, 3}});
    assert_stands(world, load, 41, 3);
}

static void a_held_weight_slows_its_holder(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id load = add(world, crate(40, 0, 3, 0));
    STEP(world, {walker, .by = {-8, 0}, .holds = load});
    assert_stands(world, walker, -2, 0);
    assert_stands(world, load, 38, 0);
}

static void a_held_crate_that_meets_a_wall_stops_its_holder(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id load = add(world, crate(50, 0, 0, 0));
    const shv_body_id wall = add(world, thin_wall(25, 22, 200, 22));
    const shv_world_step_result result = STEP(world, {walker, .by = {1, 6}, .holds = load});
    assert_stands(world, walker, 1, 2);
    assert_stands(world, load, 51, 2);
    assert_vector(hit_normal(&result, wall, load), 0, -1, 1e-9);
}

static void a_carried_body_may_overlap_its_holder_and_pushes_others(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id load = add(world, crate(10, 0, 0, 0));
    const shv_body_id ahead = add(world, crate(50, 0, 0, 0));
    STEP(world, {walker, .by = {5, 0}, .holds = load});
    assert_stands(world, walker, 5, 0);
    assert_stands(world, load, 15, 0);
    assert_stands(world, ahead, 55, 0);
}

static void a_machine_holds_any_weight_and_rank(void **state) {
    shv_world *world = *state;
    const shv_body_id crane = add(world, square(SHV_MODE_SOLID, 0, 0));
    const shv_body_id load = add(world, crate(0, 60, 100, 7));
    STEP(world, {crane, .by = {5, -5}, .holds = load});
    assert_stands(world, crane, 5, -5);
    assert_stands(world, load, 5, 55);
}

static void a_hold_lasts_whatever_moves_the_two(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 1));
    const shv_body_id load = add(world, crate(30, 0, 5, 0));
    const shv_body_id thief = add(world, crate(45, 40, 0, 0));
    const shv_body_id piston = add(world, square(SHV_MODE_SOLID, -40, 0));
    STEP(world, {walker, .holds = load}, {thief, .by = {0, -4}}, {piston, .by = {4, 0}});
    assert_stands(world, walker, 4, 0);
    assert_stands(world, load, 34, 0);
    assert_stands(world, thief, 45, 40);

    shv_body belt = block(SHV_MODE_GHOST, 0, 0, 10, 400);
    belt.belt = (shv_vec2){0, -3};
    add(world, belt);
    const shv_world_step_result result = STEP(world, {walker, .holds = load});
    assert_int_equal(count_kind(&result, SHV_EVENT_HIT), 0);
    assert_stands(world, walker, 4, -3);
    assert_stands(world, load, 34, -3);
}

static void what_a_machine_holds_stops_walkers_and_other_machines(void **state) {
    shv_world *world = *state;
    const shv_body_id crane = add(world, square(SHV_MODE_SOLID, 0, -100));
    const shv_body_id load = add(world, crate(0, 0, 0, 0));
    const shv_body_id walker = add(world, crate(41, 0, 0, 0));
    const shv_body_id piston = add(world, square(SHV_MODE_SOLID, 0, 42));
    STEP(world, {crane, .holds = load}, {walker, .by = {-4, 0}}, {piston, .by = {0, -4}});
    assert_stands(world, load, 0, 0);
    assert_stands(world, walker, 40, 0);
    assert_stands(world, piston, 0, 40);
}

/* The walker would go 4 into the block, whose corner it clips by 1. */
static void a_walker_slips_round_a_corner_unless_told_not_to(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    add(world, square(SHV_MODE_WALL, 40, 39));
    STEP(world, {walker, .by = {4, 0}, .no_slip = true});
    assert_stands(world, walker, 0, 0);
    STEP(world, {walker, .by = {4, -0.5}, .no_slip = true});
    assert_stands(world, walker, 0, -0.5);
    STEP(world, {walker, .by = {4, 0}});
    assert_stands(world, walker, 4, -1);
}

static void a_walker_turns_and_grows_only_where_there_is_room(void **state) {
    shv_world *world = *state;
    add_room(world, 20, 100);
    const shv_body_id boxed = add(world, crate(0, 0, 0, 0));
    const shv_body_id loose = add(world, crate(300, 0, 0, 0));
    const shv_shape wide = shv_box(60, 40);
    const shv_world_step_result result = STEP(world, {boxed, {0, 2}, .turn = 20, .shape = &wide},
                                              {loose, {0, 2}, .turn = 20, .shape = &wide});
    assert_false(result.outcomes[0].turned || result.outcomes[0].reshaped);
    assert_true(result.outcomes[1].turned && result.outcomes[1].reshaped);
    assert_vector(body_of(world, boxed).shape.as.half_size, 20, 20, 0);
    assert_vector(body_of(world, loose).shape.as.half_size, 30, 20, 0);
    assert_stands(world, boxed, 0, 2);
    assert_stands(world, loose, 300, 2);
}

/* The bad wish comes between two good ones, in a world with a running belt. */
static void assert_refused(shv_world *world, shv_wish bad, shv_status status) {
    shv_body belt = square(SHV_MODE_GHOST, 0, 500);
    belt.belt = (shv_vec2){1, 0};
    const shv_body_id ghost = add(world, belt);
    const shv_body_id before = add(world, crate(0, 500, 0, 0));
    const shv_body_id after = add(world, square(SHV_MODE_SOLID, 0, 600));
    const shv_wish wishes[] = {{before, .by = {1, 0}}, bad, {after, .by = {1, 0}}};
    const uint64_t digest = digest_bodies(world);
    const shv_world_step_result result = shv_world_step(world, wishes, COUNT_OF(wishes));
    assert_int_equal(result.status, status);
    assert_int_equal(result.bad_wish, 1);
    assert_int_equal(result.event_count + result.moved_count, 0);
    assert_int_equal(shv_world_try(world, &bad).status, status);
    assert_int_equal(digest_bodies(world), digest);
    assert_int_equal(shv_body_remove(world, ghost), SHV_OK);
    assert_int_equal(shv_body_remove(world, before), SHV_OK);
    assert_int_equal(shv_body_remove(world, after), SHV_OK);
}

static void a_stale_id_is_refused(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id gone = add(world, crate(100, 0, 0, 0));
    assert_int_equal(shv_body_remove(world, gone), SHV_OK);
    assert_refused(world, (shv_wish){.body = gone}, SHV_STALE_ID);
    assert_refused(world, (shv_wish){.by = {1, 0}}, SHV_STALE_ID);
    assert_refused(world, (shv_wish){.body = {UINT32_MAX, 1}}, SHV_STALE_ID);
    assert_refused(world, (shv_wish){walker, .holds = gone}, SHV_STALE_ID);
}

static void a_number_out_of_range_is_refused(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    assert_refused(world, (shv_wish){walker, .by = {NAN, 0}}, SHV_INVALID_ARGUMENT);
    assert_refused(world, (shv_wish){walker, .by = {0, -INFINITY}}, SHV_INVALID_ARGUMENT);
    assert_refused(world, (shv_wish){walker, .by = {2 * SHV_MAX_COORDINATE, 0}},
                   SHV_INVALID_ARGUMENT);
    assert_refused(world, (shv_wish){walker, .turn = NAN}, SHV_INVALID_ARGUMENT);
}

static void a_bad_shape_is_refused(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_shape invalid = shv_circle(-1);
    const shv_shape point = shv_circle(0);
    assert_refused(world, (shv_wish){walker, .shape = &invalid}, SHV_INVALID_SHAPE);
    assert_refused(world, (shv_wish){walker, .shape = &point}, SHV_TOO_THIN);
}

static void a_body_that_cannot_be_held_is_refused(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id pillar = add(world, square(SHV_MODE_SOLID, 100, 0));
    const shv_body_id higher = add(world, crate(200, 0, 0, 1));
    assert_refused(world, (shv_wish){walker, .holds = walker}, SHV_REPEATED_BODY);
    assert_refused(world, (shv_wish){walker, .holds = pillar}, SHV_INVALID_ARGUMENT);
    assert_refused(world, (shv_wish){walker, .holds = higher}, SHV_INVALID_ARGUMENT);
}

static void a_flag_that_could_do_nothing_is_refused(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id piston = add(world, square(SHV_MODE_SOLID, 100, 0));
    assert_refused(world, (shv_wish){walker, .crushes = true}, SHV_INVALID_ARGUMENT);
    assert_refused(world, (shv_wish){piston, .stops_at_hit = true}, SHV_INVALID_ARGUMENT);
    assert_refused(world, (shv_wish){piston, .holds = walker, .crushes = true},
                   SHV_INVALID_ARGUMENT);
}

static void a_body_that_is_named_twice_is_refused(void **state) {
    shv_world *world = *state;
    const shv_body_id one = add(world, crate(0, 0, 0, 0));
    const shv_body_id other = add(world, crate(100, 0, 0, 0));
    const shv_body_id load = add(world, crate(200, 0, 0, 0));
    const shv_wish pairs[][2] = {
        {{one, .by = {1, 0}}, {one, .by = {1, 0}}},
        {{other, .by = {1, 0}}, {one, .by = {1, 0}, .holds = other}},
        {{one, .by = {1, 0}, .holds = load}, {other, .by = {1, 0}, .holds = load}},
    };
    const uint64_t digest = digest_bodies(world);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const shv_world_step_result result = shv_world_step(world, pairs[i], 2);
        assert_int_equal(result.status, SHV_REPEATED_BODY);
        assert_int_equal(result.bad_wish, 1);
        assert_int_equal(digest_bodies(world), digest);
    }
    STEP(world, {one, .by = {1, 0}}, {other, .by = {1, 0}, .holds = load});
    assert_stands(world, load, 201, 0);
}

static void a_null_pointer_is_refused(void **state) {
    shv_world *world = *state;
    const shv_wish wish = {.body = add(world, crate(0, 0, 0, 0))};
    assert_int_equal(shv_world_step(NULL, &wish, 1).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_world_step(world, NULL, 1).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_world_try(NULL, &wish).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_world_try(world, NULL).status, SHV_INVALID_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_held_crate_is_pulled),
        WORLD_TEST(a_held_weight_slows_its_holder),
        WORLD_TEST(a_held_crate_that_meets_a_wall_stops_its_holder),
        WORLD_TEST(a_carried_body_may_overlap_its_holder_and_pushes_others),
        WORLD_TEST(a_machine_holds_any_weight_and_rank),
        WORLD_TEST(a_hold_lasts_whatever_moves_the_two),
        WORLD_TEST(what_a_machine_holds_stops_walkers_and_other_machines),
        WORLD_TEST(a_flag_that_could_do_nothing_is_refused),
        WORLD_TEST(a_walker_slips_round_a_corner_unless_told_not_to),
        WORLD_TEST(a_walker_turns_and_grows_only_where_there_is_room),
        WORLD_TEST(a_stale_id_is_refused),
        WORLD_TEST(a_number_out_of_range_is_refused),
        WORLD_TEST(a_bad_shape_is_refused),
        WORLD_TEST(a_body_that_cannot_be_held_is_refused),
        WORLD_TEST(a_body_that_is_named_twice_is_refused),
        WORLD_TEST(a_null_pointer_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
