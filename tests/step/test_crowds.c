/* Pile-ups take bounded work, and crowds flow and then rest. */
#include "step/digest.h"
#include "step/scene.h"
#include "support/random.h"

enum { CROWD = 200 };

/* A move too small to see at any zoom. */
static const double STILL = 1e-3;

static void a_heap_on_one_spot_clears_over_several_ticks(void **state) {
    shv_world *world = *state;
    for (int i = 0; i < 400; i++) {
        add(world, crate(0, 0, 0, 0));
    }
    int ticks = 0;
    shv_status status = SHV_WORK_LIMIT;
    for (; status == SHV_WORK_LIMIT && ticks < 600; ticks++) {
        status = shv_world_step(world, NULL, 0).status;
    }
    assert_int_equal(status, SHV_OK);
    assert_true(ticks > 1);
    assert_true(deepest_overlap(world) <= MOST_OVERLAP);
    /* Packed tight, they fill a square 800 wide. */
    for (shv_body_id id = {0}; shv_world_next_body(world, &id);) {
        assert_vector(body_of(world, id).position, 0, 0, 2000);
    }
    assert_int_equal(step_idly(world).moved_count, 0);
}

/* Steps until the work is done, and returns the last result. */
static shv_world_step_result settle(shv_world *world) {
    shv_world_step_result result = {.status = SHV_WORK_LIMIT};
    for (int tick = 0; tick < 600 && result.status == SHV_WORK_LIMIT; tick++) {
        result = shv_world_step(world, NULL, 0);
    }
    return result;
}

static void a_hopeless_room_is_reported_and_rests_until_it_is_opened(void **state) {
    shv_world *world = *state;
    /* The room holds 64 crates of the 100, and its walls are too thick to be a way out. */
    const shv_body_id door = add(world, block(SHV_MODE_WALL, 2160, 0, 4000, 320));
    add(world, block(SHV_MODE_WALL, -2160, 0, 4000, 320));
    add(world, block(SHV_MODE_WALL, 0, 2160, 8320, 4000));
    add(world, block(SHV_MODE_WALL, 0, -2160, 8320, 4000));
    for (int row = 0; row < 10; row++) {
        for (int column = 0; column < 10; column++) {
            add(world, crate(30 * column - 135, 30 * row - 135, 0, 0));
        }
    }
    const shv_body_id walker = add(world, crate(9000, 0, 0, 0));
    const shv_world_step_result given_up = settle(world);
    assert_int_equal(given_up.status, SHV_STUCK);
    assert_true(count_kind(&given_up, SHV_EVENT_STUCK) > 0);
    assert_int_equal(count_events(&given_up, SHV_EVENT_STUCK, (shv_body_id){0}, walker), 0);
    for (int tick = 1; tick <= 20; tick++) {
        const shv_world_step_result result =
            shv_world_step(world, &(shv_wish){walker, .by = {3, 0}}, 1);
        assert_stands(world, walker, 9000 + 3 * tick, 0);
        assert_int_equal(result.moved_count, 1);
        assert_in_range(result.queries, 0, 10);
    }
    assert_int_equal(shv_body_remove(world, door), SHV_OK);
    assert_int_equal(settle(world).status, SHV_OK);
    assert_true(deepest_overlap(world) <= MOST_OVERLAP);
}

static void packed_balls_are_ploughed_through(void **state) {
    shv_world *world = *state;
    enum { SIDE = 25, TICKS = 100 };
    const shv_body_id walker = add(world, crate(-26, 3, 0, 0));
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            add(world, ball(SHV_MODE_PUSHABLE, 10 * column + 5 * (row % 2), 8.661 * (row - 12), 5));
        }
    }
    for (int tick = 0; tick < TICKS; tick++) {
        STEP(world, {walker, .by = {4, 0}});
    }
    /* No body in a crowd goes over twice as fast as the walker, so squeezing out costs some way. */
    const double share = (body_of(world, walker).position.x + 26) / (4 * TICKS);
    assert_near(share, 1, 0.05);
}

static void head_for_the_origin(const shv_world *world, shv_wish *wishes) {
    for (int i = 0; i < CROWD; i++) {
        const shv_vec2 at = body_of(world, wishes[i].body).position;
        const double share = 2 / hypot(at.x, at.y);
        wishes[i].by = (shv_vec2){-at.x * share, -at.y * share};
    }
}

/* Returns the ball that they stand round. */
static shv_body_id add_crowd(shv_world *world, shv_wish *wishes) {
    const shv_body_id hub = add(world, ball(SHV_MODE_SOLID, 0, 0, 20));
    Random random = {1};
    for (int i = 0; i < CROWD; i++) {
        const shv_vec2 out = shv_pose_at(0, 0, 137.508 * i).axis;
        const double far = 22 * sqrt(i + 5) + random_between(&random, -1, 1);
        wishes[i] =
            (shv_wish){.body = add(world, ball(SHV_MODE_PUSHABLE, far * out.x, far * out.y, 10))};
    }
    return hub;
}

