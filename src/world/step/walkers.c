#include "world/step/walkers.h"

#include "world/joints.h"
#include "world/slide.h"
#include "world/step/together.h"
#include "world/turn.h"

/* Lower than any rank. */
static const int64_t NO_RANK = (int64_t)INT_MIN - 1;

static int rank_of(const shv_world *world, int body) { return world_body(world, body)->is.rank; }

static Mover walker(const shv_world *world, int body, shv_vec2 wish) {
    Mover mover = plain_mover(body, wish);
    mover.weight += world_body(world, body)->is.weight;
    return mover;
}

/* Slides the step's `all_movers`, rank by rank. */
static void slide_by_rank(shv_world *world, bool are_carried) {
    Step *step = &world->step;
    for (int64_t above = (int64_t)INT_MAX + 1; !world->work.memory.failed;) {
        int64_t rank = NO_RANK;
        step->movers.count = 0;
        for (int i = 0; i < step->all_movers.count; i++) {
            const int own = rank_of(world, step->all_movers.items[i].body);
            if (own < above && own >= rank) {
                step->movers.count = own > rank ? 0 : step->movers.count;
                rank = own;
                (void)ARRAY_PUSH(&world->work.memory, step->movers, step->all_movers.items[i]);
            }
        }
        if (rank == NO_RANK) {
            return;
        }
        shv_slide_together(world, (int)rank, (int)(are_carried ? ~rank : rank));
        above = rank;
    }
}

void shv_run_belts(shv_world *world) {
    Step *step = &world->step;
    step->all_movers.count = 0;
    const Body *first_belt = NULL;
    for (int i = 0; i < step->next.visits.count; i++) {
        const int body = (int)step->next.visits.items[i].body.index;
        const Body *belt = world_body(world, (int)step->next.visits.items[i].ghost.index);
        if (vec_equal(belt->is.belt, (shv_vec2){0, 0})) {
            continue;
        }
        Mover *last =
            step->all_movers.count > 0 ? &step->all_movers.items[step->all_movers.count - 1] : NULL;
        if (!last || last->body != body) {
            first_belt = belt;
            (void)ARRAY_PUSH(&world->work.memory, step->all_movers,
                             walker(world, body, belt->is.belt));
        } else if (measure_bodies(belt, world_body(world, body)).distance <
                   measure_bodies(first_belt, world_body(world, body)).distance) {
            /* Of several belts, the one that a body is deepest in carries it. */
            first_belt = belt;
            last->wish = belt->is.belt;
        }
    }
    slide_by_rank(world, true);
}

/* The first piece that a sliding body would enter. */
typedef struct FirstHit {
    double time;
    shv_vec2 normal;
    int body;
    PlacedPart theirs, ours;
} FirstHit;

static void hit_if_earlier(const shv_world *world, const Order *order, int other_index,
                           FirstHit *first) {
    const Body *body = world_body(world, order->body);
    const Body *other = world_body(world, other_index);
    const double tolerance = body_tolerance(body);
    for (int i = 0; i < body_pieces_against(other, body, tolerance); i++) {
        for (int j = 0; j < body_pieces_against(body, other, tolerance); j++) {
            const PlacedPart theirs = {shape_piece(&other->is.shape, i), body_pose(other)};
            const PlacedPart ours = {shape_piece(&body->is.shape, j), body_pose(body)};
            if (!shv_slide_enters(theirs, ours, order->wish->by, tolerance)) {
                continue;
            }
            const shv_cast_result cast =
                shv_cast(&ours.shape, ours.pose, order->wish->by, &theirs.shape, theirs.pose);
            if (cast.hit && cast.time < first->time) {
                *first = (FirstHit){cast.time, cast.normal, other_index, theirs, ours};
            }
        }
    }
}

static void go_to_first_hit(shv_world *world, const Order *order) {
    const Body *body = world_body(world, order->body);
    const Ints *nearby = world_bodies_within(world, rect_swept(body_bounds(body), order->wish->by));
    FirstHit first = {.time = INFINITY, .body = NO_BODY};
    for (int i = 0; i < nearby->count; i++) {
        if (bodies_collide(body, world_body(world, nearby->items[i]))) {
            hit_if_earlier(world, order, nearby->items[i], &first);
        }
    }
    Memory *memory = &world->work.memory;
    shv_report_move(&world->report, memory, &world->bodies, order->body,
                    vec_scale(order->wish->by, lesser(first.time, 1)));
    if (first.body != NO_BODY) {
        first.ours.pose = body_pose(body);
        const shv_vec2 normal = shv_true_normal(&world->bodies, order->body, first.body,
                                                first.theirs, first.ours, first.normal);
        shv_report_hit(&world->report, memory, &world->bodies, first.body, order->body, normal,
                       false);
    }
}

static void reshape_and_turn(shv_world *world, const Order *order) {
    const shv_wish *wish = order->wish;
    const Mover mover = walker(world, order->body, (shv_vec2){0, 0});
    Push push = push_of(&mover, 1, rank_of(world, order->body));
    push.pushes_nothing = wish->stops_at_hit;
    order->outcome->reshaped = wish->shape && shv_reshape(world, &push, wish->shape);
    if (wish->turn != 0) {
        const TurnOutcome outcome = shv_turn(world, &push, wish->turn);
        order->outcome->turned = outcome == TURN_MADE;
        world->step.was_cut_short |= outcome == TURN_TOO_LONG;
    }
}

void shv_run_walkers(shv_world *world) {
    Step *step = &world->step;
    step->all_movers.count = 0;
    for (int i = 0; i < step->orders.count; i++) {
        const Order *order = &step->orders.items[i];
        if (!body_is_pushable(world_body(world, order->body))) {
            continue;
        }
        if (order->wish->shape || order->wish->turn != 0) {
            reshape_and_turn(world, order);
        }
        Mover mover = walker(world, order->body, order->wish->by);
        mover.held = order->held;
        mover.no_slip = order->wish->no_slip;
        mover.needs_exact_answer = order->held != NO_BODY;
        if (!order->wish->stops_at_hit) {
            (void)ARRAY_PUSH(&world->work.memory, step->all_movers, mover);
        }
    }
    step_renew_budget(step, &world->work, SLIDING_BUDGET);
    slide_by_rank(world, false);
    for (int i = 0; i < step->orders.count; i++) {
        const Order *order = &step->orders.items[i];
        if (order->wish->stops_at_hit && body_is_pushable(world_body(world, order->body))) {
            go_to_first_hit(world, order);
        }
    }
}
