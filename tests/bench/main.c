/* Times libshove beside Chipmunk and Box2D. Exits with 1 only if an answer was wrong. */
#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

double bench_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void bench_add_target(Bench *bench, Target target) {
    if (bench->target_count == BENCH_MAX_TARGETS) {
        abort();
    }
    bench->targets[bench->target_count++] = target;
}

static void print_target(Target target) {
    const bool at_least = target.sense == TARGET_AT_LEAST;
    const bool reached = at_least ? target.value >= target.bound : target.value <= target.bound;
    printf("%-6s %s: %.2f %s (%s %g)%s\n", reached && !target.spoiled ? "met" : "MISSED",
           target.name, target.value, target.unit, at_least ? "at least" : "at most", target.bound,
           target.spoiled ? ", with wrong answers" : "");
}

int main(int argc, char **argv) {
    Bench bench = {.quick = argc == 2 && strcmp(argv[1], "--quick") == 0};
    if (argc > 1 && !bench.quick) {
        (void)fputs("Usage: shove_bench [--quick]\n", stderr);
        return 2;
    }
    bench_pairs(&bench);
    bench_plough(&bench);

    bool spoiled = false;
    putchar('\n');
    for (int i = 0; i < bench.target_count; i++) {
        print_target(bench.targets[i]);
        spoiled = spoiled || bench.targets[i].spoiled;
    }
    return spoiled ? EXIT_FAILURE : EXIT_SUCCESS;
}
