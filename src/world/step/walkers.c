#include "world/step/phases.h"

#include "world/floors/strides.h"
#include "world/push/plan.h"
#include "world/push/pushing.h"
#include "world/push/turn.h"
#include "world/step/together.h"

static double growth_toward(const Body *body, const shv_shape *shape, shv_vec2 direction) {
    const shv_pose pose = {{0, 0}, body->axis};
    const shv_vec2 growth = vec_sub(shv_shape_support(shape, pose, direction),
                                    shv_shape_support(&body->def.shape, pose, direction));
    return greater(vec_dot(growth, direction), 0);
}

static bool stands_on_slope(shv_world *world, int index, const Stance *stance) {
    Sweeper sweeper = world_sweeper(world, index, 0);
    const Hits underfoot = shv_underfoot(&sweeper, stance);
    bool is_sloped = false;
    for (int i = 0; i < underfoot.count; i++) {
        is_sloped |= fabs(vec_dot(underfoot.items[i].normal, stance->level)) > LEAST_TURN;
    }
    return is_sloped;
}

/* Rule 17: an upright body goes along its floor only as far as its outline grew. A slope would use
 * all of that to push it downhill, so there it first tries to stay. */
static bool reshape(shv_world *world, Push push, const shv_shape *shape) {
    const int index = push.movers[0].body;
    const Body *body = world_body(world, index);
    if (!body_is_upright(body)) {
        return shv_reshape(world, &push, shape).is_solved;
    }
    const Stance stance = shv_stance(body);
    const Lane in_place = {stance.level, 0, 0};
    const Lane grown = {stance.level, growth_toward(body, shape, vec_neg(stance.level)),
                        growth_toward(body, shape, stance.level)};
    push.lane = &in_place;
    if (stands_on_slope(world, index, &stance) && shv_reshape(world, &push, shape).is_solved) {
        return true;
    }
    push.lane = &grown;
    return shv_reshape(world, &push, shape).is_solved;
}

void shv_reshape_and_turn(shv_world *world, const Order *order) {
    const shv_wish *wish = order->wish;
    if (!wish->shape && wish->turn == 0) {
        return;
    }
    const Mover mover = walker(world_body(world, order->body), order->body, (shv_vec2){0, 0});
    Push push = small_push_of(&mover, 1, world_body(world, order->body)->def.rank);
    push.pushes_nothing = wish->stops_at_hit;
    order->outcome->reshaped = wish->shape && reshape(world, push, wish->shape);
    if (wish->turn != 0) {
        const TurnOutcome outcome = shv_turn(world, &push, order->angle + wish->turn).outcome;
        order->outcome->turned = outcome == TURN_MADE;
        world->step.was_cut_short |= outcome == TURN_TOO_LONG;
    }
}

/* An upright body keeps its feet on the floor when it crouches or rolls. */
static void change_standing(shv_world *world, const Order *order) {
    const Body *body = world_body(world, order->body);
    const Stance stance = shv_stance(body);
    const double drop =
        order->wish->shape ? 2 * body->radius : shv_turn_length(body, order->wish->turn);
    Sweeper sweeper = world_sweeper(world, order->body, 0);
    const bool stood = shv_underfoot(&sweeper, &stance).count > 0;
    shv_reshape_and_turn(world, order);
    if (stood) {
        sweeper = world_sweeper(world, order->body, drop);
        shv_keep_to_floor(world, &sweeper, &stance, drop);
        world_follow(world, &sweeper);
    }
}

static void list_walker(shv_world *world, const Order *order) {
    Walkers *walkers = &world->step.walkers;
    const Body *body = world_body(world, order->body);
    if ((order->wish->shape || order->wish->turn != 0) && body_is_upright(body)) {
        change_standing(world, order);
    } else {
        shv_reshape_and_turn(world, order);
    }
    if (order->walk != 0) {
        shv_add_stride(world, &walkers->strides, order->body, order->walk);
    } else if (!body_is_upright(body)) {
        const shv_vec2 by = order->wish->by;
        Mover mover = walker(
            body, order->body,
            order->wish->no_slip ? by : shv_slip_round_corners(world, order->body, by, NULL));
        mover.no_slip = order->wish->no_slip;
        (void)ARRAY_PUSH(&world->work.memory, walkers->all, mover);
    }
}

void shv_run_walkers(shv_world *world) {
    Walkers *walkers = &world->step.walkers;
    walkers->all.count = walkers->strides.all.count = 0;
    for (int i = 0; i < world->step.orders.all.count; i++) {
        const Order *order = &world->step.orders.all.items[i];
        if (body_is_pushable(world_body(world, order->body)) && !order->wish->stops_at_hit) {
            list_walker(world, order);
        }
    }
    do {
        const ReportMark start = shv_take_legs(world, &walkers->strides, &walkers->all, false);
        shv_slide_together(world, &walkers->all);
        shv_carry_riders(world, start, PHASE_WALKERS);
        walkers->all.count = 0;
    } while (walkers->strides.all.count > 0 && !world->work.memory.failed);
}
