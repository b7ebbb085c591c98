#include "world/step/phases.h"

#include "world/crowd/blocks.h"
#include "world/push/plan.h"
#include "world/push/pushing.h"
#include "world/push/turn.h"
#include "world/step/together.h"

enum { TURN_HALVINGS = 12, MOST_CRUSHES = 256 };

/* A body is in a stalled machine's way if it bears this share of the greatest force on it. */
static const double BLOCKING_SHARE = 1e-3;

/* A crusher that makes less than this share of its way has stalled. */
static const double LEAST_PROGRESS = 1e-4;

static Mover mover_of(const Order *order, shv_vec2 wish) {
    return (Mover){.wish = wish, .weight = 1, .body = order->body, .is_machine = true};
}

/* A push in which a machine passes through its victims. */
static Push push_of_machine(const shv_world *world, const Mover *machine) {
    Push push = small_push_of(machine, 1, INT_MAX);
    push.passed = &world->step.machines.victims;
    return push;
}

static void report_victims(shv_world *world, int machine) {
    for (int i = 0; i < world->step.machines.victims.bodies.count; i++) {
        const shv_event event = {
            .kind = SHV_EVENT_CRUSHED,
            .a = bodies_id(&world->bodies, machine),
            .b = bodies_id(&world->bodies, world->step.machines.victims.bodies.items[i])};
        shv_report_event(&world->report, &world->work.memory, &event);
    }
    set_empty(&world->step.machines.victims);
}

/* Makes victims of the bodies that bore a machine's weight in a push that failed or stalled. False
 * if there were none. */
static bool crush_blockers(shv_world *world, PushResult push) {
    BodySet *victims = &world->step.machines.victims;
    const int count_before = victims->bodies.count;
    double greatest = 0;
    for (int i = 0; i < push.resistance_count; i++) {
        greatest = greater(greatest, push.resistances[i].force);
    }
    for (int i = 0; i < push.resistance_count; i++) {
        if (push.resistances[i].force >= BLOCKING_SHARE * greatest) {
            set_add(victims, &world->work.memory, push.resistances[i].body);
        }
    }
    return victims->bodies.count > count_before;
}

/* Whether a crusher should try again, now that what resisted it is crushed. */
static bool crushes_on(shv_world *world, const Order *order, PushResult last) {
    return !last.is_solved && order->wish->crushes && !world->work.memory.failed &&
           crush_blockers(world, last);
}

/* Makes a very small turn, or else reports what is in its way. */
static bool turn_or_hit(shv_world *world, const Push *push, double degrees) {
    const int machine = push->movers[0].body;
    const PushResult room =
        shv_turn_once(world, push, world_body(world, machine)->def.angle + degrees);
    for (int i = 0; !room.is_solved && i < room.resistance_count; i++) {
        const Resistance *met = &room.resistances[i];
        const shv_vec2 point =
            measure_bodies(world_body(world, met->body), world_body(world, machine)).point_a;
        world_report_hit(world, met->body, machine, (Touching){vec_neg(met->normal), point});
    }
    return room.is_solved;
}

/* Finds by halving how much of a turn that has no room can be made. */
static void turn_as_far_as_there_is_room(shv_world *world, const Push *push, double angle) {
    const Body *machine = world_body(world, push->movers[0].body);
    /* A machine that is waiting finds no room at all, and that is quickly told. */
    if (!turn_or_hit(world, push, (angle - machine->def.angle) / (1 << TURN_HALVINGS))) {
        return;
    }
    double rest = angle - machine->def.angle;
    for (int halvings = 0; halvings < TURN_HALVINGS; halvings++) {
        rest /= 2;
        (void)shv_turn_once(world, push, machine->def.angle + rest);
    }
    (void)turn_or_hit(world, push, rest);
}

static bool turn_machine(shv_world *world, const Order *order, const Push *push) {
    const double goal = order->angle + order->wish->turn;
    TurnResult turn = shv_turn(world, push, goal);
    while (turn.outcome == TURN_HAS_NO_ROOM) {
        turn_as_far_as_there_is_room(world, push, turn.refused);
        PushResult room = {0};
        if (order->wish->crushes) {
            do {
                room = shv_turn_once(world, push, turn.refused);
            } while (crushes_on(world, order, room));
        }
        if (!room.is_solved || turn.refused == goal) {
            return room.is_solved;
        }
        turn = shv_turn(world, push, goal);
    }
    world->step.was_cut_short |= turn.outcome == TURN_TOO_LONG;
    return turn.outcome == TURN_MADE;
}

