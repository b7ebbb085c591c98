/* A step that runs out of memory changes nothing, and a steady one asks for none. */
#include "step/digest.h"
#include "step/room.h"
#include "step/scene.h"

#include <stdlib.h>

typedef struct Budget {
    long asked;
    long refused_at; /* the value of `asked` at which one request fails, or 0 for none */
    size_t bytes_out;
} Budget;

static void *lend(void *context, size_t size) {
    Budget *budget = context;
    if (++budget->asked == budget->refused_at) {
        return NULL;
    }
    budget->bytes_out += size;
    return malloc(size);
}

static void take_back(void *context, void *block, size_t size) {
    Budget *budget = context;
    budget->bytes_out -= size;
    free(block);
}

/* Plays a room in which the steps' request number `refused` fails, and that step is made again.
 * Stores a hash of the whole run, and returns whether the steps made so many requests. */
static bool play_with_refusal(uint64_t seed, int ticks, long refused, uint64_t *hash) {
    static Room room;
    Budget budget = {0};
    room_open(&room, seed, &(shv_allocator){lend, take_back, &budget});
    long left = refused;
    *hash = 0;
    for (int tick = 0; tick < ticks; tick++) {
        room_plan(&room);
        const uint64_t before = digest_bodies(room.world);
        budget.asked = 0;
        budget.refused_at = left;
        shv_world_step_result result = shv_world_step(room.world, room.wishes, room.wish_count);
        left -= budget.asked;
        budget.refused_at = 0;
        if (result.status == SHV_OUT_OF_MEMORY) {
            assert_int_equal(digest_bodies(room.world), before);
            result = shv_world_step(room.world, room.wishes, room.wish_count);
        }
        *hash = 31 * *hash + (digest_step(&result) ^ digest_bodies(room.world));
        room_follow(&room, &result);
    }
    room_close(&room);
    assert_int_equal(budget.bytes_out, 0);
    return left <= 0;
}

static void refuse_each_request(uint64_t seed, int ticks) {
    uint64_t wanted = 0;
    uint64_t hash = 0;
    (void)play_with_refusal(seed, ticks, 0, &wanted);
    long refused = 1;
    for (; play_with_refusal(seed, ticks, refused, &hash); refused++) {
        if (hash != wanted) {
            fail_msg("The refusal of request %ld changed a later step", refused);
        }
    }
    assert_true(refused > 1);
}

static void any_allocation_may_fail_among_machines(void **state) {
    (void)state;
    refuse_each_request(0, 20);
}

static void any_allocation_may_fail_in_a_crowd(void **state) {
    (void)state;
    refuse_each_request(3, 4);
}

/* A queue presses into a dead end on a belt, while a piston and a ghost go to and fro. */
static void step_steadily(int walkers) {
    enum { MOST_WALKERS = 120, PERIOD = 20 };
    Budget budget = {0};
    shv_world *world = shv_world_create(&(shv_allocator){lend, take_back, &budget});
    shv_wish wishes[2 + MOST_WALKERS] = {{.body = add(world, square(SHV_MODE_SOLID, 200, 0))},
                                         {.body = add(world, square(SHV_MODE_GHOST, 50, 0))}};
    size_t count = 2;
    add(world, crate(240, 0, 0, 0));
    add_room(world, 20, 40 * MOST_WALKERS);
    shv_body belt = block(SHV_MODE_GHOST, 0, 0, 40, 400);
    belt.belt = (shv_vec2){1, 0};
    add(world, belt);
    add(world, thin_wall(-20, -20, 20, -20));
    for (int i = 0; i < walkers; i++) {
        wishes[count++] = (shv_wish){add(world, crate(0, 40 * i, i % 3, 0)), .by = {1, -2}};
    }
    for (int tick = 0; tick < 10 * PERIOD; tick++) {
        budget.asked = tick == 3 * PERIOD ? 0 : budget.asked;
        wishes[0].by.x = tick % PERIOD < PERIOD / 2 ? 3 : -3;
        wishes[1].by.x = -wishes[0].by.x;
        assert_true(step_cleanly(world, wishes, count).event_count >= count - 2);
    }
    assert_int_equal(budget.asked, 0);
    shv_world_destroy(world);
    assert_int_equal(budget.bytes_out, 0);
}

static void a_steady_step_allocates_nothing(void **state) {
    (void)state;
    step_steadily(6);
}

static void a_steady_crowd_allocates_nothing(void **state) {
    (void)state;
    step_steadily(120);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_may_fail_among_machines),
        cmocka_unit_test(any_allocation_may_fail_in_a_crowd),
        cmocka_unit_test(a_steady_step_allocates_nothing),
        cmocka_unit_test(a_steady_crowd_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
