/* shv_world_move: cuts what a body wishes into steps that are safe to push with. */
#include "world/naive.h"
#include "world/untangle.h"

/* A slide that needs more steps than LONG_SLIDE takes longer ones, which casts keep safe. */
enum { LONG_SLIDE = 256, MAX_STEPS = 4096 };

/* No body moves more than this many times what was wished: 5, less room for rounding. */
static const double CAP = 4.999;
static const double RADIANS_PER_DEGREE = 0.017453292519943295;

/* A power of two, so that the steps add up without rounding. */
static int steps_for(double length, double width, int most) {
    int steps = 1;
    while (steps < most && length >= steps * width / 2) {
        steps *= 2;
    }
    return steps;
}

static void meet_ghosts(shv_world *world, int index) {
    const Body *body = world_body(world, index);
    (void)shv_bodies_within(&world->bodies, &world->heap, body_bounds(body), &world->nearby);
    for (int i = 0; i < world->nearby.count; i++) {
        const Body *other = world_body(world, world->nearby.items[i]);
        if (!bodies_meet(body, other) || bodies_collide(body, other)) {
            continue;
        }
        const shv_distance_result found = measure_bodies(other, body);
        world->report.queries += world->has_broad_phase;
        if (found.distance < -body_tolerance(body)) {
            const shv_contact contact = make_contact(
                world, world->nearby.items[i], body_pose(other), index, body_pose(body), &found);
            shv_report_contact(&world->report, &world->heap, &contact);
        }
    }
}

/* False if the slide was cut short for want of an answer. */
static bool slide(shv_world *world, int index, shv_vec2 by) {
    double share = 1.0 / steps_for(vec_length(by), world_body(world, index)->width, LONG_SLIDE);
    double done = 0;
    for (int tries = 0; tries < MAX_STEPS && !world_must_stop(world); tries++) {
        const shv_vec2 wish = vec_scale(by, share);
        const int moved_before = world->report.moved.count;
        const PushRequest request = {.driver = index,
                                     .wish = wish,
                                     .cap = CAP * vec_length(wish),
                                     .budget_share = 0.5,
                                     .can_be_shorter = share * LONG_SLIDE > 1};
        if (!shv_push(world, &request)) {
            share /= 2; /* a shorter step has fewer contacts, and keeps more digits */
            continue;
        }
        meet_ghosts(world, index);
        done += share;
        /* After a step that moved nothing, those to come would all be the same. */
        if (done == 1 || world->report.moved.count == moved_before) {
            return true;
        }
    }
    return false;
}

/* The thinnest part could be turned through something, unless it is a mere sliver of the whole. */
static double turning_width(const Body *body) {
    double width = body->width;
    for (int i = shv_shape_part_count(&body->is.shape) - 1; i >= 0; i--) {
        const shv_shape part = shv_shape_part(&body->is.shape, i);
        width = lesser(width, shv_shape_width(&part));
    }
    return greater(width, body->width / 256);
}

static bool can_turn_into_another(shv_world *world, const Body *body) {
    const shv_rect swept =
        rect_grown((shv_rect){body->is.position, body->is.position}, body->radius);
    (void)shv_bodies_within(&world->bodies, &world->heap, swept, &world->nearby);
    for (int i = 0; i < world->nearby.count; i++) {
        if (bodies_meet(body, world_body(world, world->nearby.items[i]))) {
            return true;
        }
    }
    return false;
}

static double sweep_of(const Body *body, double degrees) {
    return body->radius * fabs(degrees) * RADIANS_PER_DEGREE;
}

/* None if the turn can push nothing, so that it may be as long as it likes. */
static int steps_to_turn(shv_world *world, const Body *body, double degrees) {
    if (body->is.shape.kind == SHV_SHAPE_CIRCLE || !can_turn_into_another(world, body)) {
        return 0;
    }
    return steps_for(sweep_of(body, degrees), turning_width(body), 2 * MAX_STEPS);
}

static void set_angle(shv_world *world, int index, double angle) {
    shv_body turned = world_body(world, index)->is;
    turned.angle = angle;
    shv_bodies_set(&world->bodies, index, &turned);
}

static bool turn(shv_world *world, int index, double degrees, int steps) {
    const Body *body = world_body(world, index);
    const double first_angle = body->is.angle;
    if (steps == 0) {
        set_angle(world, index, first_angle + degrees);
        return true;
    }
    const PushRequest request = {.driver = index,
                                 .cap = CAP * sweep_of(body, degrees) / steps,
                                 .budget_share = 1,
                                 .starts_in_overlap = true};
    for (int step = 1; step <= steps; step++) {
        if (step > 1) {
            meet_ghosts(world, index); /* the slide does this after the last step */
        }
        set_angle(world, index, first_angle + degrees * step / steps);
        if (!shv_push(world, &request)) {
            return false;
        }
    }
    return true;
}

/* A new shape that shares no point with the old one could be on the far side of a wall. */
static bool jumps_barrier(const shv_world *world, const Body *former, int index) {
    const Body *body = world_body(world, index);
    if (measure_bodies(former, body).hit || body_is_ghost(body)) {
        return false;
    }
    const shv_vec2 from = body_inner_point(former);
    const shv_filter filter = {
        .ignores = body->is.ignores, .skip = bodies_id(&world->bodies, index), .skip_ghosts = true};
    return shv_world_raycast(world, from, vec_sub(body_inner_point(body), from), &filter).cast.hit;
}

