#include "world/step/phases.h"

#include "world/floors/stacks.h"
#include "world/floors/strides.h"
#include "world/step/together.h"

/* In a crowd, riders go back to one that was held back at no more than so many heights. */
enum { MOST_TRIES_IN_CROWD = 4 };

static Rider *rider_at(const shv_world *world, int place) {
    const Riders *riders = &world->step.riders;
    return &riders->all.items[riders->sorted.items[place]];
}

static shv_vec2 way_made(const shv_world *world, int body) {
    return vec_sub(world_body(world, body)->def.position, start_of(world, body));
}

/* How far the floor under a rider's foot has gone, had the floor as a whole gone so far. */
static shv_vec2 floor_way(const shv_world *world, const Rider *rider, shv_vec2 way, Phase phase) {
    const double turn = turn_in(world, rider->floor, phase);
    if (turn != 0) {
        const shv_vec2 arm = vec_sub(rider->foot, start_of(world, rider->floor));
        way = vec_add(way, vec_sub(vec_rotate(arm, shv_pose_at(0, 0, turn).axis), arm));
    }
    return way;
}

static bool stands_on(const shv_world *world, const Rider *rider, int body) {
    for (int left = rider->depth; left > 0 && rider->floor != body; left--) {
        rider = rider_of(world, rider->floor);
    }
    return rider->floor == body;
}

/* A rider that a third body has pushed from the side is not taken back against that. One that has
 * pushed what it stands on has gone along with that already. */
static void find_the_shoved(shv_world *world, ReportMark start) {
    for (int i = start.events; i < world->report.events.count; i++) {
        const shv_event *event = &world->report.events.items[i];
        const int ends[] = {(int)event->a.index, (int)event->b.index};
        for (int end = 0; end < 2 && event->kind == SHV_EVENT_HIT; end++) {
            Rider *rider = rider_of(world, ends[end]);
            if (!rider) {
                continue;
            }
            const Stance stance = shv_stance(world_body(world, rider->body));
            if (facing_of(&stance, event->normal) == FACING_WALL) {
                rider->keeps_own_way |= rider->floor != ends[1 - end];
                rider->pushes_floor |= rider->walked && stands_on(world, rider, ends[1 - end]);
            }
        }
    }
}

/* The part of a rider's level way that its floor is to give it. */
static double level_goal(const Rider *rider, double by_floor, bool floor_acts) {
    if (rider->walked || !floor_acts) {
        return rider->own_way + by_floor;
    }
    const double rest = by_floor - rider->own_way;
    return rider->own_way +
           (rider->keeps_own_way ? clamp(rest, lesser(by_floor, 0), greater(by_floor, 0)) : rest);
}

/* The rider that one stands on, if that has yet to be carried. */
static const Rider *unsettled_floor(const shv_world *world, const Rider *rider) {
    const Rider *under = rider->depth > 0 ? rider_of(world, rider->floor) : NULL;
    return under && !under->is_settled ? under : NULL;
}

/* Sets the riders' goals, in the hope that all under them reach theirs. */
static void set_goals(shv_world *world, Phase phase) {
    for (int i = 0; i < world->step.riders.sorted.count; i++) {
        Rider *rider = rider_at(world, i);
        if (rider->is_settled) {
            continue;
        }
        const Rider *under = unsettled_floor(world, rider);
        const shv_vec2 up = vec_unit(world_body(world, rider->body)->def.up);
        const shv_vec2 level = vec_perp(up);
        const shv_vec2 whole = under ? under->goal : way_made(world, rider->floor);
        const shv_vec2 way = floor_way(world, rider, whole, phase);
        const double belt =
            phase == PHASE_BELTS ? vec_dot(world_body(world, rider->floor)->def.belt, level) : 0;
        rider->by_floor =
            vec_add_scaled(way, level, rider->pushes_floor ? -vec_dot(way, level) : belt);
        const bool floor_acts = vec_span(rider->by_floor) > 0 ||
                                (phase == PHASE_MACHINES && order_of(&world->step, rider->floor) &&
                                 body_is_fixed(world_body(world, rider->floor)));
        const double along = level_goal(rider, vec_dot(rider->by_floor, level), floor_acts);
        rider->hopes = under != NULL;
        rider->goal = vec_add_scaled(vec_scale(level, along), up, vec_dot(way, up));
    }
}

/* A floor that rises and moves on may have slid from under a rider at its edge without lifting it.
 */
static void lift(shv_world *world) {
    for (int i = world->step.riders.sorted.count - 1; i >= 0; i--) {
        const Rider *rider = rider_at(world, i);
        const Body *body = world_body(world, rider->body);
        const shv_vec2 up = vec_unit(body->def.up);
        const double rise =
            vec_dot(up, rider->goal) - greater(vec_dot(up, way_made(world, rider->body)), 0);
        if (rise > body_tolerance(body)) {
            Sweeper sweeper = world_sweeper(world, rider->body, rise);
            (void)shv_advance(&sweeper, vec_scale(up, rise));
            world_follow(world, &sweeper);
        }
    }
}

static double level_way_left(const shv_world *world, const Rider *rider) {
    const Body *body = world_body(world, rider->body);
    const double left = vec_dot(vec_perp(vec_unit(body->def.up)),
                                vec_sub(rider->goal, way_made(world, rider->body)));
    return fabs(left) > greater(NEGLIGIBLE * body_tolerance(body), 2 * body_rounding(body)) ? left
                                                                                            : 0;
}

/* In a heap every body holds back or pushes some other, so none is carried more than once. */
static bool is_in_heap(shv_world *world, const Rider *rider) {
    return rider->is_askew && world_is_in_crowd(world, rider->body);
}

