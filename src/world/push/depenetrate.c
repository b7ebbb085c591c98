/* Clears overlaps that no push made: those of bodies that were added, put down or changed. */
#include "world/push/pushing.h"

#include "world/push/turn.h"
#include "world/seams/seams.h"
#include "world/step/phases.h"

/* A body that lies deep in more than PILE others is not tried with a push, which would be sure to
 * fail.
 */
enum { FEW_SUSPECTS = 64, PILE = 16, PUSHING_BUDGET = 100000 };

/* Clearing an overlap by pushing may move a body this many times its depth. */
static const double MAX_MOVE_PER_DEPTH = 4;

/* 0 if nothing is worth clearing, and infinite in a pile. */
static double deepest_overlap(shv_world *world, int index) {
    const Body *body = world_body(world, index);
    const double worth_clearing = body_overlap_worth_clearing(body);
    double deepest = 0;
    int count = 0;
    GridWalk walk = shv_grid_walk(&world->bodies.grid, body_bounds(body));
    for (int i = shv_grid_next(&walk); i >= 0 && count <= PILE; i = shv_grid_next(&walk)) {
        const Body *other = world_body(world, i);
        const double depth =
            bodies_collide(&world->bodies, index, i) ? -measure_bodies(body, other).distance : 0;
        deepest = greater(deepest, depth);
        count += depth > body->width / 4 && body_is_pushable(other);
    }
    world->work.budget.spent += (int64_t)QUERY_COST * count;
    if (count > PILE || deepest <= worth_clearing) {
        return count > PILE ? INFINITY : 0;
    }
    const shv_filter filter = filter_of_body(&world->bodies, index);
    return greater(deepest, -shv_leave_fixed(&(Asker){&world->bodies, &filter, &body->def.shape,
                                                      body_pose(body)})
                                 .distance);
}

/* A push keeps every body on its own side of every other, so it is tried first. `solid_mover` is a
 * body that may be nudged, or NO_BODY. That beats making another body jump. */
static bool set_free(shv_world *world, int index, int solid_mover) {
    const double depth = deepest_overlap(world, index);
    if (depth == 0 || isinf(depth)) {
        return depth == 0 || shv_eject(world, index);
    }
    const Budget *budget = &world->work.budget;
    const Mover mover = plain_mover(index, (shv_vec2){0, 0});
    Push push = making_room(push_of(&mover, 1, INT_MAX), MAX_MOVE_PER_DEPTH * depth);
    push.budget_share =
        PUSHING_BUDGET / greater((double)(budget->limit - budget->spent), PUSHING_BUDGET);
    if (shv_substep(world, &push).is_solved) {
        return true;
    }
    push.yielder = solid_mover;
    return (solid_mover != NO_BODY && solid_mover != index &&
            shv_substep(world, &push).is_solved) ||
           shv_eject(world, index);
}

/* Lists the pushable bodies that a suspect may overlap and that go before it: for a fixed body all
 * of them, and for a pushable one those with a wish. */
static void list_to_free(shv_world *world, int index, Ints *list) {
    const Body *body = world_body(world, index);
    list->count = 0;
    if (!body_lives(body) || body_is_ghost(body)) {
        return;
    }
    GridWalk walk = shv_grid_walk(&world->bodies.grid, body_bounds(body));
    for (int other = shv_grid_next(&walk); other >= 0; other = shv_grid_next(&walk)) {
        const bool has_wish = order_of(&world->step, other) != NULL;
        const bool goes_first = body_is_fixed(body) || (has_wish && !order_of(&world->step, index));
        if (other != index && goes_first && body_is_pushable(world_body(world, other))) {
            (void)ARRAY_PUSH(&world->work.memory, *list, other);
        }
    }
    shv_ints_sort(list);
    if (body_is_pushable(body)) {
        (void)ARRAY_PUSH(&world->work.memory, *list, index);
    }
}

/* False if the budget ran out first. The first body is never put off, and must not be called stuck
 * for want of time, so its way out gets a budget of its own. */
