#include "world/push/depenetrate.h"

#include "world/crowd/room.h"
#include "world/push/turn.h"
#include "world/seams/seams.h"

enum { FEW_SUSPECTS = 64, PILE = 16, PUSHING_BUDGET = 100000 };

/* Clearing an overlap by pushing may move a body this many times its depth. */
static const double MAX_MOVE_PER_DEPTH = 4;

Burial shv_burial_of(shv_world *world, int index, bool is_step) {
    const Body *body = world_body(world, index);
    const double worth_clearing = body_overlap_worth_clearing(body);
    Burial burial = {0};
    int count = 0;
    GridWalk walk = shv_grid_walk(&world->bodies.grid, body_bounds(body));
    for (int i = shv_grid_next(&walk); i >= 0 && count <= PILE; i = shv_grid_next(&walk)) {
        const Body *other = world_body(world, i);
        const double depth =
            bodies_collide(&world->bodies, index, i) ? -measure_bodies(body, other).distance : 0;
        if (depth > worth_clearing) {
            const bool is_pushable = body_is_pushable(other);
            burial.depth = greater(burial.depth, depth);
            burial.is_in_crowd |= is_step && is_pushable && world_is_in_crowd(world, i);
            count += is_pushable && depth > body->width / 4 && other->width > body->width / 4;
        }
    }
    world->work.budget.spent += (int64_t)QUERY_COST * count;
    /* The walk's order has decided what it saw of a pile. */
    return count > PILE ? (Burial){INFINITY, .is_pile = true} : burial;
}

/* A push keeps every body on its own side of every other. */
static PushResult push_free(shv_world *world, Push push, double depth) {
    const int index = push.movers[0].body;
    const Body *body = world_body(world, index);
    const Budget *budget = &world->work.budget;
    const shv_filter filter = filter_of_body(&world->bodies, index);
    const Asker asker = {&world->bodies, &filter, &body->def.shape, body_pose(body)};
    push =
        making_room(push, MAX_MOVE_PER_DEPTH * greater(depth, -shv_leave_fixed(&asker).distance));
    push.budget_share =
        PUSHING_BUDGET / greater((double)(budget->limit - budget->spent), PUSHING_BUDGET);
    const int yielder = push.yielder;
    push.yielder = NO_BODY;
    const PushResult result = shv_substep(world, &push);
    push.yielder = yielder;
    return result.is_solved || yielder == NO_BODY ? result : shv_substep(world, &push);
}

/* If a push finds no room, the body first leaves the fixed bodies alone, so that no crowd can drive
 * it through one. It jumps clear of the others only if they will not make room either. */
static Freeing set_free(shv_world *world, const Push *push, bool is_step) {
    const int index = push->movers[0].body;
    bool is_crowd = false;
    Burial burial = {0};
    for (int tries = 0; tries < 2; tries++) {
        burial = shv_burial_of(world, index, is_step);
        is_crowd = is_crowd || burial.is_in_crowd;
        if (burial.depth == 0) {
            return FREEING_DONE;
        }
        if (!burial.is_pile && !is_crowd) {
            const PushResult pushed = push_free(world, *push, burial.depth);
            if (pushed.is_solved) {
                return FREEING_DONE;
            }
            is_crowd = pushed.is_too_large;
        }
        const uint32_t stamp = world_body(world, index)->stamp;
        if (!shv_eject(world, index, false)) {
            return FREEING_FAILED;
        }
        if (world_body(world, index)->stamp == stamp) {
            break;
        }
    }
    crowd_set_round(&world->step.crowd, INT_MAX, 0);
    if (is_crowd && !burial.is_pile && shv_crowd_ease_overlaps(&world->step.crowd, index)) {
        return shv_burial_of(world, index, false).depth == 0 ? FREEING_DONE : FREEING_BEGUN;
    }
    return shv_eject(world, index, true) ? FREEING_DONE : FREEING_FAILED;
}

Freeing shv_set_free_in_step(shv_world *world, int index) {
    const Mover mover = plain_mover(index, (shv_vec2){0, 0});
    const Push push = small_push_of(&mover, 1, INT_MAX);
    return set_free(world, &push, true);
}

/* `solid_mover` is a body that may be nudged, or NO_BODY. That beats making another body jump. */
static bool set_free_in_move(shv_world *world, int index, int solid_mover) {
    const Mover mover = plain_mover(index, (shv_vec2){0, 0});
    Push push = push_of(&mover, 1, INT_MAX);
    push.yielder = solid_mover == index ? NO_BODY : solid_mover;
    return set_free(world, &push, false) == FREEING_DONE;
}

/* A move's result must not depend on which bodies were suspects, so suspicion passes to every
 * pushable body near one. Only a step lets an overlap rest. */
static void suspect_the_pushable(Bodies *bodies) {
    for (int i = 0; bodies->stuck_count + bodies->crushed_count > 0 && i < bodies->all.count; i++) {
        if (bodies_has_mark(bodies, i, MARK_STUCK | MARK_CRUSHED)) {
            shv_bodies_set_trapped(bodies, i, 0);
            shv_bodies_suspect(bodies, i);
        }
    }
    Ints *suspects = &bodies->suspects;
    const int count = suspects->count;
    const bool are_many = count > FEW_SUSPECTS && count > bodies->all.count / 4;
    for (int i = 0; are_many && i < bodies->all.count; i++) {
        shv_bodies_suspect(bodies, i);
    }
    for (int i = 0; !are_many && i < count; i++) {
        const Body *body = bodies_at(bodies, suspects->items[i]);
        if (body_lives(body) && !body_is_ghost(body)) {
            GridWalk walk = shv_grid_walk(&bodies->grid, body_bounds(body));
            for (int near = shv_grid_next(&walk); near >= 0; near = shv_grid_next(&walk)) {
                shv_bodies_suspect(bodies, near);
            }
        }
    }
    int others = 0;
    for (int i = 0; i < suspects->count; i++) {
        const int index = suspects->items[i];
        if (!body_is_pushable(bodies_at(bodies, index))) {
            suspects->items[i] = suspects->items[others];
            suspects->items[others++] = index;
        }
    }
    shv_bodies_acquit(bodies, others);
}

bool shv_depenetrate(shv_world *world, int mover) {
    Bodies *bodies = &world->bodies;
    Ints *stuck = &world->clearing.stuck;
    /* A wall stays in its pocket, and what else it overlaps must leave it instead. */
    const bool has_pocket = world->pocket.bodies.count > 0;
    if (has_pocket) {
        shv_bodies_suspect(bodies, mover);
    }
    const bool is_free = has_pocket || set_free_in_move(world, mover, NO_BODY);
    const int solid_mover = world_body(world, mover)->def.mode == SHV_MODE_SOLID ? mover : NO_BODY;
    suspect_the_pushable(bodies);
    shv_ints_sort(&bodies->suspects);
    stuck->count = 0;
    int done = 0;
    for (; done < bodies->suspects.count && !work_must_stop(&world->work); done++) {
        if (!set_free_in_move(world, bodies->suspects.items[done], solid_mover)) {
            (void)ARRAY_PUSH(&world->work.memory, *stuck, bodies->suspects.items[done]);
        }
    }
    shv_bodies_acquit(bodies, world->work.memory.failed ? 0 : done);
    for (int i = 0; i < stuck->count; i++) {
        shv_bodies_suspect(bodies, stuck->items[i]);
    }
    return is_free && bodies->suspects.count == 0;
}
