/* Plays the plough in each engine, in turn, and keeps the best of several runs. */
#include "bench/plough.h"

#include "bench/bench.h"
#include "support/oracle.h"
#include "support/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* The peers get time to put the field to sleep before the clock starts. */
enum { SETTLING_TICKS = 40, TICKS_BETWEEN_CHECKS = 10, SMALL_SIDE = 100, LARGE_SIDE = 317 };

typedef struct Entry {
    const PloughEngine *engine;
    double mean, worst; /* seconds a tick */
    double overlap;     /* in units, the worst seen */
    double covered;     /* the share of its way that the blade made */
    int side;
    int moving; /* crates, in the last ticks */
    PloughTally tally;
} Entry;

static Crate *new_crates(int count) {
    Crate *crates = malloc(sizeof *crates * (size_t)count);
    if (!crates) {
        abort();
    }
    return crates;
}

/* A crate's angle depends on its place, so that the blade meets the same crates in either field. */
static Field make_field(int side) {
    const Field field = {new_crates(side * side), side * side};
    for (int i = 0; i < field.count; i++) {
        const int column = i / side;
        const int row = i % side - side / 2;
        Random random = {(uint64_t)(column * 1000003 + row + LARGE_SIDE)};
        field.crates[i] = (Crate){{(column + 1) * PLOUGH_PITCH, (row + 0.5) * PLOUGH_PITCH},
                                  random_between(&random, 0, 90)};
    }
    return field;
}

static int compare_x(const void *first, const void *second) {
    const double a = ((const Crate *)first)->position.x;
    const double b = ((const Crate *)second)->position.x;
    return (a > b) - (a < b);
}

static shv_pose pose_of(Crate crate) {
    return shv_pose_at(crate.position.x, crate.position.y, crate.degrees);
}

static double worst_overlap(Crate *crates, int count, shv_vec2 blade_at) {
    const shv_shape box = shv_box(PLOUGH_CRATE, PLOUGH_CRATE);
    const shv_shape blade = shv_box(PLOUGH_BLADE_DEPTH, PLOUGH_BLADE_WIDTH);
    const double diagonal = PLOUGH_CRATE * sqrt(2);
    double worst = 0;
    qsort(crates, (size_t)count, sizeof *crates, compare_x);
    for (int i = 0; i < count; i++) {
        const shv_vec2 at = crates[i].position;
        if (fabs(at.x - blade_at.x) < diagonal) {
            worst = fmax(worst, -oracle_distance(&blade, (shv_pose){blade_at, {1, 0}}, &box,
                                                 pose_of(crates[i])));
        }
        for (int j = i + 1; j < count && crates[j].position.x - at.x < diagonal; j++) {
            const shv_vec2 apart = {crates[j].position.x - at.x, crates[j].position.y - at.y};
            if (apart.x * apart.x + apart.y * apart.y < diagonal * diagonal) {
                worst = fmax(worst,
                             -oracle_distance(&box, pose_of(crates[i]), &box, pose_of(crates[j])));
            }
        }
    }
    return worst;
}

/* Brings the field up to date, and judges the part of it where anything has moved. */
static void check(Entry *entry, const PloughRun *run, const Field *field) {
    shv_vec2 reach = {0, 0};
    entry->moving = 0;
    for (int i = 0; i < field->count; i++) {
        const shv_vec2 was = field->crates[i].position;
        const shv_vec2 at = field->crates[i].position = entry->engine->position(run, i);
        if (fabs(at.x - was.x) + fabs(at.y - was.y) > 1e-2) {
            entry->moving++;
            reach = (shv_vec2){fmax(reach.x, at.x), fmax(reach.y, fabs(at.y))};
        }
    }
    Crate *near = new_crates(field->count);
    int count = 0;
    for (int i = 0; i < field->count; i++) {
        const shv_vec2 at = field->crates[i].position;
        if (at.x < reach.x + PLOUGH_PITCH && fabs(at.y) < reach.y + PLOUGH_PITCH) {
            near[count++] = field->crates[i];
        }
    }
    entry->overlap =
        fmax(entry->overlap, worst_overlap(near, count, entry->engine->position(run, -1)));
    free(near);
}

static void play(Entry *entry, bool is_first) {
    const PloughEngine *engine = entry->engine;
    const Field field = make_field(entry->side);
    PloughRun *run = engine->open(&field);
    for (int tick = 0; tick < SETTLING_TICKS; tick++) {
        engine->tick(run, 0);
    }
    double total = 0;
    double worst = 0;
    for (int tick = 1; tick <= PLOUGH_TICKS; tick++) {
        const double start = bench_now();
        engine->tick(run, PLOUGH_STRIDE);
        const double took = bench_now() - start;
        total += took;
        worst = fmax(worst, took);
        if (is_first && tick % TICKS_BETWEEN_CHECKS == 0) {
            check(entry, run, &field);
        }
    }
    entry->mean = is_first ? total / PLOUGH_TICKS : fmin(entry->mean, total / PLOUGH_TICKS);
    entry->worst = is_first ? worst : fmin(entry->worst, worst);
    entry->covered = engine->position(run, -1).x / (PLOUGH_TICKS * PLOUGH_STRIDE);
    if (engine == &plough_shove) {
        entry->tally = plough_shove_tally(run);
    }
    engine->close(run);
    free(field.crates);
}

static bool broke_a_rule(const Entry *entry) {
    return entry->overlap > 1e-4 || entry->covered < 0.99 || entry->tally.ticks_cut_short > 0;
}

void bench_plough(Bench *bench) {
    enum { SMALL, CHIPMUNK, BOX2D, LARGE, QUICK_ENTRIES, ENTRIES = QUICK_ENTRIES + 1 };
    Entry entries[ENTRIES] = {{.engine = &plough_shove, .side = SMALL_SIDE},
                              {.engine = &plough_chipmunk, .side = SMALL_SIDE},
                              {.engine = &plough_box2d, .side = SMALL_SIDE},
                              {.engine = &plough_shove, .side = LARGE_SIDE},
                              {.engine = &plough_chipmunk, .side = LARGE_SIDE}};
    const int count = bench->quick ? QUICK_ENTRIES : ENTRIES;
    for (int round = 0; round < (bench->quick ? 2 : 5); round++) {
        for (int i = 0; i < count; i++) {
            play(&entries[i], round == 0);
        }
    }
    printf("\n%-10s %8s %9s %9s %14s %10s %7s\n", "The plough", "crates", "mean ms", "worst ms",
           "worst overlap", "blade made", "moving");
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        printf("%-10s %8d %9.3f %9.3f %13.2g%% %9.2f%% %7d\n", entry->engine->name,
               entry->side * entry->side, 1e3 * entry->mean, 1e3 * entry->worst,
               100 * entry->overlap / PLOUGH_CRATE, 100 * entry->covered, entry->moving);
    }
    const Entry *small = &entries[SMALL];
    const Entry *large = &entries[LARGE];
    bench_add_target(bench, (Target){"plough, 10,000 crates", entries[CHIPMUNK].mean / small->mean,
                                     "times as fast as Chipmunk", TARGET_AT_LEAST, 1,
                                     broke_a_rule(small)});
    bench_add_target(bench, (Target){"plough, 100,000 crates", large->mean / small->mean,
                                     "times the tick at 10,000", TARGET_AT_MOST, 1.5,
                                     broke_a_rule(large)});
    bench_add_target(bench, (Target){"plough, memory at 100,000",
                                     (double)large->tally.peak_bytes / (LARGE_SIDE * LARGE_SIDE),
                                     "bytes a crate", TARGET_AT_MOST, 400, false});
}
