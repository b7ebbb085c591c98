/* shv_body_footing. */
#include "world/floors/floors.h"
#include "world/world.h"

static void feel(Sweeper *sweeper, const Stance *stance, shv_vec2 direction, shv_footing *footing) {
    const Hits hits = shv_sweep(sweeper, vec_scale(direction, sweeper->probe)).all;
    (void)shv_mark_ledges(sweeper, stance, hits);
    double nearest[] = {[FACING_WALL] = INFINITY, [FACING_CEILING] = INFINITY};
    for (int i = 0; i < hits.count; i++) {
        const Hit *hit = &hits.items[i];
        const Facing facing = facing_of(stance, hit->normal);
        const bool is_step = hit->is_ledge && shv_height_of_touch(sweeper, stance, hit) <=
                                                  sweeper->body->def.step_up + sweeper->probe;
        const double aside =
            shv_distance_aside(sweeper, facing == FACING_WALL ? stance->up : stance->level, hit);
        if (facing == FACING_FLOOR || is_step || aside >= nearest[facing]) {
            continue;
        }
        nearest[facing] = aside;
        if (facing == FACING_WALL) {
            footing->wall = true;
            footing->wall_body = bodies_id(sweeper->bodies, hit->body);
            footing->wall_normal = vec_without_negative_zero(hit->normal);
        } else {
            footing->ceiling = true;
            footing->ceiling_body = bodies_id(sweeper->bodies, hit->body);
            footing->ceiling_normal = vec_without_negative_zero(hit->normal);
        }
    }
}

shv_footing shv_body_footing(shv_world *world, shv_body_id id) {
    const int index = (int)id.index;
    shv_footing footing = {.status = shv_check_id(world, id)};
    if (footing.status != SHV_OK || !body_is_upright(world_body(world, index))) {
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
    return world->work.memory.failed
               ? (shv_footing){.status = world_refuse(world, refusal_of(SHV_OUT_OF_MEMORY))}
               : footing;
}
