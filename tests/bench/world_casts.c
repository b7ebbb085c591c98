/* Rays and discs through a field of 10,000 turned squares, packed or far apart. */
#include "bench/bench.h"
#include "bench/world_engine.h"
#include "support/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 100, QUERIES = 2000, PITCHES_TO_GO = 15, ENGINES = 3 };

static const WorldEngine *const engines[ENGINES] = {&world_shove, &world_chipmunk, &world_box2d};

typedef struct Shot {
    shv_vec2 from, motion;
} Shot;

typedef struct Range {
    const char *name;
    Layout layout;
    WorldRun *runs[ENGINES];
    Shot shots[QUERIES];
} Range;

/* Each shot starts between four squares. */
static void range_open(Range *range, double pitch) {
    Random random = {1};
    range->layout =
        (Layout){bench_allocate(SIDE * SIDE, sizeof(shv_body)), SIDE * SIDE, 1, .unit = 1};
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            range->layout.bodies[row * SIDE + column] =
                (shv_body){.shape = shv_box(1, 1),
                           .position = {pitch * column, pitch * row},
                           .angle = random_between(&random, 0, 360)};
        }
    }
    for (int i = 0; i < QUERIES; i++) {
        const shv_vec2 way = shv_pose_at(0, 0, random_between(&random, 0, 360)).axis;
        const int column = PITCHES_TO_GO + random_below(&random, SIDE - 2 * PITCHES_TO_GO);
        const int row = PITCHES_TO_GO + random_below(&random, SIDE - 2 * PITCHES_TO_GO);
        range->shots[i] = (Shot){{pitch * (column + 0.5), pitch * (row + 0.5)},
                                 {PITCHES_TO_GO * pitch * way.x, PITCHES_TO_GO * pitch * way.y}};
    }
    for (int engine = 0; engine < ENGINES; engine++) {
        range->runs[engine] = engines[engine]->open(&range->layout);
    }
}

static void range_close(Range *range) {
    for (int engine = 0; engine < ENGINES; engine++) {
        engines[engine]->close(range->runs[engine]);
    }
    free(range->layout.bodies);
}

/* By casting at every square that is near the line, with no broad phase. */
static double true_time(const Layout *layout, Shot shot, double radius) {
    const shv_shape disc = shv_circle(radius);
    const double length = hypot(shot.motion.x, shot.motion.y);
    double time = 1;
    for (int i = 0; i < layout->count; i++) {
        const shv_body *body = &layout->bodies[i];
        const shv_vec2 to = {body->position.x - shot.from.x, body->position.y - shot.from.y};
        if (fabs(to.x * shot.motion.y - to.y * shot.motion.x) <= (1 + radius) * length) {
            const shv_pose pose = shv_pose_at(body->position.x, body->position.y, body->angle);
            const shv_pose start = {shot.from, {1, 0}};
            time = fmin(time, shv_cast(&disc, start, shot.motion, &body->shape, pose).time);
        }
    }
    return time;
}

static void time_row(Bench *bench, const Range *range, double radius) {
    static double times[ENGINES][QUERIES];
    double best[ENGINES] = {INFINITY, INFINITY, INFINITY};
    for (int pass = 0; pass < (bench->quick ? 10 : 50) * ENGINES; pass++) {
        const int engine = pass % ENGINES;
        const double start = bench_now();
        for (int i = 0; i < QUERIES; i++) {
            const Shot shot = range->shots[i];
            times[engine][i] =
                engines[engine]->cast(range->runs[engine], shot.from, shot.motion, radius);
        }
        best[engine] = fmin(best[engine], bench_now() - start);
    }
    int wrong[ENGINES] = {0};
    for (int i = 0; i < QUERIES; i++) {
        const double expected = true_time(&range->layout, range->shots[i], radius);
        for (int engine = 0; engine < ENGINES; engine++) {
            wrong[engine] += !(fabs(times[engine][i] - expected) <= (engine == 0 ? 1e-9 : 1e-3));
        }
    }
    bench->has_wrong_answers |= wrong[0] > 0;
    printf("%-4s %-7s", radius > 0 ? "disc" : "ray", range->name);
    for (int engine = 0; engine < ENGINES; engine++) {
        if (!isnan(times[engine][0])) {
            printf(" %8.0f %6d", 1e9 * best[engine] / QUERIES, wrong[engine]);
        }
    }
    putchar('\n');
}

void bench_world_casts(Bench *bench) {
    static Range range;
    printf("\nThe first hit among %d squares: nanoseconds, and wrong answers of %d\n%12s",
           SIDE * SIDE, QUERIES, "");
    printf(" %15s %15s %15s\n", "shove", world_chipmunk.name, world_box2d.name);
    for (int is_sparse = 0; is_sparse < 2; is_sparse++) {
        range.name = is_sparse ? "sparse" : "dense";
        range_open(&range, is_sparse ? 8 : 2);
        time_row(bench, &range, 0);
        time_row(bench, &range, 0.25);
        range_close(&range);
    }
}
