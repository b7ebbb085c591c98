#include "world/step/phases.h"

#include "world/floors/floors.h"
#include "world/sweep/slip.h"

static bool is_waiting(const Step *step, int body) {
    const Order *order = order_of(step, body);
    return order && order->progress == PROGRESS_WAITING;
}

static bool only_falls(const Order *order) {
    return order->progress == PROGRESS_WAITING && order->fall > 0 && order->walk == 0 &&
           order->held == NO_BODY && !order->wish->drops;
}

/* If its floor is not about to fall, a body that rests on it has landed already. */
static bool take_rest(shv_world *world, Rest rest) {
    Order *order = order_of(&world->step, rest.body);
    if (!order || !only_falls(order) ||
        is_waiting(&world->step, leader_of(&world->bodies, rest.floor))) {
        return false;
    }
    order->progress = PROGRESS_MADE;
    order->outcome->landed = true;
    return true;
}

static bool still_holds(const Bodies *bodies, Rest rest) {
    return rest.body < bodies->all.count && rest.floor < bodies->all.count &&
           bodies_at(bodies, rest.body)->stamp == rest.stamp &&
           bodies_at(bodies, rest.floor)->stamp == rest.floor_stamp;
}

/* A rest depends on the two bodies alone, so to remember it changes no result. That rules out a
 * floor so narrow that a neighbour could make it a mere seam. */
static bool rests_firmly_on(const Sweeper *sweeper, const Stance *stance, int index) {
    const Body *floor = bodies_at(sweeper->bodies, index);
    NearPairs near;
    find_near_pairs(&near, floor, sweeper->body, (shv_vec2){0, 0}, (shv_vec2){0, 0},
                    sweeper->probe);
    FOR_NEAR_PIECES (piece, &near.of_a, floor->part_count) {
        FOR_NEAR_PIECES (ours, &near.of_b, sweeper->body->part_count) {
            const Hit hit = {
                .body = index, .piece = piece, .own_body = sweeper->index, .own_piece = ours};
            const Gap line = shv_hit_gap(sweeper, &hit, (shv_vec2){0, 0});
            if (fabs(line.distance) > sweeper->tolerance ||
                facing_of(stance, line.normal) != FACING_FLOOR) {
                continue;
            }
            const double depth = FIRM * sweeper_flush(sweeper, index);
            if (shv_hit_gap(sweeper, &hit, vec_scale(line.normal, -depth)).distance <
                -0.9 * depth) {
                return true;
            }
        }
    }
    return false;
}

static void list_rests(shv_world *world, int index) {
    const Body *body = world_body(world, index);
    const Stance stance = shv_stance(body);
    const Sweeper sweeper = world_sweeper(world, index, 0);
    const Ints *nearby = &sweeper.room->nearby;
    for (int i = 0; i < nearby->count; i++) {
        const int floor = nearby->items[i];
        if (bodies_collide(&world->bodies, index, floor) &&
            rests_firmly_on(&sweeper, &stance, floor)) {
            const Rest rest = {index, floor, body->stamp, world_body(world, floor)->stamp};
            (void)ARRAY_PUSH(&world->work.memory, world->step.falls.new_rests, rest);
        }
    }
}

/* Deals with the bodies that lie still on something fixed, directly or through a stack. */
static void let_rest(shv_world *world) {
    Step *step = &world->step;
    int kept = 0;
    for (int i = 0; i < step->falls.rest_cache.count; i++) {
        const Rest rest = step->falls.rest_cache.items[i];
        if (still_holds(&world->bodies, rest) && take_rest(world, rest)) {
            step->falls.rest_cache.items[kept++] = rest;
        }
    }
    step->falls.rest_cache.count = kept;
    step->falls.new_rests.count = 0;
    for (int i = 0; i < step->orders.all.count; i++) {
        if (only_falls(&step->orders.all.items[i])) {
            list_rests(world, step->orders.all.items[i].body);
        }
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = 0; i < step->falls.new_rests.count; i++) {
            if (take_rest(world, step->falls.new_rests.items[i])) {
                has_grown = ARRAY_PUSH(&world->work.memory, step->falls.rest_cache,
                                       step->falls.new_rests.items[i]);
            }
        }
    }
}

