#include "world/step/phases.h"

#include "world/step/crossfire.h"

static shv_vec2 flight_of(const shv_world *world, const Order *order) {
    const shv_wish *wish = order->wish;
    const shv_vec2 by = vec_add(wish->by, shv_belt_pace(world, order->body));
    return wish->fall == 0
               ? by
               : vec_add_scaled(by, vec_unit(world_body(world, order->body)->def.up), -wish->fall);
}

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
            world_report_hit(world, nearby->items[i], order->body,
                             (Touching){found.normal, found.point_a});
            order->has_flown = true;
        }
    }
}

/* Lists the bullets that start in the open, each with its new shape and angle. */
static void list_shots(shv_world *world) {
    Orders *orders = &world->step.orders;
    Bullets *bullets = &world->step.bullets;
    for (Order *order = orders->all.items; order < orders->all.items + orders->all.count; order++) {
        if (order->wish->stops_at_hit) {
            order->flight = flight_of(world, order);
            hit_what_it_starts_in(world, order);
        }
    }
    bullets->shots.count = 0;
    set_empty(&bullets->in_flight);
    for (Order *order = orders->all.items; order < orders->all.items + orders->all.count; order++) {
        world->bodies.roles.items[order->body].is_lodged = order->has_flown;
        if (order->wish->stops_at_hit && !order->has_flown) {
            shv_reshape_and_turn(world, order);
            set_add(&bullets->in_flight, &world->work.memory, order->body);
            (void)ARRAY_PUSH(&world->work.memory, bullets->shots, ((Shot){order, 1}));
        }
    }
}

/* This takes no notice of the other shots. */
static void find_free_way(shv_world *world, Shot *shot) {
    Sweeper sweeper = world_sweeper(world, shot->order->body, 0);
    sweeper.passed = &world->step.bullets.in_flight;
    const Hit *hit = shv_sweep(&sweeper, shot->order->flight).squarest;
    shot->end = hit ? hit->time : 1;
    shot->order->has_flown = !hit;
}

void shv_fire_bullets(shv_world *world) {
    if (!world->step.orders.has_bullets) {
        return;
    }
    Bullets *bullets = &world->step.bullets;
    world_renew_budget(world, EXACT_BUDGET);
    list_shots(world);
    for (int i = 0; i < bullets->shots.count; i++) {
        find_free_way(world, &bullets->shots.items[i]);
    }
    shv_cross_fire(world);
    for (int i = 0; i < bullets->shots.count; i++) {
        const Shot *shot = &bullets->shots.items[i];
        const shv_vec2 way = vec_scale(shot->order->flight, shot->end);
        world_move_body(world, shot->order->body, way);
        shot->order->flight = vec_sub(shot->order->flight, way);
    }
}

/* Returns the body that it must wait for, if any. Of several that it hits at once, one is reported.
 */
static int fly_to_hit(shv_world *world, Order *order) {
    Sweeper sweeper = world_sweeper(world, order->body, 0);
    const Hits hits = shv_advance(&sweeper, order->flight).all;
    if (hits.count > 0 && is_waiting(&world->step, hits.items[0].body)) {
        return hits.items[0].body;
    }
    world_report_hits(world, (Hits){hits.items, hits.count > 0});
    world_follow(world, &sweeper);
    return NO_BODY;
}

void shv_finish_bullets(shv_world *world) {
    if (!world->step.orders.has_bullets) {
        return;
    }
    for (int i = 0; i < world->step.orders.all.count; i++) {
        Order *order = &world->step.orders.all.items[i];
        order->progress =
            order->wish->stops_at_hit && !order->has_flown ? PROGRESS_WAITING : PROGRESS_NONE;
    }
    shv_one_by_one(world, fly_to_hit);
}
