#include "world/step/phases.h"

#include "world/floors/stacks.h"
#include "world/floors/strides.h"
#include "world/step/together.h"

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

/* Sets the goals of the riders from a depth up, in the hope that all under them reach theirs. */
static void set_goals(shv_world *world, int first, Phase phase) {
    const int depth = rider_at(world, first)->depth;
    for (int i = first; i < world->step.riders.sorted.count; i++) {
        Rider *rider = rider_at(world, i);
        const shv_vec2 up = vec_unit(world_body(world, rider->body)->def.up);
        const shv_vec2 level = vec_perp(up);
        const shv_vec2 whole = rider->depth > depth ? rider_of(world, rider->floor)->goal
                                                    : way_made(world, rider->floor);
        const shv_vec2 way = floor_way(world, rider, whole, phase);
        const double belt =
            phase == PHASE_BELTS ? vec_dot(world_body(world, rider->floor)->def.belt, level) : 0;
        rider->by_floor =
            vec_add_scaled(way, level, rider->pushes_floor ? -vec_dot(way, level) : belt);
        const bool floor_acts = vec_span(rider->by_floor) > 0 ||
                                (phase == PHASE_MACHINES && order_of(&world->step, rider->floor) &&
                                 body_is_fixed(world_body(world, rider->floor)));
        const double along = level_goal(rider, vec_dot(rider->by_floor, level), floor_acts);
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

/* Slides the riders from a depth up all at once, so that none is in another's way. Returns whether
 * all have reached their goals. */
static bool carry_along(shv_world *world, int first) {
    Step *step = &world->step;
    Strides *strides = &step->riders.strides;
    strides->all.count = 0;
    for (int i = first; i < step->riders.sorted.count; i++) {
        const double left = level_way_left(world, rider_at(world, i));
        if (left != 0) {
            shv_add_stride(world, strides, rider_at(world, i)->body, left);
        }
    }
    while (strides->all.count > 0 && !world->work.memory.failed) {
        step->riders.movers.count = 0;
        (void)shv_take_legs(world, strides, &step->riders.movers, true);
        shv_slide_together(world, &step->riders.movers);
    }
    bool have_arrived = true;
    for (int i = first; i < step->riders.sorted.count; i++) {
        have_arrived = have_arrived && level_way_left(world, rider_at(world, i)) == 0;
    }
    return have_arrived;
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
    /* One that went and came back must not creep by its rounding. */
    if (vec_span(vec_add(made, sweeper.at)) < CREEP * sweeper.tolerance) {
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
        rider->own_way = vec_dot(stance.level, made);
        /* A belt that lifts a body more than a slope could is an updraught. */
        rider->has_taken_off = phase == PHASE_BELTS &&
                               vec_dot(stance.up, made) > fabs(rider->own_way) * stance.gradient;
    }
    set_goals(world, 0, phase);
    lift(world);
    /* Where a rider is held back, those above it then go back to it. */
    for (int first = 0; !carry_along(world, first);) {
        const int depth = rider_at(world, first)->depth;
        while (first < count && rider_at(world, first)->depth == depth) {
            first++;
        }
        if (first < count) {
            set_goals(world, first, phase);
        }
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