static bool reshape(shv_world *world, int index, const shv_shape *shape) {
    const Body *body = world_body(world, index);
    const Body former = *body;
    shv_body reshaped = body->is;
    reshaped.shape = *shape;
    shv_bodies_set(&world->bodies, index, &reshaped);
    const PushRequest request = {.driver = index,
                                 .cap = former.radius + body->radius,
                                 .budget_share = 1,
                                 .starts_in_overlap = true,
                                 .former_shape = &former.is.shape};
    return !jumps_barrier(world, &former, index) && shv_push(world, &request);
}

typedef struct Checkpoint {
    shv_body body;
    ReportMark mark;
} Checkpoint;

static Checkpoint checkpoint(const shv_world *world, int index) {
    return (Checkpoint){world_body(world, index)->is, report_mark(&world->report)};
}

/* Goes back to the checkpoint unless all went well. */
static bool keep_if(bool went_well, shv_world *world, int index, const Checkpoint *before) {
    if (!went_well) {
        shv_report_undo(&world->report, &world->bodies, before->mark);
        shv_bodies_set(&world->bodies, index, &before->body);
    }
    return went_well;
}

static shv_move_result move_properly(shv_world *world, int index, const shv_move *move) {
    shv_move_result result = {.status = shv_untangle(world, index) ? SHV_OK : SHV_STUCK};
    if (move->shape) {
        const Checkpoint before = checkpoint(world, index);
        result.reshaped = keep_if(reshape(world, index, move->shape), world, index, &before);
    }
    if (move->turn != 0) {
        const Checkpoint before = checkpoint(world, index);
        const int steps = steps_to_turn(world, world_body(world, index), move->turn);
        if (steps > MAX_STEPS) {
            result.status = SHV_WORK_LIMIT;
        } else {
            result.turned = keep_if(turn(world, index, move->turn, steps), world, index, &before);
        }
    }
    if (!slide(world, index, move->by)) {
        result.status = SHV_WORK_LIMIT;
    }
    return result;
}

static shv_move_result move_naively(shv_world *world, int index, const shv_move *move) {
    shv_body changed = world_body(world, index)->is;
    changed.shape = move->shape ? *move->shape : changed.shape;
    changed.angle += move->turn;
    shv_bodies_set(&world->bodies, index, &changed);
    shv_naive_move(world, index, move->by);
    meet_ghosts(world, index);
    return (shv_move_result){.turned = move->turn != 0, .reshaped = move->shape != NULL};
}

static shv_status check_move(shv_body body, const shv_move *move) {
    if (!move || !vec_in_range(move->by) || !in_range(move->turn)) {
        return SHV_INVALID_ARGUMENT;
    }
    body.shape = move->shape ? *move->shape : body.shape;
    body.position = vec_add(body.position, move->by);
    body.angle += move->turn;
    body.mode = SHV_MODE_PUSHABLE; /* it needs some width, as they do */
    return shv_bodies_check(&body);
}

static shv_move_result refusal(shv_status status, const shv_body *body) {
    return (shv_move_result){.status = status, .position = body->position, .angle = body->angle};
}

/* Without the broad phase, each body that moves is asked about each other, in each step. */
static size_t queries_saved(const shv_world *world) {
    const Report *report = &world->report;
    const size_t others = (size_t)(world->bodies.all.count - world->bodies.vacant.count - 1);
    const size_t all = report->lookups * others;
    return all > report->queries ? all - report->queries : 0;
}

shv_move_result shv_world_move(shv_world *world, shv_body_id id, const shv_move *move) {
    shv_body body = {0};
    shv_status status = shv_body_get(world, id, &body);
    status = status == SHV_OK ? check_move(body, move) : status;
    if (status != SHV_OK) {
        return refusal(status, &body);
    }
    const int index = (int)id.index;
    Report *report = &world->report;
    world->heap.failed = false;
    world->budget.spent = 0;
    shv_report_open(report);
    const Checkpoint start = checkpoint(world, index);

    shv_move_result result =
        move->naive ? move_naively(world, index, move) : move_properly(world, index, move);
    if (world->heap.failed) {
        /* The overlaps that this move cleared are back. */
        for (int i = 0; i < report->moved.count; i++) {
            shv_bodies_suspect(&world->bodies, (int)report->moved.items[i].id.index);
        }
        (void)keep_if(false, world, index, &start);
        return refusal(SHV_OUT_OF_MEMORY, &body);
    }
    shv_report_close(report, &world->bodies);
    result.status = budget_is_spent(&world->budget) ? SHV_WORK_LIMIT : result.status;
    result.position = world_body(world, index)->is.position;
    result.angle = world_body(world, index)->is.angle;
    result.contacts = report->contacts.items;
    result.contact_count = (size_t)report->contacts.count;
    result.moved = report->moved.items;
    result.moved_count = (size_t)report->moved.count;
    result.queries = report->queries;
    result.queries_saved = queries_saved(world);
    return result;
}
