#include "support/plan.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t read_count(const char *program, const char *text) {
    if (text[0] == '\0' || text[strspn(text, "0123456789")] != '\0') {
        (void)fprintf(stderr,
                      "Usage: %s [TICKS [FIRST_SEED [PATTERN]]], or %s pin KIND SEED TICK\n",
                      program, program);
        exit(EXIT_FAILURE);
    }
    return strtoull(text, NULL, 10);
}

Plan plan_read(int argc, char **argv, long usual_ticks) {
    const char *program = argv[0];
    if (argc == 5 && strcmp(argv[1], "pin") == 0) {
        return (Plan){program, .first_seed = read_count(program, argv[3]), .pinned_kind = argv[2],
                      .pinned_tick = (int)read_count(program, argv[4])};
    }
    return (Plan){program, .ticks = argc > 1 ? (long)read_count(program, argv[1]) : usual_ticks,
                  .first_seed = argc > 2 ? read_count(program, argv[2]) : 0,
                  .pattern = argc > 3 ? argv[3] : "*"};
}

void plan_offer_pin(const Plan *plan, const char *kind, uint64_t seed, int tick) {
    (void)fprintf(stderr, "  To keep it as a hard room: %s pin %s %" PRIu64 " %d\n", plan->program,
                  kind, seed, tick);
}
