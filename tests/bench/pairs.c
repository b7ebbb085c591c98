/* The pair queries: each row gives the same pairs to several libraries, in turns. */
#include "bench/bench.h"
#include "bench/engine.h"
#include "support/oracle.h"
#include "support/shapes.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_ENGINES = 4 };

/* This many shapes make just over PAIR_COUNT different pairs. */
enum { POOL_SIZE = 64 };

typedef struct Row {
    const char *name;
    void (*make_shapes)(Random *random, BenchPair *pair);
    bool pooled; /* the pairs draw on POOL_SIZE shapes, which fit the cache, and not on their own */
    bool is_cast;      /* A starts clear of B, and moves toward it */
    int oracle_stride; /* the oracle is too slow for every pair of the largest polygons */
    const Engine *engines[MAX_ENGINES];
} Row;

/* One library's part in a row. */
typedef struct Entry {
    const Engine *engine;
    void *prepared;
    BenchAnswer answers[PAIR_COUNT];
    double nanoseconds; /* a query, in the best pass */
    int inexact, off;   /* answers wrong by over 1e-9, and by over 1%, of the shapes' size */
} Entry;

typedef struct Timing {
    double nanoseconds[MAX_ENGINES];
    bool spoiled;
} Timing;

static shv_shape small_polygon(Random *random) {
    return random_convex_polygon(random, 3 + random_below(random, 6), 1);
}

static void make_small(Random *random, BenchPair *pair) {
    pair->a = small_polygon(random);
    pair->b = small_polygon(random);
}

static void make_ray(Random *random, BenchPair *pair) {
    pair->a = shv_circle(0);
    pair->b = small_polygon(random);
}

static void make_32(Random *random, BenchPair *pair) {
    pair->a = random_convex_polygon(random, 32, 1);
    pair->b = random_convex_polygon(random, 32, 1);
}

static void make_1024(Random *random, BenchPair *pair) {
    pair->a = random_convex_polygon(random, 1024, 1);
    pair->b = random_convex_polygon(random, 1024, 1);
}

static shv_shape round_shape(Random *random) {
    return random_below(random, 2) ? random_circle(random, 1) : random_capsule(random, 1);
}

static void make_round(Random *random, BenchPair *pair) {
    pair->a = random_below(random, 2) ? small_polygon(random) : round_shape(random);
    pair->b = round_shape(random);
}

static shv_shape star_of_four_parts(Random *random) {
    for (;;) {
        shv_shape star = random_star_polygon(random, 10, 1);
        if (shv_shape_part_count(&star) == 4) {
            return star;
        }
        shv_shape_destroy(&star);
    }
}

static void make_concave(Random *random, BenchPair *pair) {
    pair->a = star_of_four_parts(random);
    pair->b = star_of_four_parts(random);
}

/* Its corners are the farthest points in many directions. The builder drops the repeats. */
static void replace_by_hull(shv_shape *shape) {
    enum { DIRECTIONS = 720 };
    shv_vec2 corners[DIRECTIONS];
    for (int i = 0; i < DIRECTIONS; i++) {
        corners[i] = shv_shape_support(shape, shv_pose_at(0, 0, 0),
                                       shv_pose_at(0, 0, 360.0 * i / DIRECTIONS).axis);
    }
    shv_shape_destroy(shape);
    *shape = shv_polygon_create(corners, DIRECTIONS, NULL).shape;
}

static void make_hulls(Random *random, BenchPair *pair) {
    make_concave(random, pair);
    replace_by_hull(&pair->a);
    replace_by_hull(&pair->b);
}

/* The oracle knows only the parts' depths. So this asks that the vector leaves the shapes touching,
 * and is no shorter than the deepest of those. */
static double concave_error_of(const BenchPair *pair, shv_vec2 vector, double truth) {
    shv_pose parted = pair->pose_b;
    parted.position = (shv_vec2){parted.position.x + vector.x, parted.position.y + vector.y};
    return fmax(fabs(oracle_distance(&pair->a, pair->pose_a, &pair->b, parted)),
                -truth - hypot(vector.x, vector.y));
}

/* A vector is right if it is as long as the depth, and the shapes overlap by that along it. */
static double error_of(const BenchPair *pair, BenchAnswer answer, double truth) {
    const double depth = hypot(answer.vector.x, answer.vector.y);
    if (!answer.hit || depth == 0) {
        return isnan(truth) ? 0 : answer.hit ? fabs(truth) : fmax(-truth, 0);
    }
    if (shv_shape_part_count(&pair->a) > 1 || shv_shape_part_count(&pair->b) > 1) {
        return concave_error_of(pair, answer.vector, truth);
    }
    const shv_vec2 normal = {answer.vector.x / depth, answer.vector.y / depth};
    const double gap = oracle_gap_along(&pair->a, pair->pose_a, &pair->b, pair->pose_b, normal);
    return fmax(fabs(depth + gap), fabs(depth + truth)); /* fmax passes over a NaN */
}

