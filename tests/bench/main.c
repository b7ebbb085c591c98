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

void bench_require(shv_status status) {
    if (status != SHV_OK) {
        (void)fprintf(stderr, "shove_bench: %s\n", shv_status_text(status));
        abort();
    }
}

void *bench_allocate(int count, size_t size) {
    void *block = calloc((size_t)count, size);
    bench_require(block ? SHV_OK : SHV_OUT_OF_MEMORY);
    return block;
}

void bench_add_target(Bench *bench, Target target) {
    if (bench->target_count == BENCH_MAX_TARGETS) {
        abort();
    }
    bench->targets[bench->target_count++] = target;
    bench->has_wrong_answers |= target.spoiled;
}

static void print_target(Target target) {
    const bool at_least = target.sense == TARGET_AT_LEAST;
    const bool reached = at_least ? target.value >= target.bound : target.value <= target.bound;
    printf("%-6s %s: %.2f %s (%s %g)%s\n", reached && !target.spoiled ? "met" : "MISSED",
           target.name, target.value, target.unit, at_least ? "at least" : "at most", target.bound,
           target.spoiled ? ", with wrong answers" : "");
}

typedef struct Group {
    const char *name;
    void (*run)(Bench *bench);
} Group;

static const Group groups[] = {
    {"pairs", bench_pairs},       {"concave", bench_concave}, {"plough", bench_plough},
    {"games", bench_games},       {"jam", bench_jam},         {"spawn", bench_spawn},
    {"cramped", bench_cramped},   {"balls", bench_balls},     {"stacks", bench_stacks},
    {"casts", bench_world_casts}, {"save", bench_saving},     {"record", bench_recording}};

enum { GROUP_COUNT = sizeof groups / sizeof *groups };

/* `chosen` gets a bit for each group that is named. */
static bool take_argument(const char *argument, Bench *bench, unsigned *chosen) {
    if (strcmp(argument, "--quick") == 0) {
        return bench->quick = true;
    }
    if (strcmp(argument, "--alone") == 0) {
        return bench->alone = true;
    }
    for (int i = 0; i < GROUP_COUNT; i++) {
        if (strcmp(argument, groups[i].name) == 0) {
            *chosen |= 1U << i;
            return true;
        }
    }
    return false;
}

static void print_usage(void) {
    (void)fputs("Usage: shove_bench [--quick] [--alone] [GROUP...]\nGroups:", stderr);
    for (int i = 0; i < GROUP_COUNT; i++) {
        (void)fprintf(stderr, " %s", groups[i].name);
    }
    (void)fputc('\n', stderr);
}

int main(int argc, char **argv) {
    Bench bench = {0};
    unsigned chosen = 0;
    for (int i = 1; i < argc; i++) {
        if (!take_argument(argv[i], &bench, &chosen)) {
            print_usage();
            return 2;
        }
    }
    for (int i = 0; i < GROUP_COUNT; i++) {
        if (chosen == 0 || (chosen & 1U << i)) {
            groups[i].run(&bench);
        }
    }

    putchar('\n');
    for (int i = 0; i < bench.target_count; i++) {
        print_target(bench.targets[i]);
    }
    return bench.has_wrong_answers ? EXIT_FAILURE : EXIT_SUCCESS;
}
