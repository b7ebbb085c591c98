/* Heaps that must not hang a game. Only libshove plays them, since the peers let them overlap. */
#include "bench/trial.h"
#include "support/random.h"

#include <math.h>
#include <stdlib.h>

enum { CRATE = 40, WALLS = 4 };

static void walk_right(const Layout *now, int tick, Wishes *wishes) {
    (void)now;
    (void)tick;
    wishes->by[0] = (shv_vec2){4, 0};
}

static shv_body pushable(shv_shape shape, double x, double y) {
    return (shv_body){.shape = shape, .position = {x, y}, .mode = SHV_MODE_PUSHABLE};
}

static shv_body crate_at(double x, double y) { return pushable(shv_box(CRATE, CRATE), x, y); }

static Layout layout_with_far_player(int others) {
    return layout_with_player(crate_at(5000, 0), 1 + others, CRATE);
}

static Trial run_and_free(const Bench *bench, const Scene *scene) {
    Trial trial = {.scene = scene, .engine = &world_shove};
    trials_run(bench, &trial, 1);
    trials_print(&trial, 1);
    free(scene->layout.bodies);
    trial.scene = NULL;
    return trial;
}

static Target worst_tick_target(Bench *bench, const char *name, const Trial *trial) {
    return (Target){name,
                    trial->worst / bench_plough_tick(bench),
                    "mean ticks of the plough",
                    TARGET_AT_MOST,
                    10,
                    trial_overlapped(trial)};
}

/* A blade as wide as the box drives the crates into its far end, and goes on pressing. */
void bench_jam(Bench *bench) {
    enum { SIDE = 30, PITCH = 60, WIDTH = SIDE * PITCH };
    Layout layout = layout_with_player(pushable(shv_box(CRATE, WIDTH - 1), -CRATE / 2.0, 0),
                                       1 + SIDE * SIDE + WALLS, CRATE);
    Random random = {1};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int column = i / SIDE;
        shv_body crate = crate_at((column + 0.5) * PITCH, (i % SIDE + 0.5) * PITCH - WIDTH / 2.0);
        crate.angle = random_between(&random, 0, 90);
        layout.bodies[layout.count++] = crate;
    }
    layout_add_walls(&layout, (shv_rect){{-2 * CRATE, -WIDTH / 2.0}, {WIDTH, WIDTH / 2.0}});
    const Trial trial = run_and_free(
        bench, &(Scene){"900 crates jam in a closed box", layout, walk_right, .ticks = 250});
    bench_add_target(bench, worst_tick_target(bench, "jam of 900, worst tick", &trial));
}

void bench_spawn(Bench *bench) {
    enum { CRATES = 400 };
    Layout layout = layout_with_far_player(CRATES);
    for (int i = 0; i < CRATES; i++) {
        layout.bodies[layout.count++] = crate_at(0, 0);
    }
    const Trial trial =
        run_and_free(bench, &(Scene){"400 crates start on one spot", layout, walk_right,
                                     .ticks = 600, .starts_tangled = true});
    bench_add_target(bench, worst_tick_target(bench, "400 on one spot, worst tick", &trial));
}

/* The overlaps cannot be cleared, so they spoil nothing. Failing to report them does. */
void bench_cramped(Bench *bench) {
    enum { SIDE = 10, PITCH = 35 };
    Layout layout = layout_with_far_player(SIDE * SIDE + WALLS);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int column = i / SIDE;
        layout.bodies[layout.count++] = crate_at((column + 0.5) * PITCH, (i % SIDE + 0.5) * PITCH);
    }
    layout_add_walls(&layout, (shv_rect){{0, 0}, {SIDE * PITCH, SIDE * PITCH}});
    const Trial trial =
        run_and_free(bench, &(Scene){"100 crates in a room too small, and a player far away",
                                     layout, walk_right, .ticks = 600, .starts_tangled = true});
    Target target = worst_tick_target(bench, "room too small, worst tick", &trial);
    target.spoiled = trial.ticks_stuck == 0;
    bench_add_target(bench, target);
}

/* The balls touch in a honeycomb, and the player walks through its middle and out. */
void bench_balls(Bench *bench) {
    enum { SIDE = 25, RADIUS = 5 };
    Layout layout = layout_with_player(crate_at(-CRATE, 0), 1 + SIDE * SIDE, 2 * RADIUS);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int row = i / SIDE - SIDE / 2;
        layout.bodies[layout.count++] = pushable(
            shv_circle(RADIUS), (2 * (i % SIDE) + abs(row) % 2) * RADIUS, row * sqrt(3) * RADIUS);
    }
    const Trial trial = run_and_free(
        bench, &(Scene){"A player walks into 625 packed balls", layout, walk_right, .ticks = 100});
    bench_add_target(bench, (Target){"625 packed balls, way made", 100 * trial.way, "%",
                                     TARGET_AT_LEAST, 99, trial_overlapped(&trial)});
}
