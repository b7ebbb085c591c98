#include "world/step/phases.h"

#include "world/push/plan.h"
#include "world/push/slide.h"
#include "world/push/substep.h"
#include "world/push/turn.h"
#include "world/step/together.h"

enum { TURN_HALVINGS = 12, MOST_CRUSHES = 256, MACHINE_PHASE = INT_MAX };

/* A body is in a stalled machine's way if it bears this share of the greatest force on it. */
static const double BLOCKING_SHARE = 1e-3;

/* A crusher that makes less than this share of its way has stalled. */
static const double LEAST_PROGRESS = 1e-4;

static Mover mover_of(const Order *order, shv_vec2 wish) {
    return (Mover){.wish = wish,
                   .weight = 1,
                   .body = order->body,
                   .is_machine = true,
                   .needs_exact_answer = order->wish->crushes};
}

/* A push in which a machine passes through its victims. */
static Push push_of_machine(const shv_world *world, const Mover *machine) {
    Push push = push_of(machine, 1, INT_MAX);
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

/* Makes room for a machine that has just turned or changed shape. */
static PushResult make_room(shv_world *world, const Order *order, const Body *former,
                            double max_move, bool may_crush) {
    const Mover machine = mover_of(order, (shv_vec2){0, 0});
    Push push = making_room(push_of_machine(world, &machine), max_move);
    push.before = former;
    PushResult room = shv_substep(world, &push);
    while (!room.is_solved && may_crush && !work_must_stop(&world->work) &&
           crush_blockers(world, room)) {
        room = shv_substep(world, &push);
    }
    return room;
}

static PushResult turn_to(shv_world *world, const Order *order, double angle, bool may_crush) {
    const Checkpoint before = checkpoint_of(world, order->body);
    const Body former = *world_body(world, order->body);
    const double length = shv_turn_length(&former, angle - before.body.angle);
    shv_set_angle(world, order->body, angle);
    const PushResult room = make_room(world, order, &former, MAX_MOVE_PER_WISH * length, may_crush);
    if (!room.is_solved) {
        shv_go_back(world, &before);
    }
    return room;
}

/* Makes a very small turn, or else reports what is in its way. */
static bool turn_or_hit(shv_world *world, const Order *order, double degrees) {
    const PushResult room =
        turn_to(world, order, world_body(world, order->body)->def.angle + degrees, false);
    for (int i = 0; !room.is_solved && i < room.resistance_count; i++) {
        shv_report_hit(&world->report, &world->work.memory, &world->bodies, order->body,
                       room.resistances[i].body, room.resistances[i].normal, true);
    }
    return room.is_solved;
}

/* Finds by halving how much of a turn that has no room can be made. */
static void turn_as_far_as_there_is_room(shv_world *world, const Order *order, double angle) {
    double rest = angle - world_body(world, order->body)->def.angle;
    /* A machine that is waiting finds no room at all, and that is quickly told. */
    if (!turn_or_hit(world, order, rest / (1 << TURN_HALVINGS))) {
        return;
    }
    rest = angle - world_body(world, order->body)->def.angle;
    for (int halvings = 0; halvings < TURN_HALVINGS; halvings++) {
        rest /= 2;
        (void)turn_to(world, order, world_body(world, order->body)->def.angle + rest, false);
    }
    (void)turn_or_hit(world, order, rest);
}

static bool turn(shv_world *world, const Order *order) {
    const double degrees = order->wish->turn;
    const int substeps = shv_plan_machine_turn(&world->bodies, order->body, degrees);
    if (substeps == 0) {
        shv_set_angle(world, order->body, order->angle + degrees);
        return true;
    }
    world->step.was_cut_short |= substeps > MAX_TURN_SUBSTEPS;
    for (int substep = 1; substep <= substeps && substeps <= MAX_TURN_SUBSTEPS; substep++) {
        const double angle = order->angle + degrees * substep / substeps;
        if (!turn_to(world, order, angle, false).is_solved) {
            turn_as_far_as_there_is_room(world, order, angle);
            if (!order->wish->crushes || !turn_to(world, order, angle, true).is_solved) {
                return false;
            }
        }
    }
    return substeps <= MAX_TURN_SUBSTEPS;
}

static bool reshape(shv_world *world, const Order *order) {
    const Checkpoint before = checkpoint_of(world, order->body);
    const Body former = *world_body(world, order->body);
    shv_set_shape(world, order->body, order->wish->shape);
    const double max_move = former.radius + world_body(world, order->body)->radius;
    const bool has_room =
        make_room(world, order, &former, max_move, order->wish->crushes).is_solved;
    if (!has_room) {
        shv_go_back(world, &before);
    }
    return has_room;
}

/* Takes a crusher that has been held up the rest of its way. Its outcome holds where it set out. */
static void crush_on(shv_world *world, const Order *order) {
    const Body *body = world_body(world, order->body);
    const shv_vec2 goal = vec_add(order->outcome->position, order->wish->by);
    const double touch =
        greater(tolerance_for(vec_length(order->wish->by), 0), body_tolerance(body));
    for (int tries = 0; tries < MOST_CRUSHES && !work_must_stop(&world->work); tries++) {
        const shv_vec2 from = body->def.position;
        const Mover machine = mover_of(order, vec_sub(goal, from));
        if (vec_length(machine.wish) <= touch) {
            shv_report_move(&world->report, &world->work.memory, &world->bodies, order->body,
                            machine.wish);
            return;
        }
        const SlideResult slide =
            shv_slide(world, push_of_machine(world, &machine), shv_substeps_of(world, &machine));
        const bool has_stalled = vec_length(vec_sub(body->def.position, from)) <=
                                 LEAST_PROGRESS * vec_length(machine.wish);
        if (has_stalled && !crush_blockers(world, slide.last)) {
            return;
        }
    }
    world->step.was_cut_short = true;
}

static bool is_machine(const shv_world *world, const Order *order) {
    return !body_is_pushable(world_body(world, order->body));
}

static void move_machines(shv_world *world) {
    Step *step = &world->step;
    ASSUME(step->machines.victims.bodies.count == 0);
    step->machines.movers.count = 0;
    for (int i = 0; i < step->orders.all.count; i++) {
        const Order *order = &step->orders.all.items[i];
        if (is_machine(world, order)) {
            order->outcome->reshaped = order->wish->shape && reshape(world, order);
            order->outcome->turned = order->wish->turn != 0 && turn(world, order);
            order->outcome->position = world_body(world, order->body)->def.position;
            report_victims(world, order->body);
            if (!vec_equal(order->wish->by, (shv_vec2){0, 0})) {
                (void)ARRAY_PUSH(&world->work.memory, step->machines.movers,
                                 mover_of(order, order->wish->by));
            }
        }
    }
    shv_slide_together(world, &step->machines.movers, INT_MAX, MACHINE_PHASE);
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
        world_renew_budget(world, EXACT_BUDGET);
        move_machines(world);
        world_renew_budget(world, EXACT_BUDGET);
        shv_carry_riders(world, start, PHASE_MACHINES);
    }
    world->step.machines.end = world->report.moved.count;
}
