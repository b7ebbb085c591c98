#include "world/step/orders.h"

#include <limits.h>

/* Marks in `order_of` a body that a wish holds. */
enum { HELD = -1 };

static bool is_named(shv_body_id id) { return id.index != 0 || id.generation != 0; }

/* Claims a body for one wish. A body that is named twice is refused the second time. */
static shv_status claim(shv_world *world, shv_body_id id, int mark) {
    const int index = shv_bodies_find(&world->bodies, id);
    if (index < 0) {
        return SHV_STALE_ID;
    }
    if (world->step.order_of.items[index] != 0) {
        return SHV_REPEATED_BODY;
    }
    world->step.order_of.items[index] = mark;
    world->step.indices.items[world->step.indices.count++] = index;
    return SHV_OK;
}

static shv_status check_hold(const shv_world *world, const shv_wish *wish) {
    const Body *holder = world_body(world, (int)wish->body.index);
    const Body *held = world_body(world, (int)wish->holds.index);
    const bool can_hold = body_is_pushable(holder)
                              ? body_gives_way(held, holder->is.rank) && !wish->stops_at_hit
                              : body_is_pushable(held) && !wish->crushes;
    return can_hold ? SHV_OK : SHV_INVALID_ARGUMENT;
}

/* A flag for the other kind of mover is a mistake, and would go unnoticed. */
static bool flags_suit(const Body *body, const shv_wish *wish) {
    return body_is_pushable(body) ? !wish->crushes : !wish->stops_at_hit;
}

static shv_status check_wish(shv_world *world, const shv_wish *wish, int place) {
    shv_status status = claim(world, wish->body, place + 1);
    if (status == SHV_OK) {
        const Body *body = world_body(world, (int)wish->body.index);
        status = flags_suit(body, wish)
                     ? shv_bodies_check_change(body, wish->by, wish->turn, wish->shape)
                     : SHV_INVALID_ARGUMENT;
    }
    if (status == SHV_OK && is_named(wish->holds)) {
        status = claim(world, wish->holds, HELD);
        status = status == SHV_OK ? check_hold(world, wish) : status;
    }
    return status;
}

shv_status shv_orders_take(shv_world *world, const shv_wish *wishes, size_t count,
                           size_t *bad_wish) {
    Step *step = &world->step;
    Memory *memory = &world->work.memory;
    step->orders.count = step->indices.count = 0;
    step->has_bullets = false;
    /* More wishes than bodies must repeat one, so the check ends before there are too many. */
    const int most = count < (size_t)world->bodies.all.count ? (int)count : world->bodies.all.count;
    if (!shv_ints_pad(&step->order_of, memory, world->bodies.all.count) ||
        !ARRAY_RESERVE(memory, step->indices, 2 * most) ||
        !ARRAY_RESERVE(memory, step->orders, most) || !ARRAY_RESIZE(memory, step->outcomes, most)) {
        return SHV_OUT_OF_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        const shv_status status = check_wish(world, &wishes[i], (int)i);
        if (status != SHV_OK) {
            *bad_wish = i;
            return status;
        }
    }
    shv_ints_sort(&step->indices);
    for (int i = 0; i < step->indices.count; i++) {
        const int index = step->indices.items[i];
        const int place = step->order_of.items[index] - 1;
        if (place >= 0) {
            const shv_wish *wish = &wishes[place];
            const shv_body *body = &world_body(world, index)->is;
            step->has_bullets |= wish->stops_at_hit;
            step->outcomes.items[place] = (shv_outcome){0};
            step->orders.items[step->orders.count++] =
                (Order){.wish = wish,
                        .outcome = &step->outcomes.items[place],
                        .body = index,
                        .held = is_named(wish->holds) ? (int)wish->holds.index : NO_BODY,
                        .shape = body->shape,
                        .angle = body->angle};
            step->order_of.items[index] = step->orders.count;
        }
    }
    for (int i = 0; i < step->orders.count; i++) {
        if (step->orders.items[i].held != NO_BODY) {
            shv_bodies_grip(&world->bodies, step->orders.items[i].body, step->orders.items[i].held,
                            true);
        }
    }
    return SHV_OK;
}

void shv_orders_drop(shv_world *world) {
    for (int i = 0; i < world->step.orders.count; i++) {
        const Order *order = &world->step.orders.items[i];
        if (order->held != NO_BODY) {
            shv_bodies_grip(&world->bodies, order->body, order->held, false);
        }
    }
    for (int i = 0; i < world->step.indices.count; i++) {
        world->step.order_of.items[world->step.indices.items[i]] = 0;
    }
    world->step.orders.count = world->step.indices.count = 0;
}
