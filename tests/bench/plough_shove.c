#include "bench/plough.h"

#include "shove/shove.h"

#include <stdlib.h>

struct PloughRun {
    shv_world *world;
    size_t bytes;
    PloughTally tally;
    shv_body_id ids[]; /* the blade, then the crates */
};

static void *allocate(void *context, size_t size) {
    PloughRun *run = context;
    run->bytes += size;
    return malloc(size);
}

static void release(void *context, void *block, size_t size) {
    PloughRun *run = context;
    run->bytes -= size;
    free(block);
}

static PloughRun *open_run(const Field *field) {
    PloughRun *run = calloc(1, sizeof *run + sizeof *run->ids * ((size_t)field->count + 1));
    if (!run) {
        abort();
    }
    run->world = shv_world_create(&(shv_allocator){allocate, release, run});
    shv_body body = {.shape = shv_box(PLOUGH_BLADE_DEPTH, PLOUGH_BLADE_WIDTH)};
    shv_status status = shv_body_add(run->world, &body, &run->ids[0]);
    for (int i = 0; i < field->count && status == SHV_OK; i++) {
        body = (shv_body){.shape = shv_box(PLOUGH_CRATE, PLOUGH_CRATE),
                          .position = field->crates[i].position,
                          .angle = field->crates[i].degrees,
                          .mode = SHV_MODE_PUSHABLE};
        status = shv_body_add(run->world, &body, &run->ids[i + 1]);
    }
    if (status != SHV_OK) {
        abort();
    }
    return run;
}

static void tick(PloughRun *run, double stride) {
    const shv_move_result result =
        shv_world_move(run->world, run->ids[0], &(shv_move){.by = {stride, 0}});
    run->tally.ticks_cut_short += result.status != SHV_OK;
    run->tally.peak_bytes = run->bytes; /* a world never gives memory back between ticks */
}

static shv_vec2 position(const PloughRun *run, int crate) {
    shv_body body = {0};
    (void)shv_body_get(run->world, run->ids[crate + 1], &body);
    return body.position;
}

static void close_run(PloughRun *run) {
    shv_world_destroy(run->world);
    free(run);
}

PloughTally plough_shove_tally(const PloughRun *run) { return run->tally; }

const PloughEngine plough_shove = {"libshove", open_run, tick, position, close_run};