static bool free_or_list(shv_world *world, int index, int solid_mover) {
    Clearing *clearing = &world->clearing;
    Work *work = &world->work;
    const bool is_first = work->budget.spent == 0;
    if (bodies_has_mark(&world->bodies, index, MARK_CRUSHED)) {
        return true;
    }
    if (work_must_stop(work)) {
        return false;
    }
    bool is_free = set_free(world, index, solid_mover);
    if (!is_free && work_must_stop(work) && is_first) {
        const int64_t limit = work->budget.limit;
        work->budget = (Budget){.limit = EXACT_BUDGET};
        is_free = shv_eject(world, index);
        work->budget = (Budget){.spent = limit / 2, .limit = limit};
    } else if (!is_free && work_must_stop(work)) {
        return false;
    }
    if (is_free == bodies_has_mark(&world->bodies, index, MARK_STUCK)) {
        (void)(is_free ? ARRAY_PUSH(&work->memory, clearing->freed, index)
                       : ARRAY_PUSH(&work->memory, clearing->stuck, index));
    }
    return true;
}

/* Frees suspects until the budget is spent. False if some must wait. It changes no mark. */
static bool free_suspects(shv_world *world, int solid_mover) {
    Clearing *clearing = &world->clearing;
    Bodies *bodies = &world->bodies;
    shv_ints_sort(&bodies->suspects);
    for (clearing->cleared_count = 0; clearing->cleared_count < bodies->suspects.count;
         clearing->cleared_count++) {
        const int suspect = bodies->suspects.items[clearing->cleared_count];
        list_to_free(world, suspect, &clearing->to_free);
        for (int i = 0; i < clearing->to_free.count; i++) {
            const int index = clearing->to_free.items[i];
            /* One that is stuck was made a suspect itself if this could have helped it. */
            const bool rests = index != suspect && bodies_has_mark(bodies, index, MARK_STUCK);
            if (!rests && !free_or_list(world, index, solid_mover)) {
                return false;
            }
        }
    }
    return true;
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
    Clearing *clearing = &world->clearing;
    /* A wall stays in its pocket, and what else it overlaps must leave it instead. */
    const bool has_pocket = world->pocket.bodies.count > 0;
    if (has_pocket) {
        shv_bodies_suspect(&world->bodies, mover);
    }
    const bool is_free = has_pocket || set_free(world, mover, NO_BODY);
    suspect_the_pushable(&world->bodies);
    clearing->stuck.count = 0;
    const bool is_done = free_suspects(
        world, world_body(world, mover)->def.mode == SHV_MODE_SOLID ? mover : NO_BODY);
    shv_bodies_acquit(&world->bodies, world->work.memory.failed ? 0 : clearing->cleared_count);
    for (int i = 0; i < clearing->stuck.count; i++) {
        shv_bodies_suspect(&world->bodies, clearing->stuck.items[i]);
    }
    return is_free && is_done && clearing->stuck.count == 0;
}

void shv_clear_overlaps(shv_world *world) {
    Clearing *clearing = &world->clearing;
    const Bodies *bodies = &world->bodies;
    clearing->freed.count = clearing->stuck.count = 0;
    /* A victim that has come clear is a body like any other again. */
    for (int i = 0, seen = 0; seen < bodies->crushed_count; i++) {
        seen += bodies_has_mark(bodies, i, MARK_CRUSHED);
        if (bodies_has_mark(bodies, i, MARK_CRUSHED) && deepest_overlap(world, i) == 0) {
            (void)ARRAY_PUSH(&world->work.memory, clearing->freed, i);
        }
    }
    world_renew_budget(world, CLEARING_BUDGET);
    world->step.was_cut_short |= !free_suspects(world, NO_BODY);
    shv_ints_sort(&clearing->stuck);
    for (int i = 0; i < clearing->stuck.count; i++) {
        if (i == 0 || clearing->stuck.items[i] != clearing->stuck.items[i - 1]) {
            const shv_event event = {SHV_EVENT_STUCK,
                                     .b = bodies_id(bodies, clearing->stuck.items[i])};
            shv_report_event(&world->report, &world->work.memory, &event);
        }
    }
}

void shv_commit_clearing(shv_world *world) {
    const Orders *orders = &world->step.orders;
    Bodies *bodies = &world->bodies;
    shv_bodies_acquit(bodies, world->clearing.cleared_count);
    for (int i = 0; i < world->clearing.freed.count; i++) {
        shv_bodies_set_trapped(bodies, world->clearing.freed.items[i], 0);
    }
    /* A held body may overlap its holder, and a bullet its target. Each must come clear later. */
    for (int i = 0; i < orders->all.count; i++) {
        const Order *order = &orders->all.items[i];
        if (order->held != NO_BODY || role_of(bodies, order->body).is_lodged) {
            shv_bodies_suspect(bodies, order->held != NO_BODY ? order->held : order->body);
        }
    }
}
