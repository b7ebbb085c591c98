/* Rule 9 of docs/rules.md: the same moves give the same bits. */
#include "world/props.h"
#include "world/walk.h"

enum { ROOMS = 6, TICKS = 1000 };

static uint64_t hash_rooms(bool has_broad_phase) {
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < ROOMS; seed++) {
        Walk walk;
        walk_open(&walk, seed, NULL);
        assert_int_equal(shv_world_set_broad_phase(walk.stage.world, has_broad_phase), SHV_OK);
        hash = 31 * hash + walk_hash(&walk, TICKS);
        walk_close(&walk);
    }
    return hash;
}

static void the_broad_phase_changes_no_bit(void **state) {
    (void)state;
    assert_int_equal(hash_rooms(true), hash_rooms(false));
}

static void putting_the_bodies_back_puts_the_world_back(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < ROOMS; seed++) {
        Walk walk;
        walk_open(&walk, seed, NULL);
        (void)walk_hash(&walk, TICKS / 2);
        const Walk earlier = walk;
        shv_body bodies[STAGE_CAPACITY];
        for (int i = 0; i < earlier.stage.count; i++) {
            bodies[i] = stage_body(&earlier.stage, i);
        }
        const uint64_t first_time = walk_hash(&walk, TICKS / 2);
        walk = earlier;
        for (int i = 0; i < earlier.stage.count; i++) {
            assert_int_equal(shv_body_set(walk.stage.world, walk.stage.ids[i], &bodies[i]), SHV_OK);
        }
        assert_int_equal(walk_hash(&walk, TICKS / 2), first_time);
        walk_close(&walk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_broad_phase_changes_no_bit),
        cmocka_unit_test(putting_the_bodies_back_puts_the_world_back),
    };
    return run_by_each_driver(tests);
}
