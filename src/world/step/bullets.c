#include "world/step/phases.h"

#include "world/seams/seams.h"
#include "world/step/one_by_one.h"

/* The first piece that a sliding body would enter. */
typedef struct FirstHit {
    double time;
    shv_vec2 normal;
    int body;
    PlacedPart theirs, ours;
} FirstHit;

static shv_vec2 flight_of(const shv_world *world, const Order *order) {
    const shv_wish *wish = order->wish;
    return wish->fall == 0
               ? wish->by
               : vec_add_scaled(wish->by, vec_unit(world_body(world, order->body)->def.up),
                                -wish->fall);
}

static void hit_if_earlier(const shv_world *world, const Order *order, int other_index,
                           FirstHit *first) {
    const Body *body = world_body(world, order->body);
    const Body *other = world_body(world, other_index);
    const double tolerance = body_tolerance(body);
    for (int i = 0; i < body_pieces_against(other, body, tolerance); i++) {
        for (int j = 0; j < body_pieces_against(body, other, tolerance); j++) {
            const PlacedPart theirs = {shape_piece(&other->def.shape, i), body_pose(other)};
            const PlacedPart ours = {shape_piece(&body->def.shape, j), body_pose(body)};
            if (!shv_slide_enters(theirs, ours, flight_of(world, order), tolerance)) {
                continue;
            }
            const shv_cast_result cast = shv_cast(&ours.shape, ours.pose, flight_of(world, order),
                                                  &theirs.shape, theirs.pose);
            if (cast.hit && cast.time < first->time) {
                *first = (FirstHit){cast.time, cast.normal, other_index, theirs, ours};
            }
        }
    }
}

static FirstHit first_hit(shv_world *world, const Order *order) {
    const Body *body = world_body(world, order->body);
    const Ints *nearby = world_bodies_within(
        world, rect_swept(body_bounds(body), flight_of(world, order)), &world->step.bullet_nearby);
    FirstHit first = {.time = INFINITY, .body = NO_BODY};
    for (int i = 0; i < nearby->count; i++) {
        if (bodies_collide(&world->bodies, order->body, nearby->items[i])) {
            hit_if_earlier(world, order, nearby->items[i], &first);
        }
    }
    return first;
}

static void fly(shv_world *world, Order *order, FirstHit first) {
    Memory *memory = &world->work.memory;
    order->has_flown = true;
    shv_report_move(&world->report, memory, &world->bodies, order->body,
                    vec_scale(flight_of(world, order), lesser(first.time, 1)));
    if (first.body != NO_BODY) {
        first.ours.pose = body_pose(world_body(world, order->body));
        const shv_vec2 normal = shv_true_normal(&world->bodies, order->body, first.body,
                                                first.theirs, first.ours, first.normal);
        shv_report_hit(&world->report, memory, &world->bodies, first.body, order->body, normal,
                       false);
    }
}

static int fly_if_free(shv_world *world, Order *order) {
    const FirstHit first = first_hit(world, order);
    if (first.body == NO_BODY) {
        fly(world, order, first);
    }
    return first.body != NO_BODY && is_waiting(&world->step, first.body) ? first.body : NO_BODY;
}

static int fly_to_hit(shv_world *world, Order *order) {
    const FirstHit first = first_hit(world, order);
    if (first.body != NO_BODY && is_waiting(&world->step, first.body)) {
        return first.body;
    }
    fly(world, order, first);
    return NO_BODY;
}

static void hit_what_it_starts_in(shv_world *world, Order *order) {
    const Body *body = world_body(world, order->body);
    const Ints *nearby = world_bodies_within(world, body_bounds(body), &world->step.bullet_nearby);
    for (int i = 0; i < nearby->count; i++) {
        const Body *other = world_body(world, nearby->items[i]);
        const shv_distance_result found =
            bodies_collide(&world->bodies, order->body, nearby->items[i])
                ? measure_bodies(other, body)
                : (shv_distance_result){0};
        if (-found.distance > body_overlap_worth_clearing(body)) {
            shv_report_hit(&world->report, &world->work.memory, &world->bodies, nearby->items[i],
                           order->body, found.normal, false);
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
