/* The same wishes give the same bits. */
#include "step/digest.h"
#include "step/room.h"
#include "step/scene.h"

enum { ROOMS = 5, TICKS = 150 };

static uint64_t hash_rooms(bool has_broad_phase) {
    static Room room;
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < ROOMS; seed++) {
        room_open(&room, seed, NULL);
        assert_int_equal(shv_world_set_broad_phase(room.world, has_broad_phase), SHV_OK);
        for (int tick = 0; tick < TICKS; tick++) {
            hash = 31 * hash + room_tick(&room);
        }
        room_close(&room);
    }
    return hash;
}

static void the_broad_phase_changes_no_bit(void **state) {
    (void)state;
    assert_int_equal(hash_rooms(true), hash_rooms(false));
}

/* Rows of balls press toward their middles, and so stand still. Then some stop wishing, and at last
 * the rows dash at each other. Lists of neighbours that were kept serve neither change. */
static uint64_t hash_jam(bool has_broad_phase) {
    enum { SIDE = 8, FIRST_IDLE_TICK = 3, FIRST_DASHING_TICK = 6, JAM_TICKS = 9 };
    shv_world *world = shv_world_create(NULL);
    assert_int_equal(shv_world_set_broad_phase(world, has_broad_phase), SHV_OK);
    shv_body_id ids[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int row = i / SIDE;
        ids[i] = add(world, ball(SHV_MODE_PUSHABLE, 20 * (i % SIDE), 30 * row, 10));
    }
    uint64_t hash = 0;
    for (int tick = 0; tick < JAM_TICKS; tick++) {
        shv_wish wishes[SIDE * SIDE];
        size_t count = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            const double dash = tick < FIRST_DASHING_TICK ? 0 : i / SIDE % 2 ? -8 : 8;
            const bool is_in_middle = i % SIDE == SIDE / 2 - 1 || i % SIDE == SIDE / 2;
            if (tick < FIRST_IDLE_TICK || !is_in_middle) {
                wishes[count++] = (shv_wish){ids[i], .by = {i % SIDE < SIDE / 2 ? 1 : -1, dash}};
            }
        }
        const shv_world_step_result result = shv_world_step(world, wishes, count);
        assert_int_equal(result.status, SHV_OK);
        hash = 31 * hash + digest_step(&result);
    }
    shv_world_destroy(world);
    return hash;
}

static void kept_neighbours_change_no_bit(void **state) {
    (void)state;
    assert_int_equal(hash_jam(true), hash_jam(false));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_broad_phase_changes_no_bit),
        cmocka_unit_test(kept_neighbours_change_no_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