static void change_machine(shv_world *world, const Order *order) {
    const Mover machine = mover_of(order, (shv_vec2){0, 0});
    const Push push = push_of_machine(world, &machine);
    PushResult room = {0};
    if (order->wish->shape) {
        do {
            room = shv_reshape(world, &push, order->wish->shape);
        } while (crushes_on(world, order, room));
    }
    order->outcome->reshaped = room.is_solved;
    order->outcome->turned = order->wish->turn != 0 && turn_machine(world, order, &push);
}

/* Makes one stride through a crowd. If that finds no room, the result lists what is in the way. */
static PushResult stride_through_crowd(shv_world *world, Mover machine) {
    Crowd *crowd = &world->step.crowd;
    Resistances *in_the_way = &world->island.resistances;
    in_the_way->count = 0;
    crowd_set_round(crowd, INT_MAX, ROUND_OF_MACHINES);
    crowd->passed = &world->step.machines.victims;
    if (shv_crowd_open(crowd, machine.body, &machine) && shv_crowd_grow(crowd, INT_MAX)) {
        shv_crowd_solve(crowd, &world->step.next);
    }
    if (!world->work.memory.failed) {
        const shv_vec2 stride = node_at(crowd, SOURCE)->guess;
        const shv_vec2 made = safe_move(crowd, SOURCE);
        if (vec_length(made) < MACHINE_HELD_UP * vec_length(stride)) {
            shv_blocks_list_resistances(crowd, vec_sub(vec_scale(stride, MACHINE_HELD_UP), made), 0,
                                        in_the_way);
        }
    }
    shv_crowd_close(crowd);
    return (PushResult){.resistances = in_the_way->items, .resistance_count = in_the_way->count};
}

/* Takes a crusher that has been held up the rest of its way. */
static void crush_on(shv_world *world, const Order *order) {
    const Body *body = world_body(world, order->body);
    const shv_vec2 goal = vec_add(order->position, order->wish->by);
    const double touch =
        greater(tolerance_for(vec_length(order->wish->by), 0), body_tolerance(body));
    for (int tries = 0; tries < MOST_CRUSHES && !world->work.memory.failed; tries++) {
        const shv_vec2 from = body->def.position;
        const Mover machine = mover_of(order, vec_sub(goal, from));
        if (vec_length(machine.wish) <= touch) {
            world_move_body(world, order->body, machine.wish);
            return;
        }
        world_renew_budget(world, EXACT_BUDGET);
        const SlideResult slide = shv_slide(world, push_of_machine(world, &machine),
                                            shv_plan_slide(&world->bodies, &machine));
        if (slide.last.is_too_large || work_must_stop(&world->work)) {
            const Mover rest = mover_of(order, vec_sub(goal, body->def.position));
            (void)crush_blockers(world, stride_through_crowd(world, rest));
            continue;
        }
        const double made =
            vec_length(vec_sub(body->def.position, from)) / vec_length(machine.wish);
        /* A body that slips out of a fine wedge gives up the same small share of what is left. */
        const double least = tries < MOST_CRUSHES / 2 ? LEAST_PROGRESS : MACHINE_HELD_UP;
        if (made <= least && !crush_blockers(world, slide.last)) {
            return;
        }
    }
    world->step.was_cut_short = true;
}

static bool is_machine(const shv_world *world, const Order *order) {
    return !body_is_pushable(world_body(world, order->body)) &&
           parent_of(&world->bodies, order->body) == NO_BODY;
}

static void move_machines(shv_world *world) {
    Step *step = &world->step;
    ASSUME(step->machines.victims.bodies.count == 0);
    step->machines.movers.count = 0;
    for (int i = 0; i < step->orders.all.count; i++) {
        if (body_is_one_way(world_body(world, step->orders.all.items[i].body))) {
            shv_shelf_let_through(&world->bodies, &world->work.memory,
                                  step->orders.all.items[i].body);
        }
    }
    for (int i = 0; i < step->orders.all.count; i++) {
        const Order *order = &step->orders.all.items[i];
        if (is_machine(world, order)) {
            change_machine(world, order);
            report_victims(world, order->body);
            if (!vec_equal(order->wish->by, (shv_vec2){0, 0})) {
                (void)ARRAY_PUSH(&world->work.memory, step->machines.movers,
                                 mover_of(order, order->wish->by));
            }
        }
    }
    shv_slide_together(world, &step->machines.movers);
    for (int i = 0; i < step->orders.all.count; i++) {
        const Order *order = &step->orders.all.items[i];
        if (is_machine(world, order) && order->wish->crushes) {
            crush_on(world, order);
            report_victims(world, order->body);
        }
    }
}

void shv_run_machines(shv_world *world) {
    if (world->step.orders.has_machines) {
        const ReportMark start = report_mark(&world->report);
        move_machines(world);
        shv_carry_riders(world, start, PHASE_MACHINES);
    }
    world->step.machines.end = world->report.moved.count;
}
