/* Checks a step's wishes, and puts them in an order of their own. */
#include "world/step/phases.h"

#include <limits.h>

/* Marks in `place_of` a body that a wish holds. */
enum { HELD = -1 };

static bool is_named(shv_body_id id) { return id.index != 0 || id.generation != 0; }

/* Claims a body for one wish. A body that is named twice is refused the second time. */
static shv_status claim(shv_world *world, shv_body_id id, int mark) {
    const int index = shv_bodies_find(&world->bodies, id);
    if (index < 0) {
        return SHV_STALE_ID;
    }
    if (world->step.orders.place_of.items[index] != 0) {
        return SHV_REPEATED_BODY;
    }
    world->step.orders.place_of.items[index] = mark;
    world->step.orders.claimed.items[world->step.orders.claimed.count++] = index;
    return SHV_OK;
}

static shv_status check_hold(const shv_world *world, const shv_wish *wish) {
    const Body *holder = world_body(world, (int)wish->body.index);
    const Body *held = world_body(world, (int)wish->holds.index);
    const bool can_hold =
        body_is_pushable(holder)
            ? body_gives_way(&world->bodies, (int)wish->holds.index, holder->def.rank) &&
                  !wish->stops_at_hit
            : body_is_pushable(held) && !wish->crushes;
    return can_hold ? SHV_OK : SHV_INVALID_ARGUMENT;
}

/* To ask for what the body cannot do is a mistake, and would go unnoticed. */
static bool suits(const Body *body, const shv_wish *wish) {
    if (!body_is_pushable(body)) {
        return !wish->stops_at_hit && wish->fall == 0;
    }
    return !wish->crushes &&
           (wish->fall == 0 || (body_is_upright(body) && in_range(wish->fall) &&
                                in_range(rect_magnitude(body_bounds(body)) + fabs(wish->fall))));
}

/* Splits an upright walker's wish into its level way and its fall. */
static void split_wish(const Body *body, Order *order) {
    const shv_wish *wish = order->wish;
    if (!body_is_upright(body) || !body_is_pushable(body) || wish->stops_at_hit) {
        return;
    }
    order->fall = wish->fall;
    /* A fall that ended within a flush step of a shelf's top would leave the body on the shelf. */
    if (wish->drops && wish->fall > 0) {
        order->fall = greater(wish->fall, BOTH_FLUSH * MOST_FLUSH * rect_extent(body->extent));
    }
    if (!vec_equal(wish->by, (shv_vec2){0, 0})) {
        const shv_vec2 up = vec_unit(body->def.up);
        const double rounding = noise_at(vec_span(wish->by));
        const double walk = vec_dot(wish->by, vec_perp(up));
        const double rise = vec_dot(wish->by, up);
        order->walk = fabs(walk) > rounding ? walk : 0;
        order->fall -= fabs(rise) > rounding ? rise : 0;
    }
}

static void add_order(shv_world *world, int index, const shv_wish *wish, shv_outcome *outcome) {
    Step *step = &world->step;
    const Body *body = world_body(world, index);
    Order *order = &step->orders.all.items[step->orders.all.count++];
    *order = (Order){.wish = wish,
                     .outcome = outcome,
                     .body = index,
                     .held = is_named(wish->holds) ? (int)wish->holds.index : NO_BODY,
                     .shape = body->def.shape,
                     .position = body->def.position,
                     .angle = body->def.angle};
    *outcome = (shv_outcome){0};
    split_wish(body, order);
    step->orders.place_of.items[index] = step->orders.all.count;
    step->orders.has_bullets |= wish->stops_at_hit;
    step->orders.has_machines |= !body_is_pushable(body);
    step->orders.has_falls |= order->fall != 0;
    Role *roles = world->bodies.roles.items;
    roles[index].drops = wish->drops;
    if (order->held != NO_BODY) {
        roles[index].partner = order->held - index;
        roles[order->held] = (Role){.partner = index - order->held, .is_held = true};
    }
}

static shv_status check_wish(shv_world *world, const shv_wish *wish, int place) {
    shv_status status = claim(world, wish->body, place + 1);
    if (status == SHV_OK) {
        const Body *body = world_body(world, (int)wish->body.index);
        status = suits(body, wish)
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
    ASSUME(world->step.orders.claimed.count == 0 /* the last were dropped */);
    Step *step = &world->step;
    Memory *memory = &world->work.memory;
    step->orders.has_bullets = step->orders.has_machines = step->orders.has_falls = false;
    /* More wishes than bodies must repeat one, so the check ends before there are too many. */
    const int most = count < (size_t)world->bodies.all.count ? (int)count : world->bodies.all.count;
    if (!shv_ints_pad(&step->orders.place_of, memory, world->bodies.all.count) ||
        !ARRAY_RESERVE(memory, step->orders.claimed, 2 * most) ||
        !ARRAY_RESERVE(memory, step->orders.all, most) ||
        !ARRAY_RESIZE(memory, step->orders.outcomes, most)) {
        return SHV_OUT_OF_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        const shv_status status = check_wish(world, &wishes[i], (int)i);
        if (status != SHV_OK) {
            *bad_wish = i;
            return status;
        }
    }
    shv_ints_sort(&step->orders.claimed);
    for (int i = 0; i < step->orders.claimed.count; i++) {
        const int index = step->orders.claimed.items[i];
        const int place = step->orders.place_of.items[index] - 1;
        if (place >= 0) {
            add_order(world, index, &wishes[place], &step->orders.outcomes.items[place]);
        }
    }
    return SHV_OK;
}

void shv_orders_drop(shv_world *world) {
    Orders *orders = &world->step.orders;
    for (int i = 0; i < orders->claimed.count; i++) {
        orders->place_of.items[orders->claimed.items[i]] = 0;
        world->bodies.roles.items[orders->claimed.items[i]] = (Role){0};
    }
    orders->all.count = orders->claimed.count = world->bodies.let_through.count = 0;
}
