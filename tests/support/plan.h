/* The command line of a random walk: `[TICKS [FIRST_SEED [PATTERN]]]` walks in the tests that match
 * a pattern, and `pin KIND SEED TICK` keeps one tick as a hard room. */
#ifndef TESTS_PLAN_H
#define TESTS_PLAN_H

#include <stdint.h>

typedef struct Plan {
    const char *program;
    long ticks;
    uint64_t first_seed;
    const char *pattern;
    const char *pinned_kind; /* NULL unless a tick of the first seed is to be pinned */
    int pinned_tick;
} Plan;

Plan plan_read(int argc, char **argv, long usual_ticks);

/* Prints the command that pins a tick. */
void plan_offer_pin(const Plan *plan, const char *kind, uint64_t seed, int tick);

#endif
