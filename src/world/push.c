/* The loop at the heart of pushing:
 *
 *   1. Make the moves, and ask GJK-EPA what overlaps.               (pairs.c)
 *   2. Turn each penetration vector into a limit on the two moves.  (links.c)
 *   3. Find the best moves within all the limits, and go back to 1. (balance.c)
 *
 * An answer with no overlap becomes the anchor: the point from which the next is sought, and the
 * one to fall back on.
 */
#include "world/balance.h"
#include "world/crowd.h"
#include "world/links.h"
#include "world/pairs.h"

enum { MAX_ROUNDS = 256, MAX_IMPROVEMENTS = 8, MANY_LINKS = 64, IMPROVING_BUDGET = 1000000 };

void shv_push_free(Push *push, Heap *heap) {
    ARRAY_FREE(heap, push->problem.nodes);
    ARRAY_FREE(heap, push->problem.limits);
    ARRAY_FREE(heap, push->members);
    ARRAY_FREE(heap, push->links);
    ARRAY_FREE(heap, push->pairs);
    ARRAY_FREE(heap, push->nearby);
    shv_solver_free(&push->solver, heap);
}

bool shv_push_begin(shv_world *world, const PushRequest *request) {
    Push *push = &world->push;
    push->request = *request;
    push->tolerance = INFINITY;
    push->anchor_is_clear = !request->starts_in_overlap;
    push->has_answer = false;
    push->allows_bold = true;
    push->awaits_crowd = !request->former_shape;
    push->gathered = DRIVER;
    push->solver.cholesky.ordering.limit_count = 0;
    push->problem.nodes.count = push->problem.limits.count = 0;
    push->members.count = push->links.count = push->pairs.count = 0;
    /* The driver stands in for the ground as well, until it gets its own node. */
    for (int node = GROUND; node <= DRIVER; node++) {
        if (!shv_links_wake(world, request->driver)) {
            return false;
        }
    }
    push->problem.nodes.items[DRIVER].move = request->wish;
    return true;
}

void shv_push_end(shv_world *world) {
    for (int i = 0; i < world->push.members.count; i++) {
        world_body(world, world->push.members.items[i].body)->node = GROUND;
    }
}

static bool solve(shv_world *world) {
    if (push_meets_crowd(&world->push)) {
        world->push.awaits_crowd = false;
        return shv_crowd_solve(world);
    }
    if (world->push.links.count > FEW_LINKS && world->push.allows_bold) {
        (void)shv_links_play_safe(world);
    }
    if (shv_balance(world)) {
        return true;
    }
    return shv_links_play_safe(world) && shv_balance(world);
}

/* A bold answer that is no better than standing still would make a body in a corner jitter. */
static bool is_too_bold(shv_world *world) {
    const Push *push = &world->push;
    return push->allows_bold &&
           (shv_links_leapt(world) || (push->anchor_is_clear && !shv_balance_gains(world))) &&
           shv_links_play_safe(world);
}

/* Goes round the loop until nothing overlaps. */
static bool find_clear_moves(shv_world *world) {
    for (int round = 0; round < MAX_ROUNDS; round++) {
        shv_crowd_slow_down(&world->push);
        const bool changed =
            shv_links_cap_speeds(world) || shv_pairs_scan(world) || is_too_bold(world);
        if (world_must_stop(world)) {
            return false;
        }
        if (!changed) {
            return true;
        }
        if (!solve(world)) {
            return false;
        }
    }
    return false;
}

/* Returns whether the anchor has moved. */
static bool drop_anchor(Push *push) {
    bool moved = !push->anchor_is_clear;
    for (int i = DRIVER; i < push->members.count; i++) {
        const shv_vec2 move = push->problem.nodes.items[i].move;
        const shv_vec2 change = vec_sub(move, push->members.items[i].anchor);
        moved = moved || vec_dot(change, change) > push->tolerance * push->tolerance;
        push->members.items[i].anchor = move;
    }
    for (int i = 0; i < push->links.count; i++) {
        push->links.items[i].is_bold = false;
        push->links.items[i].was_pressed = push->problem.limits.items[i].force > 0;
    }
    push->anchor_is_clear = push->has_answer = true;
    push->allows_bold = push->awaits_crowd = false;
    return moved;
}

/* A limit reaches past the end of the face that it came from, and can hold a body back there. */
static void improve(shv_world *world) {
    Push *push = &world->push;
    const shv_vec2 shortfall = vec_sub(push->request.wish, push->members.items[DRIVER].anchor);
    /* In a crowd some pair is always leaving a face, and the next step sees to it. */
    if (push->links.count > MANY_LINKS && vec_length(shortfall) <= push->tolerance) {
        return;
    }
    for (int round = 0; round < MAX_IMPROVEMENTS; round++) {
        if (!shv_links_follow_faces(world) || !solve(world) || !find_clear_moves(world) ||
            !drop_anchor(push)) {
            return;
        }
    }
}

/* Takes the solver's rounding off a move that is all or nothing. */
static double tidy(double move, double wish, double precision) {
    if (fabs(move - wish) <= precision / 8) {
        return wish;
    }
    return fabs(move) <= precision / 8 ? 0 : move;
}

/* Against something fixed, moves within the tolerance are rounding, and would make bodies creep. */
static bool is_held_still(const Push *push) {
    for (int i = DRIVER; i < push->members.count; i++) {
        if (vec_length(push->members.items[i].anchor) > push->tolerance) {
            return false;
        }
    }
    for (int i = 0; i < push->problem.limits.count; i++) {
        if (push->problem.limits.items[i].a == GROUND) {
            return true;
        }
    }
    return false;
}

static void report(shv_world *world) {
    const Push *push = &world->push;
    const shv_vec2 wish = push->request.wish;
    shv_links_report(world);
    if (is_held_still(push)) {
        return;
    }
    for (int i = DRIVER; i < push->members.count; i++) {
        const Member *member = &push->members.items[i];
        const shv_vec2 move = {tidy(member->anchor.x, wish.x, push->precision),
                               tidy(member->anchor.y, wish.y, push->precision)};
        shv_report_move(&world->report, &world->heap, &world->bodies, member->body,
                        vec_add(world_body(world, member->body)->is.position, move));
    }
}

bool shv_push(shv_world *world, const PushRequest *request) {
    Push *push = &world->push;
    Budget *budget = &world->budget;
    const int64_t limit = budget->limit;
    budget->limit =
        budget->spent + (int64_t)((double)(limit - budget->spent) * request->budget_share);
    const bool found = shv_push_begin(world, request) && find_clear_moves(world);
    if (found) {
        (void)drop_anchor(push);
        budget->limit = budget->spent + IMPROVING_BUDGET < budget->limit
                            ? budget->spent + IMPROVING_BUDGET
                            : budget->limit;
        improve(world);
        report(world);
    }
    shv_push_end(world);
    budget->limit = limit;
    return found;
}
