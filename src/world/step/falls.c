#include "world/step/phases.h"

#include "world/floors/floors.h"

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
static void list_rests(shv_world *world, int index) {
    const Body *body = world_body(world, index);
    const Stance stance = shv_stance(body);
    const Sweeper sweeper = world_sweeper(world, index, 0);
    const Ints *nearby = &sweeper.room->nearby;
    for (int i = 0; i < nearby->count; i++) {
        const Body *floor = world_body(world, nearby->items[i]);
        Hit hit = {.body = nearby->items[i], .own_body = index};
        const int pairs = bodies_collide(&world->bodies, index, hit.body)
                              ? floor->part_count * body->part_count
                              : 0;
        for (int pair = 0; pair < pairs; pair++) {
            hit.piece = pair / body->part_count;
            hit.own_piece = pair % body->part_count;
            const Gap line = shv_hit_gap(&sweeper, &hit, (shv_vec2){0, 0});
            if (fabs(line.distance) > sweeper.tolerance ||
                facing_of(&stance, line.normal) != FACING_FLOOR) {
                continue;
            }
            const double depth = FIRM * sweeper_flush(&sweeper, hit.body);
            if (shv_hit_gap(&sweeper, &hit, vec_scale(line.normal, -depth)).distance <
                -0.9 * depth) {
                const Rest rest = {index, hit.body, body->stamp, floor->stamp};
                (void)ARRAY_PUSH(&world->work.memory, world->step.falls.new_rests, rest);
                break;
            }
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

static int fall(shv_world *world, Order *order) {
    const Stance stance = shv_stance(world_body(world, order->body));
    Sweeper sweeper = world_sweeper(world, order->body, fabs(order->fall));
    const Drop drop = shv_drop(&sweeper, &stance, order->fall);
    bool all_fly = true;
    for (int i = 0; i < drop.met.count; i++) {
        const int other = leader_of(&world->bodies, drop.met.items[i].body);
        if (is_waiting(&world->step, other)) {
            return other;
        }
        all_fly = all_fly && is_in_flight(world, other);
    }
    /* In a stack that falls as one, each body just keeps up with the one below. */
    const double made = fabs(vec_dot(sweeper.at, stance.up));
    const bool keeps_up = all_fly && made >= fabs(order->fall) - sweeper.probe;
    const bool is_stopped = drop.is_stopped && !keeps_up;
    order->outcome->landed = is_stopped && order->fall > 0;
    order->outcome->bumped = is_stopped && order->fall < 0;
    const bool lies_still = order->outcome->landed && made == 0 && order->walk == 0;
    if (!keeps_up && !lies_still) {
        world_report_hits(world, drop.met);
    }
    world_follow(world, &sweeper);
    return NO_BODY;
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
    shv_one_by_one(world, fall);
}
