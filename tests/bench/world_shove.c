#include "bench/bench.h"
#include "bench/world_engine.h"
#include "shove/shove.h"

#include <stdlib.h>

struct WorldRun {
    shv_world *world;
    size_t bytes;
    shv_body_id *ids;
    shv_wish *wishes;
    int wish_count;
    double gravity;
};

static void *allocate(void *context, size_t size) {
    WorldRun *run = context;
    run->bytes += size;
    return malloc(size);
}

static void release(void *context, void *block, size_t size) {
    WorldRun *run = context;
    run->bytes -= size;
    free(block);
}

static WorldRun *open_run(const Layout *layout) {
    WorldRun *run = bench_allocate(1, sizeof *run);
    run->world = shv_world_create(&(shv_allocator){allocate, release, run});
    run->ids = bench_allocate(layout->count, sizeof *run->ids);
    run->wishes = bench_allocate(layout->walker_count, sizeof *run->wishes);
    run->wish_count = layout->walker_count;
    run->gravity = layout->gravity;
    for (int i = 0; i < layout->count; i++) {
        bench_require(shv_body_add(run->world, &layout->bodies[i], &run->ids[i]));
    }
    return run;
}

static void look(const WorldRun *run, int index, shv_body *body) {
    bench_require(shv_body_get(run->world, run->ids[index], body));
}

static shv_status step(WorldRun *run, const Wishes *wishes) {
    if (wishes->summoned > 0) {
        shv_body body;
        look(run, wishes->summoned, &body);
        body.position = wishes->summoned_to;
        bench_require(shv_body_set(run->world, run->ids[wishes->summoned], &body));
    }
    for (int i = 0; i < run->wish_count; i++) {
        run->wishes[i] = (shv_wish){run->ids[i], .by = wishes->by[i], .turn = wishes->turns[i],
                                    .fall = run->wishes[i].fall + run->gravity};
    }
    const shv_world_step_result result =
        shv_world_step(run->world, run->wishes, (size_t)run->wish_count);
    for (int i = 0; run->gravity > 0 && result.outcomes && i < run->wish_count; i++) {
        run->wishes[i].fall = result.outcomes[i].landed ? 0 : run->wishes[i].fall;
    }
    return result.status;
}

static shv_status move(WorldRun *run, const Wishes *wishes) {
    return shv_world_move(run->world, run->ids[0], &(shv_move){.by = wishes->by[0]}).status;
}

static void close_run(WorldRun *run) {
    shv_world_destroy(run->world);
    free(run->ids);
    free(run->wishes);
    free(run);
}

static double cast(const WorldRun *run, shv_vec2 from, shv_vec2 motion, double radius) {
    if (radius == 0) {
        return shv_world_raycast(run->world, from, motion, NULL).cast.time;
    }
    const shv_shape disc = shv_circle(radius);
    return shv_world_cast(run->world, &disc, (shv_pose){from, {1, 0}}, motion, NULL).cast.time;
}

shv_world *shove_run_world(const WorldRun *run) { return run->world; }

size_t shove_run_bytes(const WorldRun *run) { return run->bytes; }

const WorldEngine world_shove = {"shove, step", open_run, step, look, close_run, cast};
const WorldEngine world_shove_move = {"shove, move", open_run, move, look, close_run, cast};
