/* The calls beside the step: the dry run, the walk over all bodies, and the move of one body. */
#include "step/digest.h"
#include "step/room.h"
#include "step/scene.h"
#include "support/shapes.h"

static void a_try_tells_what_a_step_would_do(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id load = add(world, crate(40, 0, 0, 0));
    const shv_body_id wall = add(world, thin_wall(63, -100, 63, 100));
    const shv_body_id ghost = add(world, square(SHV_MODE_GHOST, 0, 41));
    const shv_wish wish = {walker, .by = {8, 2}};
    const shv_world_step_result tried = shv_world_try(world, &wish);
    assert_int_equal(tried.status, SHV_OK);
    assert_vector(tried.outcomes[0].position, 3, 2, 1e-6);
    assert_int_equal(tried.moved_count, 2);
    assert_int_equal(tried.event_count, 2);
    assert_vector(hit_normal(&tried, wall, load), -1, 0, 1e-9);
    assert_stands(world, walker, 0, 0);
    assert_stands(world, load, 40, 0);
    const shv_world_step_result made = step_cleanly(world, &wish, 1);
    assert_stands(world, walker, 3, 2);
    assert_int_equal(count_events(&made, SHV_EVENT_ENTER, ghost, walker), 1);
}

static void belts_and_overlaps_stand_still_in_a_try(void **state) {
    shv_world *world = *state;
    shv_body belt = block(SHV_MODE_GHOST, 0, 0, 900, 900);
    belt.belt = (shv_vec2){0, 5};
    add(world, belt);
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    add(world, crate(200, 0, 0, 0));
    add(world, crate(210, 0, 0, 0));
    const shv_world_step_result tried = shv_world_try(world, &(shv_wish){walker, .by = {4, 0}});
    assert_vector(tried.outcomes[0].position, 4, 0, 0);
    assert_int_equal(tried.moved_count, 1);
    assert_int_equal(tried.event_count, 0);
}

static void tries_change_no_later_step(void **state) {
    (void)state;
    static Room room;
    static Room twin;
    for (uint64_t seed = 0; seed < 4; seed++) {
        room_open(&room, seed, NULL);
        room_open(&twin, seed, NULL);
        for (size_t tick = 0; tick < 150; tick++) {
            assert_int_equal(room_tick(&twin), room_tick(&room));
            const Actor *actor = &twin.actors[tick % (size_t)twin.actor_count];
            if (actor->is_present && actor->moves) {
                assert_non_null(shv_world_try(twin.world, &actor->wish).outcomes);
            }
        }
        room_close(&room);
        room_close(&twin);
    }
}

static void bodies_are_walked_by_rising_index_and_may_be_removed_on_the_way(void **state) {
    shv_world *world = *state;
    assert_false(shv_world_next_body(world, &(shv_body_id){0}));
    shv_body_id ids[6];
    for (int i = 0; i < 6; i++) {
        ids[i] = add(world, square((shv_mode)(i % 4), 100 * i, 0));
    }
    assert_int_equal(shv_body_remove(world, ids[1]), SHV_OK);
    ids[1] = add(world, crate(0, 100, 0, 0));
    assert_int_equal(shv_body_remove(world, ids[3]), SHV_OK);
    const int wanted[] = {0, 1, 2, 4, 5};
    shv_body_id id = {0};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        assert_true(shv_world_next_body(world, &id));
        assert_true(same_id(id, ids[wanted[i]]));
        assert_int_equal(shv_body_remove(world, id), SHV_OK);
    }
    assert_false(shv_world_next_body(world, &id));
    assert_false(shv_world_next_body(world, &(shv_body_id){0}));
}

enum { YARD_SHAPES = 16 };

/* Returns a weightless walker, among shapes of which some are fixed and some are heavy. */
static shv_body_id add_yard(shv_world *world, const shv_shape *shapes) {
    add_room(world, 180, 180);
    for (int i = 0; i < YARD_SHAPES; i++) {
        const int row = i / 4;
        add(world, (shv_body){shapes[i],
                              {90 * (i % 4) - 135, 90 * row - 135},
                              25 * i,
                              i % 7 ? SHV_MODE_PUSHABLE : SHV_MODE_SOLID,
                              .weight = i % 3});
    }
    return add(world, block(SHV_MODE_PUSHABLE, 0, 0, 40, 30));
}

static void one_walker_alone_gives_the_bits_of_a_move(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        Random random = {seed};
        shv_shape shapes[YARD_SHAPES];
        for (int i = 0; i < YARD_SHAPES; i++) {
            shapes[i] = random_shape(&random, 15);
        }
        shv_world *stepped = shv_world_create(NULL);
        shv_world *moved = shv_world_create(NULL);
        const shv_body_id walker = add_yard(stepped, shapes);
        add_yard(moved, shapes);
        shv_move move = {0};
        for (int tick = 0; tick < 400; tick++) {
            if (tick % 20 == 0) {
                move.by = random_pose(&random, 12).position;
                move.turn = tick % 60 ? 0 : 3;
            }
            STEP(stepped, {walker, move.by, .turn = move.turn});
            assert_int_equal(shv_world_move(moved, walker, &move).status, SHV_OK);
            if (digest_bodies(stepped) != digest_bodies(moved)) {
                fail_msg("Seed %d differs at tick %d", (int)seed, tick);
            }
        }
        shv_world_destroy(stepped);
        shv_world_destroy(moved);
        for (int i = 0; i < YARD_SHAPES; i++) {
            shv_shape_destroy(&shapes[i]);
        }
    }
}

static void a_move_ignores_the_movers_own_weight(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 50, 0));
    add(world, crate(40, 0, 3, 0));
    assert_vector(shv_world_move(world, walker, &(shv_move){.by = {8, 0}}).position, 2, 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_try_tells_what_a_step_would_do),
        WORLD_TEST(belts_and_overlaps_stand_still_in_a_try),
        WORLD_TEST(tries_change_no_later_step),
        WORLD_TEST(bodies_are_walked_by_rising_index_and_may_be_removed_on_the_way),
        WORLD_TEST(one_walker_alone_gives_the_bits_of_a_move),
        WORLD_TEST(a_move_ignores_the_movers_own_weight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