static double distance_after(const BenchPair *pair, shv_vec2 way, double share) {
    shv_pose moved = pair->pose_a;
    moved.position = (shv_vec2){moved.position.x + way.x * share, moved.position.y + way.y * share};
    return oracle_distance(&pair->a, moved, &pair->b, pair->pose_b);
}

/* A hit must leave the shapes touching, and not on their way out of each other. A miss must keep
 * them apart: their distance has one valley along the way, which a ternary search finds. */
static double cast_error_of(const BenchPair *pair, BenchAnswer answer) {
    if (answer.hit) {
        return fmax(fabs(distance_after(pair, answer.vector, 1)),
                    -distance_after(pair, answer.vector, 0.999));
    }
    double start = 0;
    double end = 1;
    while (end - start > 1e-6) {
        const double third = (end - start) / 3;
        if (distance_after(pair, pair->motion, start + third) <
            distance_after(pair, pair->motion, end - third)) {
            end -= third;
        } else {
            start += third;
        }
    }
    return fmax(-distance_after(pair, pair->motion, start), 0);
}

/* Returns how many pairs hit. */
static int check_answers(const Row *row, const BenchPair *pairs, Entry *entries, int count) {
    int hits = 0;
    for (int i = 0; i < PAIR_COUNT; i++) {
        const BenchPair *pair = &pairs[i];
        const double truth = i % row->oracle_stride == 0
                                 ? oracle_distance(&pair->a, pair->pose_a, &pair->b, pair->pose_b)
                                 : NAN;
        const double size = fmax(oracle_size(&pair->a), oracle_size(&pair->b));
        for (int j = 0; j < count; j++) {
            const BenchAnswer answer = entries[j].answers[i];
            const double error =
                (row->is_cast ? cast_error_of(pair, answer) : error_of(pair, answer, truth)) / size;
            entries[j].inexact += !(error <= 1e-9);
            entries[j].off += !(error <= 0.01);
        }
        hits += entries[0].answers[i].hit;
    }
    return hits;
}

static void time_in_turns(Entry *entries, int count, double seconds) {
    for (const double end = bench_now() + seconds; bench_now() < end;) {
        for (Entry *entry = entries; entry < entries + count; entry++) {
            entry->engine->answer(entry->prepared, entry->answers); /* warms the caches */
            const double start = bench_now();
            entry->engine->answer(entry->prepared, entry->answers);
            entry->nanoseconds = fmin(entry->nanoseconds, (bench_now() - start) * 1e9 / PAIR_COUNT);
        }
    }
}

static bool is_ours(const Engine *engine) {
    return engine == &engine_shove_auto || engine == &engine_shove_gjk ||
           engine == &engine_shove_ray || engine == &engine_shove_cast;
}

static int owning_pairs(const Row *row) { return row->pooled ? POOL_SIZE / 2 : PAIR_COUNT; }

static shv_shape pooled_shape(const BenchPair *owners, int index) {
    return index % 2 ? owners[index / 2].b : owners[index / 2].a;
}

static void make_pairs(const Row *row, BenchPair *pairs) {
    Random random = {1};
    for (int i = 0; i < PAIR_COUNT; i++) {
        if (i < owning_pairs(row)) {
            row->make_shapes(&random, &pairs[i]);
        } else {
            pairs[i].a = pooled_shape(pairs, i % POOL_SIZE);
            pairs[i].b = pooled_shape(pairs, (i + 2 + i / POOL_SIZE) % POOL_SIZE);
        }
        pairs[i].pose_a = random_pose(&random, 1);
        pairs[i].pose_b = random_pose(&random, 1);
        if (row->is_cast) {
            const shv_vec2 out = random_pose(&random, 1).axis;
            pairs[i].pose_a.position = (shv_vec2){5 * out.x, 5 * out.y};
            pairs[i].motion = (shv_vec2){-8 * out.x, -8 * out.y};
        }
    }
}

static Timing run_row(const Row *row, double seconds) {
    static BenchPair pairs[PAIR_COUNT];
    static Entry entries[MAX_ENGINES];
    make_pairs(row, pairs);
    int count = 0;
    for (; count < MAX_ENGINES && row->engines[count]; count++) {
        const Engine *engine = row->engines[count];
        entries[count] = (Entry){engine, engine->prepare(pairs), .nanoseconds = INFINITY};
        if (!entries[count].prepared) {
            abort();
        }
    }
    time_in_turns(entries, count, seconds);

    const int hits = check_answers(row, pairs, entries, count);
    printf("%s, %d%% %s\n", row->name, 100 * hits / PAIR_COUNT,
           row->is_cast ? "hitting" : "overlapping");
    Timing timing = {0};
    for (int i = 0; i < count; i++) {
        const Entry *entry = &entries[i];
        printf("  %-16s %8.1f ns %8d %8d\n", entry->engine->name, entry->nanoseconds,
               entry->inexact, entry->off);
        timing.nanoseconds[i] = entry->nanoseconds;
        /* A peer that is mostly wrong has been wired up wrongly. */
        timing.spoiled |= is_ours(entry->engine) ? entry->inexact > 0 : entry->off > PAIR_COUNT / 2;
        entry->engine->release(entry->prepared);
    }
    for (int i = 0; i < owning_pairs(row); i++) {
        shv_shape_destroy(&pairs[i].a);
        shv_shape_destroy(&pairs[i].b);
    }
    return timing;
}

