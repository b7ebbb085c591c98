/* Making a world, and adding, changing and removing its bodies. */
#include "geometry/memory.h"
#include "world/state.h"

static const int64_t WORK_LIMIT = 100000000;

shv_world *shv_world_create(const shv_allocator *allocator) {
    const Heap heap = {.allocator = allocator ? *allocator : (shv_allocator){0}};
    shv_world *world = memory_allocate(&heap.allocator, sizeof *world);
    if (world) {
        *world = (shv_world){.heap = heap, .has_broad_phase = true, .budget.limit = WORK_LIMIT};
    }
    return world;
}

void shv_world_destroy(shv_world *world) {
    if (!world) {
        return;
    }
    Heap heap = world->heap;
    shv_bodies_free(&world->bodies, &heap);
    shv_report_free(&world->report, &heap);
    shv_push_free(&world->push, &heap);
    ARRAY_FREE(&heap, world->nearby);
    memory_release(&heap.allocator, world, sizeof *world);
}

shv_status shv_world_set_broad_phase(shv_world *world, bool on) {
    if (!world) {
        return SHV_INVALID_ARGUMENT;
    }
    world->has_broad_phase = on;
    return SHV_OK;
}

static shv_status check_id(const shv_world *world, shv_body_id id) {
    if (!world) {
        return SHV_INVALID_ARGUMENT;
    }
    return shv_bodies_find(&world->bodies, id) < 0 ? SHV_STALE_ID : SHV_OK;
}

shv_status shv_body_add(shv_world *world, const shv_body *body, shv_body_id *id) {
    const shv_status status = world ? shv_bodies_check(body) : SHV_INVALID_ARGUMENT;
    return status == SHV_OK ? shv_bodies_add(&world->bodies, &world->heap, body, id) : status;
}

shv_status shv_body_get(const shv_world *world, shv_body_id id, shv_body *body) {
    const shv_status status = body ? check_id(world, id) : SHV_INVALID_ARGUMENT;
    if (status == SHV_OK) {
        *body = world_body(world, (int)id.index)->is;
    }
    return status;
}

shv_status shv_body_set(shv_world *world, shv_body_id id, const shv_body *body) {
    shv_status status = check_id(world, id);
    status = status == SHV_OK ? shv_bodies_check(body) : status;
    if (status == SHV_OK) {
        shv_bodies_set(&world->bodies, (int)id.index, body);
        shv_bodies_suspect(&world->bodies, (int)id.index);
    }
    return status;
}

shv_status shv_body_remove(shv_world *world, shv_body_id id) {
    const shv_status status = check_id(world, id);
    if (status == SHV_OK) {
        shv_bodies_remove(&world->bodies, (int)id.index);
    }
    return status;
}

bool shv_world_neighbours(shv_world *world, int index, double reach, Ints *found) {
    const Body *body = world_body(world, index);
    if (world->has_broad_phase) {
        world->report.lookups++;
        return shv_bodies_within(&world->bodies, &world->heap, rect_grown(body_bounds(body), reach),
                                 found);
    }
    found->count = 0;
    for (int i = 0; i < world->bodies.all.count; i++) {
        const Body *other = world_body(world, i);
        if (!body_lives(other) || !bodies_meet(body, other)) {
            continue;
        }
        world->report.queries++;
        /* Twice the reach is well clear of rounding; the caller looks closer. */
        if (measure_bodies(body, other).distance <= 2 * reach &&
            !ARRAY_PUSH(&world->heap, *found, i)) {
            return false;
        }
    }
    return true;
}
