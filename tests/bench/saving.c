/* A save, and a load that takes a crowd back by some ticks. */
#include "bench/games.h"
#include "shove/save.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROLLBACK_TICKS = 8 };

typedef struct Save {
    void *bytes;
    size_t size;
} Save;

static Save save_after(Scene scene, int ticks) {
    scene.ticks = ticks;
    WorldRun *run = scene_play(&scene, &world_shove);
    const size_t size = shv_world_save(shove_run_world(run), NULL, 0).size;
    const Save save = {bench_allocate(1, size), size};
    bench_require(shv_world_save(shove_run_world(run), save.bytes, size).status);
    world_shove.close(run);
    return save;
}

/* The world goes to and fro between two saves, so that each load moves its bodies. */
static void time_saving(const Scene *scene, int ticks, int rounds) {
    const Save saves[2] = {save_after(*scene, ticks), save_after(*scene, ticks + ROLLBACK_TICKS)};
    shv_world *world = shv_world_create(NULL);
    double best_load = INFINITY;
    double best_save = INFINITY;
    for (int round = 0; round < rounds; round++) {
        const Save save = saves[round % 2];
        const double start = bench_now();
        bench_require(shv_world_load(world, save.bytes, save.size));
        const double loaded = bench_now();
        bench_require(shv_world_save(world, save.bytes, save.size).status);
        best_save = fmin(best_save, bench_now() - loaded);
        best_load = fmin(best_load, loaded - start);
    }
    printf("%-32s %9.3f %9.3f %10zu\n", scene->name, 1e3 * best_save, 1e3 * best_load,
           saves[0].size);
    shv_world_destroy(world);
    free(saves[0].bytes);
    free(saves[1].bytes);
}

static void stand(const Layout *now, int tick, Wishes *wishes) {
    (void)now;
    (void)tick;
    wishes->by[0] = (shv_vec2){0, 0};
}

void bench_saving(Bench *bench) {
    const Scene crowd = swarm_scene("2,000 walkers in a crowd", 2000);
    Scene resting = swarm_scene("100,000 bodies at rest", 100000);
    resting.layout.walker_count = 1;
    resting.steer = stand;
    printf("\n%42s %9s %10s\n", "save ms", "load ms", "bytes");
    time_saving(&crowd, 150, bench->quick ? 100 : 1000);
    time_saving(&resting, 1, bench->quick ? 6 : 20);
    free(crowd.layout.bodies);
    free(resting.layout.bodies);
}
