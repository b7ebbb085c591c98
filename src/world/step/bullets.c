#include "world/step/phases.h"

static shv_vec2 flight_of(const shv_world *world, const Order *order) {
    const shv_wish *wish = order->wish;
    const shv_vec2 by = vec_add(wish->by, shv_belt_pace(world, order->body));
    return wish->fall == 0
               ? by
               : vec_add_scaled(by, vec_unit(world_body(world, order->body)->def.up), -wish->fall);
}

/* Returns the body that it must wait for, if any. Of several that it hits at once, one is reported.
 */
static int fly(shv_world *world, Order *order, bool may_hit) {
    Sweeper sweeper = world_sweeper(world, order->body, 0);
    const Hits hits = shv_advance(&sweeper, order->flight).all;
    if (hits.count > 0 && is_waiting(&world->step, hits.items[0].body)) {
        return hits.items[0].body;
    }
    if (hits.count == 0 || may_hit) {
        order->has_flown = true;
        world_report_hits(world, (Hits){hits.items, hits.count > 0});
        world_follow(world, &sweeper);
    }
    return NO_BODY;
}

static int fly_if_free(shv_world *world, Order *order) { return fly(world, order, false); }

static int fly_to_hit(shv_world *world, Order *order) { return fly(world, order, true); }

static void hit_what_it_starts_in(shv_world *world, Order *order) {
    const Body *body = world_body(world, order->body);
    const Ints *nearby = &world_sweeper(world, order->body, 0).room->nearby;
    for (int i = 0; i < nearby->count; i++) {
        const Body *other = world_body(world, nearby->items[i]);
        const shv_distance_result found =
            bodies_collide(&world->bodies, order->body, nearby->items[i])
                ? measure_bodies(other, body)
                : (shv_distance_result){0};
        if (-found.distance > body_overlap_worth_clearing(body)) {
            world_report_hit(world, nearby->items[i], order->body, found.normal);
            order->starts_in_target = order->has_flown = true;
        }
    }
}

static void fly_the_rest(shv_world *world, Attempt attempt) {
    for (int i = 0; i < world->step.orders.all.count; i++) {
        Order *order = &world->step.orders.all.items[i];
        order->progress =
            order->wish->stops_at_hit && !order->has_flown ? PROGRESS_WAITING : PROGRESS_NONE;
    }
    shv_one_by_one(world, attempt);
}

void shv_fire_bullets(shv_world *world) {
    if (!world->step.orders.has_bullets) {
        return;
    }
    world_renew_budget(world, EXACT_BUDGET);
    for (int i = 0; i < world->step.orders.all.count; i++) {
        Order *order = &world->step.orders.all.items[i];
        if (order->wish->stops_at_hit) {
            order->flight = flight_of(world, order);
            hit_what_it_starts_in(world, order);
        }
        if (order->wish->stops_at_hit && !order->starts_in_target) {
            shv_reshape_and_turn(world, order);
        }
    }
    fly_the_rest(world, fly_if_free);
}

void shv_finish_bullets(shv_world *world) {
    if (world->step.orders.has_bullets) {
        fly_the_rest(world, fly_to_hit);
    }
}
