#include "world/depenetrate.h"

#include "world/eject.h"
#include "world/joints.h"
#include "world/substep.h"

enum { FEW_SUSPECTS = 64 };

/* Clearing an overlap by pushing may move a body this many times its depth. */
static const double MAX_MOVE_PER_DEPTH = 4;

/* 0 if nothing is worth clearing. */
static double deepest_overlap(const shv_world *world, int index) {
    const Body *body = world_body(world, index);
    double deepest = 0;
    GridWalk walk = shv_grid_walk(&world->bodies.grid, body_bounds(body));
    for (int i = shv_grid_next(&walk); i >= 0; i = shv_grid_next(&walk)) {
        const Body *other = world_body(world, i);
        if (bodies_collide(body, other)) {
            deepest = greater(deepest, -measure_bodies(body, other).distance);
        }
    }
    if (deepest <= body_overlap_worth_clearing(body)) {
        return 0;
    }
    const shv_filter filter = filter_of_body(&world->bodies, index);
    return greater(
        deepest,
        -shv_leave_fixed(&world->bodies, &filter, &body->is.shape, body_pose(body)).distance);
}

/* A push keeps every body on its own side of every other, so it is tried first. It gets little of
 * the budget, since in a pile it is sure to fail. */
static bool set_free(shv_world *world, int index, int mover) {
    const double depth = deepest_overlap(world, index);
    Push push = {.mover = index,
                 .yielder = NO_BODY,
                 .max_move = MAX_MOVE_PER_DEPTH * depth,
                 .budget_share = 1e-3,
                 .starts_in_overlap = true};
    if (depth == 0 || shv_substep(world, &push)) {
        return true;
    }
    /* Nudging the solid body that is about to move beats making another body jump. */
    push.yielder = mover;
    const bool can_nudge = mover != index && world_body(world, mover)->is.mode == SHV_MODE_SOLID;
    return (can_nudge && shv_substep(world, &push)) || shv_eject(world, index);
}

/* A fixed body cannot give way, so suspicion passes to the pushable bodies that it may overlap. */
static void widen_suspicion(shv_world *world) {
    Bodies *bodies = &world->bodies;
    const int count = bodies->suspects.count;
    if (count > FEW_SUSPECTS && count > bodies->all.count / 4) {
        for (int i = 0; i < bodies->all.count; i++) {
            shv_bodies_suspect(bodies, i);
        }
        return;
    }
    for (int i = 0; i < count; i++) {
        const Body *body = world_body(world, bodies->suspects.items[i]);
        if (body_lives(body) && !body_is_ghost(body)) {
            GridWalk walk = shv_grid_walk(&bodies->grid, body_bounds(body));
            for (int near = shv_grid_next(&walk); near >= 0; near = shv_grid_next(&walk)) {
                shv_bodies_suspect(bodies, near);
            }
        }
    }
}

bool shv_depenetrate(shv_world *world, int mover) {
    /* A wall stays in its pocket, and what else it overlaps must leave it instead. */
    const bool has_pocket = world->pocket.bodies.count > 0;
    if (has_pocket) {
        shv_bodies_suspect(&world->bodies, mover);
    }
    bool all_free = has_pocket || set_free(world, mover, mover);

    Ints *suspects = &world->bodies.suspects;
    widen_suspicion(world);
    shv_ints_sort(suspects);
    int kept = 0;
    for (int i = 0; i < suspects->count; i++) {
        const int index = suspects->items[i];
        const Body *body = world_body(world, index);
        const bool is_caught = body_lives(body) && body_is_pushable(body) &&
                               (work_must_stop(&world->work) || !set_free(world, index, mover));
        world->bodies.marks.items[index] &= (uint8_t)(is_caught ? ~0U : ~(unsigned)MARK_SUSPECT);
        if (is_caught) {
            suspects->items[kept++] = index;
            all_free = false;
        }
    }
    suspects->count = kept;
    return all_free;
}