static void a_crowd_gathers_and_comes_to_rest_without_a_shiver(void **state) {
    shv_world *world = *state;
    shv_wish wishes[CROWD];
    add_crowd(world, wishes);
    double shiver = 0;
    for (int tick = 0; tick < 1200; tick++) {
        head_for_the_origin(world, wishes);
        const shv_world_step_result result = step_cleanly(world, wishes, CROWD);
        shiver = fmax(shiver, tick < 1100 ? 0 : longest_move(&result));
    }
    assert_near(shiver, 0, STILL);
    /* Packed to 70%, the crowd would reach 170 from the middle. */
    for (int i = 0; i < CROWD; i++) {
        assert_vector(body_of(world, wishes[i].body).position, 0, 0, 180);
    }
}

/* Gathers a crowd, and then changes one thing after another that its neighbour lists rest on. */
static uint64_t hash_of_a_troubled_crowd(bool keeps_lists) {
    shv_world *world = shv_world_create(NULL);
    shv_world_set_broad_phase(world, keeps_lists);
    shv_wish wishes[CROWD];
    shv_body_id hub = add_crowd(world, wishes);
    uint64_t hash = 0;
    for (int tick = 0; tick < 300; tick++) {
        head_for_the_origin(world, wishes);
        if (tick == 200) {
            assert_int_equal(shv_body_remove(world, hub), SHV_OK);
        } else if (tick == 201) {
            hub = add(world, ball(SHV_MODE_SOLID, 0, 0, 12));
        } else if (tick == 240) {
            const shv_body wider = ball(SHV_MODE_SOLID, 0, 0, 30);
            assert_int_equal(shv_body_set(world, hub, &wider), SHV_OK);
        } else if (tick % 20 == 10) {
            wishes[CROWD - 1].by = (shv_vec2){4, 0};
        }
        const size_t idle = tick % 20 == 15 ? CROWD / 2 : 0;
        const shv_world_step_result result = shv_world_step(world, wishes + idle, CROWD - idle);
        hash = 31 * hash + digest_step(&result);
    }
    shv_world_destroy(world);
    return hash;
}

static void kept_neighbour_lists_change_no_bit(void **state) {
    (void)state;
    assert_int_equal(hash_of_a_troubled_crowd(true), hash_of_a_troubled_crowd(false));
}

static void a_jam_is_still_and_does_not_spring_back(void **state) {
    shv_world *world = *state;
    add_room(world, 300, 110);
    const shv_body_id blade = add(world, block(SHV_MODE_PUSHABLE, -270, 0, 40, 220));
    Random random = {2};
    for (int column = 0; column < 20; column++) {
        for (int row = 0; row < 9; row++) {
            const double y = 24 * row - 96 + random_between(&random, -1.5, 1.5);
            add(world, ball(SHV_MODE_PUSHABLE, 24 * column - 200, y, 10));
        }
    }
    double shiver = 0;
    for (int tick = 0; tick < 400; tick++) {
        const shv_world_step_result result = STEP(world, {blade, .by = {4, 0}});
        shiver = fmax(shiver, tick < 350 ? 0 : longest_move(&result));
    }
    assert_near(shiver, 0, STILL);
    /* Packed to 75%, the balls would take up 343 of the room's length. */
    const double jammed_at = body_of(world, blade).position.x;
    assert_true(jammed_at > 300 - 343 - 20);
    for (int tick = 1; tick <= 10; tick++) {
        assert_int_equal(STEP(world, {blade, .by = {-4, 0}}).moved_count, 1);
        assert_stands(world, blade, jammed_at - 4 * tick, 0);
    }
}

static void what_rests_is_not_asked_about(void **state) {
    shv_world *world = *state;
    for (int row = 0; row < 20; row++) {
        for (int column = 0; column < 20; column++) {
            add(world, crate(40 * column, 40 * row, 0, 0));
        }
    }
    const shv_body_id walker = add(world, crate(-500, 0, 0, 0));
    step_idly(world);
    assert_in_range(STEP(world, {walker, .by = {3, 0}}).queries, 0, 10);
}

static void a_holder_wades_through_a_crowd_with_its_load(void **state) {
    enum { SIDE = 15, CRATES = SIDE * SIDE };
    shv_world *world = *state;
    const shv_body_id holder = add(world, crate(-21, 0, 0, 0));
    const shv_body_id load = add(world, crate(-21, 45, 1, 0));
    for (int i = 0; i < CRATES; i++) {
        const int row = i / SIDE - SIDE / 2;
        add(world, ball(SHV_MODE_PUSHABLE, 10 + 20 * (i % SIDE) + 0.1 * row * row, 20 * row, 10));
    }
    for (int tick = 0; tick < 40; tick++) {
        STEP(world, {holder, .by = {8, 0}, .holds = load});
    }
    const shv_vec2 end = body_of(world, holder).position;
    assert_vector(end, 139, 0, 8);
    assert_stands(world, load, end.x, end.y + 45);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_holder_wades_through_a_crowd_with_its_load),
        WORLD_TEST(a_heap_on_one_spot_clears_over_several_ticks),
        WORLD_TEST(a_hopeless_room_is_reported_and_rests_until_it_is_opened),
        WORLD_TEST(packed_balls_are_ploughed_through),
        WORLD_TEST(a_crowd_gathers_and_comes_to_rest_without_a_shiver),
        cmocka_unit_test(kept_neighbour_lists_change_no_bit),
        WORLD_TEST(a_jam_is_still_and_does_not_spring_back),
        WORLD_TEST(what_rests_is_not_asked_about),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
