#include "world/step/walkers.h"

#include "world/floors/riders.h"
#include "world/floors/strides.h"
#include "world/push/plan.h"
#include "world/push/slide.h"
#include "world/push/turn.h"
#include "world/step/together.h"

/* A change of shape has no warm start, so in a larger crowd it would take many ticks' time. */
enum { MOST_CONSTRAINTS_OF_NEW_SHAPE = 512 };

/* Lower than any rank. */
static const int64_t NO_RANK = (int64_t)INT_MIN - 1;

static int rank_of(const shv_world *world, int body) { return world_body(world, body)->def.rank; }

/* What is left of a walker's wish after higher ranks have pushed it some of the way. */
static shv_vec2 wish_left(shv_vec2 wish, shv_vec2 pushed) {
    return vec_scale(wish, 1 - segment_share((shv_vec2){0, 0}, wish, pushed));
}

/* Lists the movers of the highest rank below `above`, and returns that rank, or NO_RANK. */
static int64_t list_next_rank(shv_world *world, int64_t above) {
    Step *step = &world->step;
    int64_t rank = NO_RANK;
    step->movers.count = 0;
    for (int i = 0; i < step->all_movers.count; i++) {
        Mover mover = step->all_movers.items[i];
        const shv_body *body = &world_body(world, mover.body)->def;
        if (body->rank < above && body->rank >= rank) {
            step->movers.count = body->rank > rank ? 0 : step->movers.count;
            rank = body->rank;
            if (!vec_equal(body->position, step->starts.items[i])) {
                mover.wish = wish_left(mover.wish, vec_sub(body->position, step->starts.items[i]));
            }
            (void)ARRAY_PUSH(&world->work.memory, step->movers, mover);
        }
    }
    return rank;
}

/* Slides the step's `all_movers`, rank by rank. */
static void slide_by_rank(shv_world *world) {
    Step *step = &world->step;
    if (!ARRAY_RESIZE(&world->work.memory, step->starts, step->all_movers.count)) {
        return;
    }
    for (int i = 0; i < step->all_movers.count; i++) {
        step->starts.items[i] = world_body(world, step->all_movers.items[i].body)->def.position;
    }
    for (int64_t rank = list_next_rank(world, INT64_MAX);
         rank != NO_RANK && !world->work.memory.failed; rank = list_next_rank(world, rank)) {
        shv_slide_together(world, (int)rank, (int)rank);
    }
}

void shv_reshape_and_turn(shv_world *world, const Order *order) {
    const shv_wish *wish = order->wish;
    if (!wish->shape && wish->turn == 0) {
        return;
    }
    const Mover mover = walker(world_body(world, order->body), order->body, (shv_vec2){0, 0});
    Push push = push_of(&mover, 1, rank_of(world, order->body));
    push.pushes_nothing = wish->stops_at_hit;
    Push growth = push;
    growth.most_constraints = MOST_CONSTRAINTS_OF_NEW_SHAPE;
    order->outcome->reshaped = wish->shape && shv_reshape(world, &growth, wish->shape);
    if (wish->turn != 0) {
        const TurnOutcome outcome = shv_turn(world, &push, wish->turn);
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
    Step *step = &world->step;
    const Body *body = world_body(world, order->body);
    if ((order->wish->shape || order->wish->turn != 0) && body_is_upright(body)) {
        change_standing(world, order);
    } else {
        shv_reshape_and_turn(world, order);
    }
    if (order->walk != 0) {
        shv_add_stride(world, &step->strides, order->body, order->walk);
    } else if (!body_is_upright(body)) {
        Mover mover = walker(body, order->body, order->wish->by);
        mover.no_slip = order->wish->no_slip;
        (void)ARRAY_PUSH(&world->work.memory, step->all_movers, mover);
    }
}

void shv_run_walkers(shv_world *world) {
    Step *step = &world->step;
    step->all_movers.count = step->strides.count = 0;
    for (int i = 0; i < step->orders.count; i++) {
        const Order *order = &step->orders.items[i];
        if (body_is_pushable(world_body(world, order->body)) && !order->wish->stops_at_hit) {
            list_walker(world, order);
        }
    }
    step_renew_budget(step, &world->work, step->strides.count > 0 ? EXACT_BUDGET : SLIDING_BUDGET);
    do {
        const ReportMark start = shv_take_legs(world, &step->strides, &step->all_movers, false);
        slide_by_rank(world);
        shv_carry_riders(world, start, PHASE_WALKERS);
        step->all_movers.count = 0;
    } while (step->strides.count > 0 && !world->work.memory.failed);
}
