/* What every part of the benchmark shares: a clock, and the list of targets printed at the end. */
#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include "shove/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { BENCH_MAX_TARGETS = 64 };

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
    bool alone; /* worlds are played only by the step, and not by what it is compared with */
    bool has_wrong_answers;
    double plough_tick; /* 0 until it has been measured */
    Target targets[BENCH_MAX_TARGETS];
    int target_count;
} Bench;

/* Seconds of processor time that this thread has used, so that other programs count for little. */
double bench_now(void);

void bench_add_target(Bench *bench, Target target);

/* Zeroed memory. This and bench_require end the program on a failure. */
void *bench_allocate(int count, size_t size);
void bench_require(shv_status status);

/* The seconds of a mean tick of the plough, by which pile-ups are judged. */
double bench_plough_tick(Bench *bench);

/* The groups of rows. */
void bench_pairs(Bench *bench);
void bench_concave(Bench *bench);
void bench_plough(Bench *bench);
void bench_games(Bench *bench);
void bench_jam(Bench *bench);
void bench_spawn(Bench *bench);
void bench_cramped(Bench *bench);
void bench_balls(Bench *bench);
void bench_stacks(Bench *bench);
void bench_world_casts(Bench *bench);
void bench_saving(Bench *bench);
void bench_recording(Bench *bench);

#ifdef __cplusplus
}
#endif

#endif
