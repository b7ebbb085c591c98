/* What every part of the benchmark shares: a clock, and the list of targets printed at the end. */
#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { BENCH_MAX_TARGETS = 16 };

typedef enum TargetSense { TARGET_AT_LEAST, TARGET_AT_MOST } TargetSense;

/* Printed as "met  NAME: 1.8 UNIT (at least 1.5)". The strings must outlive the run. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in printing order; there are few */
typedef struct Target {
    const char *name;
    double value;
    const char *unit;
    TargetSense sense;
    double bound;
    bool spoiled; /* the answers were wrong, so the target is missed whatever the value */
} Target;

typedef struct Bench {
    bool quick;
    Target targets[BENCH_MAX_TARGETS];
    int target_count;
} Bench;

/* Seconds of processor time that this thread has used, so that other programs count for little. */
double bench_now(void);

void bench_add_target(Bench *bench, Target target);

void bench_pairs(Bench *bench);
void bench_plough(Bench *bench);

#ifdef __cplusplus
}
#endif

#endif
