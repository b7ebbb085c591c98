/* What recording adds to a tick, with a file behind it, and how large that file grows. */
#include "bench/games.h"
#include "shove/record.h"

#include <stdio.h>
#include <stdlib.h>

static FILE *file;
static long start_size, end_size;

static bool write_to_file(void *context, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, context) == size;
}

static WorldRun *open_recorded(const Layout *layout) {
    WorldRun *run = world_shove.open(layout);
    file = tmpfile();
    bench_require(file ? shv_world_record(shove_run_world(run), write_to_file, file)
                       : SHV_WRITE_FAILED);
    start_size = ftell(file);
    return run;
}

static void close_recorded(WorldRun *run) {
    bench_require(shv_world_record(shove_run_world(run), NULL, NULL));
    end_size = ftell(file);
    (void)fclose(file);
    world_shove.close(run);
}

/* Returns the share that it adds. Frees the scene. */
static double time_recording(const Bench *bench, Scene scene) {
    WorldEngine recorded = world_shove;
    recorded.name = "recorded";
    recorded.open = open_recorded;
    recorded.close = close_recorded;
    Trial trials[] = {{.scene = &scene, .engine = &world_shove},
                      {.scene = &scene, .engine = &recorded}};
    trials_run(&(Bench){.quick = bench->quick}, trials, 2);
    trials_print(trials, 2);
    printf("  %ld bytes at the start, and %ld a second\n", start_size,
           (end_size - start_size) / scene.ticks * TICKS_A_SECOND);
    free(scene.layout.bodies);
    return trials[1].mean / trials[0].mean - 1;
}

void bench_recording(Bench *bench) {
    (void)time_recording(bench, patrol_scene("hero", 1));
    const double added = time_recording(bench, horde_scene("horde", 1000));
    bench_add_target(bench, (Target){"recording the horde", 100 * added, "% more time",
                                     TARGET_AT_MOST, 15, false});
}
