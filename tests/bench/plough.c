/* The plough: a blade drives into a square field of crates. */
#include "bench/trial.h"
#include "support/random.h"

#include <stdlib.h>

enum { CRATE = 40, PITCH = 60, BLADE_WIDTH = 1200, SMALL_SIDE = 100, LARGE_SIDE = 317 };

static void drive(const Layout *now, int tick, Wishes *wishes) {
    (void)now;
    (void)tick;
    wishes->by[0] = (shv_vec2){2, 0};
}

/* A crate's angle depends on its place, so that the blade meets the same crates in either field. */
static Scene make_plough(const char *name, int side) {
    const shv_body blade = {.shape = shv_box(CRATE, BLADE_WIDTH), .mode = SHV_MODE_PUSHABLE};
    Layout layout = layout_with_player(blade, 1 + side * side, CRATE);
    for (int i = 0; i < side * side; i++) {
        const int column = i / side;
        const int row = i % side - side / 2;
        Random random = {(uint64_t)(column * 1000003 + row + LARGE_SIDE)};
        layout.bodies[layout.count++] =
            (shv_body){.shape = shv_box(CRATE, CRATE),
                       .position = {(column + 1) * PITCH, (row + 0.5) * PITCH},
                       .angle = random_between(&random, 0, 90),
                       .mode = SHV_MODE_PUSHABLE};
    }
    return (Scene){name, layout, drive, .ticks = 600, .ticks_before = 40, .is_open = true};
}

double bench_plough_tick(Bench *bench) {
    if (bench->plough_tick == 0) {
        const Scene scene = make_plough("The plough, 10,000 crates", SMALL_SIDE);
        Trial trial = {.scene = &scene, .engine = &world_shove};
        trials_run(bench, &trial, 1);
        trials_print(&trial, 1);
        bench->plough_tick = trial.mean;
        free(scene.layout.bodies);
    }
    return bench->plough_tick;
}

void bench_plough(Bench *bench) {
    enum { SMALL, SMALL_MOVE, CHIPMUNK, BOX2D, LARGE, LARGE_CHIPMUNK, TRIALS };
    const Scene field = make_plough("The plough, 10,000 crates", SMALL_SIDE);
    const Scene large_field = make_plough("The plough, 100,489 crates", LARGE_SIDE);
    Trial trials[TRIALS] = {[SMALL] = {.scene = &field, .engine = &world_shove},
                            [SMALL_MOVE] = {.scene = &field, .engine = &world_shove_move},
                            [CHIPMUNK] = {.scene = &field, .engine = &world_chipmunk},
                            [BOX2D] = {.scene = &field, .engine = &world_box2d},
                            [LARGE] = {.scene = &large_field, .engine = &world_shove},
                            [LARGE_CHIPMUNK] = {.scene = &large_field, .engine = &world_chipmunk}};
    const int count = bench->quick ? LARGE_CHIPMUNK : TRIALS;
    trials_run(bench, trials, count);
    trials_print(trials, count);

    const Trial *small = &trials[SMALL];
    const Trial *large = &trials[LARGE];
    bench->plough_tick = small->mean;
    trial_race(bench, "plough, 10,000 crates", small, &trials[CHIPMUNK], 1);
    bench_add_target(bench, (Target){"plough, way made", 100 * small->way, "%", TARGET_AT_LEAST, 99,
                                     trial_overlapped(small) ||
                                         (!bench->alone && trial_is_spoiled(&trials[SMALL_MOVE]))});
    bench_add_target(bench, (Target){"plough, 100,000 crates", large->mean / small->mean,
                                     "times the tick at 10,000", TARGET_AT_MOST, 1.5,
                                     trial_is_spoiled(large)});
    bench_add_target(bench, (Target){"plough, memory at 100,000",
                                     (double)large->bytes / (LARGE_SIDE * LARGE_SIDE),
                                     "bytes a crate", TARGET_AT_MOST, 450, false});
    free(field.layout.bodies);
    free(large_field.layout.bodies);
}
