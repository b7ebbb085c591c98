/* The random walk, judged at every tick. `world_walk TICKS [FIRST_SEED]` runs a longer one. */
#include "world/props.h"
#include "world/walk.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TICKS_PER_ROOM = 2000, USUAL_TICKS = 5 * TICKS_PER_ROOM };

typedef struct Plan {
    long ticks;
    uint64_t first_seed;
} Plan;

static void no_rule_is_broken(void **state) {
    const Plan *plan = *state;
    Faults faults = {0};
    long contacts = 0;
    long stuck = 0;
    for (long room = 0; room * TICKS_PER_ROOM < plan->ticks; room++) {
        const uint64_t seed = plan->first_seed + (uint64_t)room;
        Walk walk;
        walk_open(&walk, seed, NULL);
        Stage *stage = &walk.stage;
        stage->faults = faults;
        for (int tick = 0; tick < TICKS_PER_ROOM; tick++) {
            const long faults_before = faults_total(&stage->faults);
            const WalkMove next = walk_next(&walk);
            stage_move(stage, next.index, next.move);
            if (faults_total(&stage->faults) > faults_before) {
                print_error("A rule was broken with seed %" PRIu64 ", at tick %d\n", seed, tick);
            }
            contacts += (long)stage->last.contact_count;
            stuck += stage->last.status == SHV_STUCK;
        }
        faults = stage->faults;
        walk_close(&walk);
    }
    print_message("%ld ticks, %ld contacts: %ld overlaps (worst %.2g units), %ld escapes, "
                  "%ld freezes, %ld jumps, %ld cut short, %ld with no way out\n",
                  plan->ticks, contacts, faults.overlaps, faults.worst_overlap, faults.escapes,
                  faults.freezes, faults.jumps, faults.cut_short, stuck);
    assert_int_equal(faults_total(&faults), 0);
    assert_true(contacts > plan->ticks);
}

int main(int argc, char **argv) {
    Plan plan = {argc > 1 ? strtol(argv[1], NULL, 10) : USUAL_TICKS,
                 argc > 2 ? strtoull(argv[2], NULL, 10) : 0};
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(no_rule_is_broken, &plan)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