static bool is_in_flight(const shv_world *world, int index) {
    const Order *order = order_of(&world->step, leader_of(&world->bodies, index));
    return order && order->progress == PROGRESS_MADE && !order->outcome->landed &&
           !order->outcome->bumped;
}

static shv_vec2 fall_of(const shv_world *world, const Order *order) {
    return vec_scale(vec_unit(world_body(world, order->body)->def.up), -order->fall);
}

/* The first body that was met whose order has got so far, or NO_BODY. */
static int first_met(const shv_world *world, Hits met, Progress progress) {
    for (int i = 0; i < met.count; i++) {
        const int other = leader_of(&world->bodies, met.items[i].body);
        const Order *order = order_of(&world->step, other);
        if (order && order->progress == progress) {
            return other;
        }
    }
    return NO_BODY;
}

/* Lists the bodies that have begun since `first`. Returns how far all of them wish to go one way.
 */
static double list_ring(shv_world *world, int first, shv_vec2 heading) {
    const Ints *begun = &world->step.falls.begun;
    BodySet *ring = &world->step.falls.ring;
    set_empty(ring);
    double way = INFINITY;
    for (int i = begun->count - 1; i >= 0 && !set_holds(ring, first); i--) {
        const shv_vec2 own = fall_of(world, order_of(&world->step, begun->items[i]));
        const bool is_along = fabs(vec_cross(own, heading)) <= SAME_ANGLE * vec_length(own);
        way = lesser(way, is_along ? vec_dot(own, heading) : 0);
        set_add(ring, &world->work.memory, begun->items[i]);
    }
    return way;
}

/* Bodies that are in each other's way, such as a cage and what is in it, go together as far as
 * they can. Returns a body that they must wait for, if any. */
static int fall_as_ring(shv_world *world, const Order *last, int first) {
    const BodySet *ring = &world->step.falls.ring;
    const shv_vec2 heading = vec_unit(fall_of(world, last));
    double way = list_ring(world, first, heading);
    for (int i = 0; i < ring->bodies.count && way > 0; i++) {
        Sweeper sweeper = world_sweeper(world, ring->bodies.items[i], way);
        sweeper.passed = ring;
        const Impact impact = shv_sweep(&sweeper, vec_scale(heading, way));
        const int waiting = first_met(world, impact.all, PROGRESS_WAITING);
        if (waiting != NO_BODY) {
            return waiting;
        }
        way *= impact.squarest ? impact.squarest->time : 1;
        way = way > sweeper.probe ? way : 0;
    }
    for (int i = 0; i < ring->bodies.count && way > 0; i++) {
        Order *order = order_of(&world->step, ring->bodies.items[i]);
        shv_report_move_pair(&world->report, &world->work.memory, &world->bodies, order->body,
                             vec_scale(heading, way));
        const double left = fabs(order->fall) - way;
        order->fall = left > noise_at(way) ? copysign(left, order->fall) : 0;
    }
    return NO_BODY;
}

static void end_fall(shv_world *world, Order *order, const Sweeper *sweeper, Drop drop) {
    bool all_fly = true;
    bool may_give = false;
    for (int i = 0; i < drop.met.count; i++) {
        const Order *met =
            order_of(&world->step, leader_of(&world->bodies, drop.met.items[i].body));
        may_give = may_give || (met && (met->progress == PROGRESS_BEGUN || met->may_fall_on));
        all_fly = all_fly && is_in_flight(world, drop.met.items[i].body);
    }
    /* In a stack that falls as one, each body just keeps up with the one below. */
    const double made = fabs(vec_dot(sweeper->at, vec_unit(sweeper->body->def.up)));
    const bool keeps_up = all_fly && made >= fabs(order->fall) - sweeper->probe;
    const bool is_stopped = drop.is_stopped && !keeps_up;
    order->outcome->landed = is_stopped && order->fall > 0;
    order->outcome->bumped = is_stopped && order->fall < 0;
    const bool lies_still = order->outcome->landed && made == 0 && order->walk == 0;
    if (!keeps_up && !lies_still) {
        world_report_hits(world, drop.met);
    }
    order->may_fall_on = order->outcome->landed && may_give;
    if (order->may_fall_on) {
        order->fall = greater(order->fall - made, sweeper->tolerance);
    }
    world_follow(world, sweeper);
}

