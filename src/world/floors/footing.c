/* shv_body_footing. */
#include "world/floors/floors.h"
#include "world/world.h"

static void feel(Sweeper *sweeper, const Stance *stance, shv_vec2 direction, shv_footing *footing) {
    const Hits hits = shv_sweep(sweeper, vec_scale(direction, sweeper->probe)).all;
    (void)shv_mark_ledges(sweeper, stance, hits);
    for (int i = 0; i < hits.count; i++) {
        const Facing facing = facing_of(stance, hits.items[i].normal);
        const bool is_step =
            hits.items[i].is_ledge && shv_height_of_touch(sweeper, stance, &hits.items[i]) <=
                                          sweeper->body->def.step_up + sweeper->probe;
        if (facing == FACING_WALL && !is_step) {
            footing->wall = true;
            footing->wall_normal = vec_without_negative_zero(hits.items[i].normal);
        }
        footing->ceiling |= facing == FACING_CEILING;
    }
}

shv_footing shv_body_footing(shv_world *world, shv_body_id id) {
    const int index = world ? shv_bodies_find(&world->bodies, id) : NO_BODY;
    if (index < 0) {
        return (shv_footing){.status = world ? SHV_STALE_ID : SHV_INVALID_ARGUMENT};
    }
    shv_footing footing = {.status = SHV_OK};
    if (!body_is_upright(world_body(world, index))) {
        return footing;
    }
    work_start(&world->work, 0);
    const Stance stance = shv_stance(world_body(world, index));
    Sweeper sweeper = world_sweeper(world, index, 0);
    const Hits underfoot = shv_underfoot(&sweeper, &stance);
    footing.floor = underfoot.count > 0;
    if (footing.floor) {
        const Hit floor = shv_main_floor(&sweeper, &stance, underfoot);
        footing.body = bodies_id(&world->bodies, floor.body);
        footing.normal = vec_without_negative_zero(floor.normal);
    }
    feel(&sweeper, &stance, stance.level, &footing);
    feel(&sweeper, &stance, vec_neg(stance.level), &footing);
    feel(&sweeper, &stance, stance.up, &footing);
    return world->work.memory.failed ? (shv_footing){.status = SHV_OUT_OF_MEMORY} : footing;
}