/* Slides the riders all at once, so that none is in another's way. */
static void carry_along(shv_world *world) {
    Riders *riders = &world->step.riders;
    Strides *strides = &riders->strides;
    strides->all.count = 0;
    for (int i = 0; i < riders->sorted.count; i++) {
        const Rider *rider = rider_at(world, i);
        const double left = rider->is_settled ? 0 : level_way_left(world, rider);
        if (left != 0) {
            shv_add_stride(world, strides, rider->body, left);
        }
    }
    while (strides->all.count > 0 && !world->work.memory.failed) {
        riders->movers.count = 0;
        (void)shv_take_legs(world, strides, &riders->movers, true);
        shv_slide_together(world, &riders->movers);
    }
}

/* Where a rider was held back, those above it must go back to it. Returns whether there are any. */
static bool settle_riders(shv_world *world, int tries) {
    bool has_unsettled = false;
    for (int i = 0; i < world->step.riders.sorted.count; i++) {
        Rider *rider = rider_at(world, i);
        const Rider *under = rider->hopes ? rider_of(world, rider->floor) : NULL;
        rider->is_settled = rider->is_settled || !under ||
                            (under->is_settled && level_way_left(world, under) == 0) ||
                            is_in_heap(world, rider) ||
                            (tries >= MOST_TRIES_IN_CROWD && world_is_in_crowd(world, rider->body));
        has_unsettled |= !rider->is_settled;
    }
    return has_unsettled;
}

/* A rider goes down as far as its floor has, and then keeps to the floor as a walker does. */
static void set_down(shv_world *world, const Rider *rider, Phase phase) {
    const Stance stance = shv_stance(world_body(world, rider->body));
    const shv_vec2 made = way_made(world, rider->body);
    const double floor_rise =
        vec_dot(stance.up, floor_way(world, rider, way_made(world, rider->floor), phase));
    const double above = vec_dot(stance.up, made) - floor_rise;
    const double way = vec_dot(stance.level, made);
    const double with_floor = clamp(above, 0, greater(-floor_rise, 0));
    Sweeper sweeper = world_sweeper(world, rider->body, with_floor + fabs(way));
    const Drop drop = with_floor > 0 ? shv_drop(&sweeper, &stance, with_floor) : (Drop){0};
    report_walls(world, &stance, drop.met);
    if (!drop.is_stopped && !rider->has_taken_off) {
        shv_keep_to_floor(world, &sweeper, &stance,
                          greater(above - with_floor, 0) + drop_within(&sweeper, &stance, way));
    }
    /* One that went and came back must not creep by its rounding, or stay where its floor left it.
     */
    const double undone =
        vec_span(way_made(world, rider->floor)) == 0 && rider->hopes && rider->own_way == 0
            ? lesser(vec_span(rider->goal), sweeper.tolerance)
            : 0;
    if (vec_span(vec_add(made, sweeper.at)) < CREEP * sweeper.tolerance + undone) {
        sweeper.at = vec_neg(made);
    }
    world_follow(world, &sweeper);

    const Order *order = order_of(&world->step, rider->body);
    if (order && vec_span(rider->by_floor) > 0) {
        const shv_vec2 by =
            vec_add_scaled(vec_scale(stance.up, floor_rise), stance.level,
                           vec_dot(stance.level, rider->by_floor) - level_way_left(world, rider));
        order->outcome->carried = vec_add(order->outcome->carried, by);
    }
}

static void carry(shv_world *world, Phase phase) {
    const int count = world->step.riders.sorted.count;
    for (int i = 0; i < count; i++) {
        Rider *rider = rider_at(world, i);
        const Stance stance = shv_stance(world_body(world, rider->body));
        const shv_vec2 made = way_made(world, rider->body);
        const Rider *under = rider_of(world, rider->floor);
        if (rider->is_askew &&
            (world_is_in_crowd(world, rider->floor) || (under && under->is_askew))) {
            set_add(&world->step.crowd.pressures.in_crowd, &world->work.memory, rider->floor);
            set_add(&world->step.crowd.pressures.in_crowd, &world->work.memory, rider->body);
        }
        rider->is_settled = phase == PHASE_RIDERS && is_in_heap(world, rider);
        rider->own_way = vec_dot(stance.level, made);
        /* A belt that lifts a body more than a slope could is an updraught. */
        rider->has_taken_off = phase == PHASE_BELTS &&
                               vec_dot(stance.up, made) > fabs(rider->own_way) * stance.gradient;
    }
    set_goals(world, phase);
    lift(world);
    carry_along(world);
    for (int tries = 1; settle_riders(world, tries); tries++) {
        set_goals(world, phase);
        carry_along(world);
    }
    for (int i = 0; i < count; i++) {
        set_down(world, rider_at(world, i), phase);
    }
}

void shv_carry_riders(shv_world *world, ReportMark start, Phase phase) {
    ASSUME(world->step.riders.all.count == 0);
    Riders *riders = &world->step.riders;
    Memory *memory = &world->work.memory;
    if (world->bodies.upright_count == 0 ||
        !shv_ints_pad(&riders->rider_of, memory, world->bodies.all.count) ||
        !shv_ints_pad(&riders->move_of, memory, world->bodies.all.count)) {
        return;
    }
    /* Riders may push other bodies, which have riders of their own. */
    do {
        const ReportMark next = report_mark(&world->report);
        shv_find_riders(world, start, phase);
        if (riders->sorted.count > 0) {
            find_the_shoved(world, start);
            carry(world, phase);
        }
        shv_forget_moves(world, start);
        start = next;
        phase = PHASE_RIDERS;
    } while (riders->sorted.count > 0);
    while (riders->all.count > 0) {
        riders->rider_of.items[riders->all.items[--riders->all.count].body] = 0;
    }
}
