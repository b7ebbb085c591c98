/* The same wishes give the same bits. */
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_broad_phase_changes_no_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