/* A head that clips a ledge goes round it, unless that undoes a dash. A foot that clips one stands
 * on it. */
static Drop drop_or_rise(Sweeper *sweeper, const Stance *stance, const Order *order) {
    const Drop drop = shv_drop(sweeper, stance, order->fall);
    const double left = -order->fall - vec_dot(stance->up, sweeper->at);
    const shv_vec2 wish =
        vec_add_scaled(vec_scale(stance->level, order->walk), stance->up, -order->fall);
    return drop.is_stopped && order->fall < 0 && !order->wish->no_slip &&
                   shv_slip_aside(sweeper, stance->up, wish)
               ? shv_drop(sweeper, stance, -greater(left, sweeper->tolerance))
               : drop;
}

/* Makes the fall and returns NO_BODY, or returns a body that has yet to make its own. */
static int fall(shv_world *world, Order *order) {
    const Stance stance = shv_stance(world_body(world, order->body));
    for (bool may_join_ring = true; order->fall != 0; may_join_ring = false) {
        Sweeper sweeper = world_sweeper(world, order->body, fabs(order->fall));
        const Drop drop = drop_or_rise(&sweeper, &stance, order);
        int waiting = first_met(world, drop.met, PROGRESS_WAITING);
        const int begun = may_join_ring ? first_met(world, drop.met, PROGRESS_BEGUN) : NO_BODY;
        if (waiting == NO_BODY && begun == NO_BODY) {
            end_fall(world, order, &sweeper, drop);
            break;
        }
        waiting = waiting == NO_BODY ? fall_as_ring(world, order, begun) : waiting;
        if (waiting != NO_BODY) {
            return waiting;
        }
    }
    return NO_BODY;
}

/* Each body that waits falls after those that are in its way. */
static void fall_one_by_one(shv_world *world) {
    Step *step = &world->step;
    Ints *begun = &step->falls.begun;
    if (!ARRAY_RESERVE(&world->work.memory, *begun, step->orders.all.count)) {
        return;
    }
    for (int i = 0; i < step->orders.all.count; i++) {
        if (step->orders.all.items[i].progress == PROGRESS_WAITING) {
            begun->items[begun->count++] = step->orders.all.items[i].body;
        }
        while (begun->count > 0) {
            Order *order = order_of(step, begun->items[begun->count - 1]);
            order->progress = PROGRESS_BEGUN;
            const int blocker = fall(world, order);
            if (blocker == NO_BODY) {
                order->progress = PROGRESS_MADE;
                begun->count--;
            } else {
                ASSUME(is_waiting(step, blocker) && begun->count < begun->capacity);
                begun->items[begun->count++] = blocker;
            }
        }
    }
}

void shv_run_falls(shv_world *world) {
    Step *step = &world->step;
    if (!step->orders.has_falls) {
        return;
    }
    for (int i = 0; i < step->orders.all.count; i++) {
        Order *order = &step->orders.all.items[i];
        shv_outcome *outcome = order->outcome;
        outcome->landed =
            outcome->landed && order->landed_stamp == world_body(world, order->body)->stamp;
        order->progress = order->fall != 0 && !outcome->landed ? PROGRESS_WAITING : PROGRESS_NONE;
    }
    let_rest(world);
    fall_one_by_one(world);
    /* A body may have risen past one that had to land on it first. */
    for (Order *order = step->orders.all.items;
         order < step->orders.all.items + step->orders.all.count; order++) {
        order->progress = order->may_fall_on ? PROGRESS_WAITING : order->progress;
    }
    fall_one_by_one(world);
}
