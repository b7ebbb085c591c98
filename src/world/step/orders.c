/* Checks a step's wishes, and puts them in an order of their own. */
#include "world/step/phases.h"

#include <limits.h>

/* Marks in `place_of` a body that a wish holds. */
enum { HELD = -1 };

/* Claims a body for one wish. False if it is named for the second time. */
static bool claim(shv_world *world, int index, int mark) {
    Orders *orders = &world->step.orders;
    if (orders->place_of.items[index] != 0) {
        return false;
    }
    orders->place_of.items[index] = mark;
    orders->claimed.items[orders->claimed.count++] = index;
    return true;
}

static Refusal check_hold(shv_world *world, const shv_wish *wish) {
    const int index = shv_bodies_find(&world->bodies, wish->holds);
    if (index == NO_BODY) {
        return (Refusal){SHV_STALE_ID, "holds was removed, or never added"};
    }
    if (!claim(world, index, HELD)) {
        return (Refusal){SHV_REPEATED_BODY, "holds names a body that has a wish or a holder"};
    }
    const Body *holder = world_body(world, (int)wish->body.index);
    const Body *held = world_body(world, index);
    if (!body_is_pushable(held)) {
        return invalid("holds must name a pushable body");
    }
    if (body_is_pushable(holder) && held->def.rank > holder->def.rank) {
        return invalid("holds names a body of higher rank");
    }
    if (id_is_named(holder->def.parent)) {
        return invalid("holds is not for a ghost that has a parent");
    }
    return wish->stops_at_hit || wish->crushes
               ? invalid("holds cannot go with stops_at_hit or crushes")
               : (Refusal){0};
}

/* To ask for what the body cannot do is a mistake, and would go unnoticed. */
static Refusal check_suits(const Body *body, const shv_wish *wish) {
    if (body_is_pushable(body) ? wish->crushes : wish->stops_at_hit) {
        return invalid(body_is_pushable(body) ? "crushes is not for a pushable body"
                                              : "stops_at_hit is only for a pushable body");
    }
    if (wish->fall == 0) {
        return (Refusal){0};
    }
    if (!body_is_pushable(body) || !body_is_upright(body)) {
        return invalid("fall is only for a pushable body with an up");
    }
    return in_range(rect_magnitude(body_bounds(body)) + fabs(wish->fall))
               ? (Refusal){0}
               : invalid("fall, and the position that it leads to, must be from -1e12 to 1e12");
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
                     .held = id_is_named(wish->holds) ? (int)wish->holds.index : NO_BODY,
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

static Refusal check_wish(shv_world *world, const shv_wish *wish, int place) {
    const int index = shv_bodies_find(&world->bodies, wish->body);
    if (index == NO_BODY) {
        return (Refusal){SHV_STALE_ID, "body was removed, or never added"};
    }
    if (!claim(world, index, place + 1)) {
        return (Refusal){SHV_REPEATED_BODY, "body has another wish, or a holder"};
    }
    const Body *body = world_body(world, index);
    Refusal refusal = check_suits(body, wish);
    if (refusal.status == SHV_OK) {
        refusal = shv_check_change(body, wish->by, wish->turn, wish->shape);
    }
    return refusal.status == SHV_OK && id_is_named(wish->holds) ? check_hold(world, wish) : refusal;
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
        return world_refuse(world, refusal_of(SHV_OUT_OF_MEMORY));
    }
    for (size_t i = 0; i < count; i++) {
        const shv_status status = world_refuse(world, check_wish(world, &wishes[i], (int)i));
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
