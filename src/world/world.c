/* Making a world, and adding, changing and removing its bodies. */
#include "world/world.h"
#include "geometry/memory.h"

static const int64_t MOVE_BUDGET = 100000000;

shv_world *shv_world_create(const shv_allocator *allocator) {
    const Memory memory = {.allocator = allocator ? *allocator : (shv_allocator){0}};
    shv_world *world = memory_allocate(&memory.allocator, sizeof *world);
    if (world) {
        *world = (shv_world){.work.memory = memory, .move_budget = MOVE_BUDGET, .error = ""};
        world->work.bodies = &world->bodies;
        world->step.crowd =
            (Crowd){.bodies = &world->bodies, .work = &world->work, .report = &world->report};
    }
    return world;
}

void shv_world_destroy(shv_world *world) {
    if (!world) {
        return;
    }
    const shv_allocator allocator = world->work.memory.allocator;
    shv_recorder_end(&world->recorder);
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

const char *shv_world_error(const shv_world *world) {
    return world ? world->error : "world is NULL";
}

shv_status shv_check_id(shv_world *world, shv_body_id id) {
    if (!world) {
        return SHV_INVALID_ARGUMENT;
    }
    return shv_bodies_find(&world->bodies, id) == NO_BODY
               ? world_refuse(world, (Refusal){SHV_STALE_ID, "id was removed, or never added"})
               : SHV_OK;
}

static shv_status check_fields(shv_world *world, int index, const shv_body *body) {
    const Refusal refusal = shv_check_body(body);
    return world_refuse(world, refusal.status == SHV_OK
                                   ? shv_check_parent(&world->bodies, index, body->parent)
                                   : refusal);
}

shv_status shv_body_add(shv_world *world, const shv_body *body, shv_body_id *id) {
    const shv_status status = world ? check_fields(world, NO_BODY, body) : SHV_INVALID_ARGUMENT;
    if (status != SHV_OK) {
        return status;
    }
    const int index = shv_bodies_add(&world->bodies, &world->work.memory, body);
    if (index == NO_BODY) {
        return world_refuse(world, refusal_of(SHV_OUT_OF_MEMORY));
    }
    shv_family_join(&world->bodies, index);
    if (id) {
        *id = bodies_id(&world->bodies, index);
    }
    return SHV_OK;
}

shv_status shv_body_get(const shv_world *world, shv_body_id id, shv_body *body) {
    if (!world || !body) {
        return SHV_INVALID_ARGUMENT;
    }
    if (shv_bodies_find(&world->bodies, id) == NO_BODY) {
        return SHV_STALE_ID;
    }
    *body = world_body(world, (int)id.index)->def;
    return SHV_OK;
}

shv_status shv_body_set(shv_world *world, shv_body_id id, const shv_body *body) {
    const int index = (int)id.index;
    shv_status status = shv_check_id(world, id);
    status = status == SHV_OK ? check_fields(world, index, body) : status;
    if (status != SHV_OK) {
        return status;
    }
    Bodies *bodies = &world->bodies;
    const Placing from = placing_of(bodies_at(bodies, index));
    shv_bodies_wake_near(bodies, body_bounds(bodies_at(bodies, index)));
    shv_bodies_set_trapped(bodies, index, 0);
    shv_family_leave(bodies, index);
    shv_bodies_set(bodies, index, body);
    shv_family_join(bodies, index);
    shv_family_follow(bodies, index, from, NULL, NULL);
    shv_bodies_suspect(bodies, index);
    return SHV_OK;
}

shv_status shv_body_remove(shv_world *world, shv_body_id id) {
    const shv_status status = shv_check_id(world, id);
    if (status == SHV_OK) {
        shv_family_remove(&world->bodies, (int)id.index);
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
