/* Making a world, and adding, changing and removing its bodies. */
#include "world/world.h"
#include "geometry/memory.h"

static const int64_t MOVE_BUDGET = 100000000;

shv_world *shv_world_create(const shv_allocator *allocator) {
    const Memory memory = {.allocator = allocator ? *allocator : (shv_allocator){0}};
    shv_world *world = memory_allocate(&memory.allocator, sizeof *world);
    if (world) {
        *world = (shv_world){.work.memory = memory, .move_budget = MOVE_BUDGET};
    }
    return world;
}

void shv_world_destroy(shv_world *world) {
    if (!world) {
        return;
    }
    const shv_allocator allocator = world->work.memory.allocator;
    shv_polygon_set_destroy_from(&world->saving.owned, 0);
    shv_memory_release_all(&world->work.memory);
    memory_release(&allocator, world, sizeof *world);
}

shv_status shv_world_set_broad_phase(shv_world *world, bool on) {
    if (!world) {
        return SHV_INVALID_ARGUMENT;
    }
    world->bodies.grid.is_off = !on;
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
    return status == SHV_OK ? shv_bodies_add(&world->bodies, &world->work.memory, body, id)
                            : status;
}

shv_status shv_body_get(const shv_world *world, shv_body_id id, shv_body *body) {
    const shv_status status = body ? check_id(world, id) : SHV_INVALID_ARGUMENT;
    if (status == SHV_OK) {
        *body = world_body(world, (int)id.index)->def;
    }
    return status;
}

shv_status shv_body_set(shv_world *world, shv_body_id id, const shv_body *body) {
    shv_status status = check_id(world, id);
    status = status == SHV_OK ? shv_bodies_check(body) : status;
    if (status == SHV_OK) {
        shv_bodies_wake_near(&world->bodies, body_bounds(world_body(world, (int)id.index)));
        shv_bodies_set_trapped(&world->bodies, (int)id.index, 0);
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

bool shv_world_next_body(const shv_world *world, shv_body_id *id) {
    if (!world || !id) {
        return false;
    }
    const size_t count = (size_t)world->bodies.all.count;
    for (size_t index = id->generation == 0 ? 0 : (size_t)id->index + 1; index < count; index++) {
        if (body_lives(world_body(world, (int)index))) {
            *id = bodies_id(&world->bodies, (int)index);
            return true;
        }
    }
    return false;
}