/* `ours` and `peer` are places in the row's list of engines. */
static Target speed_target(const char *name, Timing timing, int ours, int peer, const char *unit,
                           double bound) {
    const double ratio = timing.nanoseconds[peer] / timing.nanoseconds[ours];
    return (Target){name, ratio, unit, TARGET_AT_LEAST, bound, timing.spoiled};
}

static Target growth_target(const char *name, Timing of_1024, Timing of_32) {
    const double ratio = of_1024.nanoseconds[0] / of_32.nanoseconds[0];
    return (Target){name,           ratio, "times the cost of 32",
                    TARGET_AT_MOST, 5,     of_1024.spoiled || of_32.spoiled};
}

static void print_heading(void) {
    printf("\n%d pairs a row: time a query, and answers off by over 1e-9 and 1%% of the size\n\n",
           PAIR_COUNT);
}

void bench_concave(Bench *bench) {
    static const Row concave = {"Concave polygons of 4 parts", make_concave, false, false, 1,
                                {&engine_shove_auto}};
    static const Row hulls = {"Their convex hulls", make_hulls, false, false, 1,
                              {&engine_shove_auto}};
    print_heading();
    const Timing of_concave = run_row(&concave, bench->quick ? 0.6 : 3);
    const Timing of_hulls = run_row(&hulls, bench->quick ? 0.6 : 3);
    printf("The concave pairs cost %.1f times their hulls\n",
           of_concave.nanoseconds[0] / of_hulls.nanoseconds[0]);
    bench->has_wrong_answers |= of_concave.spoiled || of_hulls.spoiled;
}

void bench_pairs(Bench *bench) {
    enum { SMALL, ROUND, MEDIUM, LARGE, MEDIUM_POOLED, LARGE_POOLED, RAYS, CASTS, ROW_COUNT };
    static const Row rows[ROW_COUNT] = {
        {"Polygons of 3 to 8 points",
         make_small,
         false,
         false,
         1,
         {&engine_shove_auto, &engine_box2d, &engine_shove_gjk, &engine_chipmunk}},
        {"Circles and capsules",
         make_round,
         false,
         false,
         1,
         {&engine_shove_auto, &engine_chipmunk}},
        {"Polygons of 32 points", make_32, false, false, 1, {&engine_shove_gjk, &engine_chipmunk}},
        {"Polygons of 1,024 points", make_1024, false, false, 100, {&engine_shove_gjk}},
        {"64 polygons of 32 points",
         make_32,
         true,
         false,
         1,
         {&engine_shove_gjk, &engine_chipmunk}},
        {"64 polygons of 1,024 points", make_1024, true, false, 100, {&engine_shove_gjk}},
        {"Rays at polygons of 3 to 8 points",
         make_ray,
         false,
         true,
         1,
         {&engine_shove_ray, &engine_box2d_ray, &engine_chipmunk_ray}},
        {"Casts of polygons of 3 to 8 points",
         make_small,
         false,
         true,
         1,
         {&engine_shove_cast, &engine_box2d_cast}}};
    print_heading();
    Timing timings[ROW_COUNT];
    for (int i = 0; i < ROW_COUNT; i++) {
        timings[i] = run_row(&rows[i], bench->quick ? 1.2 : 6);
        bench->has_wrong_answers |= timings[i].spoiled;
    }
    /* This measures main memory more than the library, so it has no target. */
    printf("Among 4,000 polygons, 1,024 points cost %.1f times as much as 32\n",
           timings[LARGE].nanoseconds[0] / timings[MEDIUM].nanoseconds[0]);

    const char *chipmunk = "times as fast as Chipmunk";
    const Target targets[] = {
        speed_target("3 to 8 points, fastest method", timings[SMALL], 0, 1,
                     "times as fast as Box2D", 1.5),
        speed_target("3 to 8 points, GJK-EPA", timings[SMALL], 2, 3, chipmunk, 2),
        speed_target("32 points, GJK-EPA", timings[MEDIUM], 0, 1, chipmunk, 3),
        growth_target("1,024 points, among 64 polygons", timings[LARGE_POOLED],
                      timings[MEDIUM_POOLED]),
        speed_target("circles and capsules", timings[ROUND], 0, 1, chipmunk, 2)};
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        bench_add_target(bench, targets[i]);
    }
}
