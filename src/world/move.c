/* shv_world_move: depenetrate, change shape, turn, slide, and report. A turn or a slide is planned
 * as substeps, and push.c solves each of those. */
#include "world/depenetrate.h"
#include "world/naive.h"
#include "world/plan.h"
#include "world/substep.h"

enum { MAX_SLIDE_TRIES = 4096 };

/* No body moves more than this many times what was wished: 5, less room for rounding. */
static const double MAX_MOVE_PER_WISH = 4.999;

static void report_ghosts(shv_world *world, int index) {
    const Body *body = world_body(world, index);
    const Ints *nearby = world_bodies_within(world, body_bounds(body));
    for (int i = 0; i < nearby->count; i++) {
        const Body *other = world_body(world, nearby->items[i]);
        if (!bodies_meet(body, other) || bodies_collide(body, other)) {
            continue;
        }
        const shv_distance_result found = measure_bodies(other, body);
        count_query(&world->bodies, &world->work);
        if (found.distance < -body_tolerance(body)) {
            const shv_contact contact =
                shv_standing_contact(&world->bodies, nearby->items[i], index, &found);
            shv_report_contact(&world->report, &world->work.memory, &contact);
        }
    }
}

/* False if the bound on work, or on tries, cut the slide short. */
static bool slide(shv_world *world, int index, shv_vec2 by) {
    double share = 1.0 / shv_plan_slide(world_body(world, index), by);
    double done = 0;
    for (int tries = 0; tries < MAX_SLIDE_TRIES && !work_must_stop(&world->work); tries++) {
        const shv_vec2 wish = vec_scale(by, share);
        const int moved_before = world->report.moved.count;
        const Push push = {.mover = index,
                           .wish = wish,
                           .yielder = NO_BODY,
                           .pocket = &world->pocket,
                           .max_move = MAX_MOVE_PER_WISH * vec_length(wish),
                           .budget_share = 0.5,
                           .can_be_shorter = share * MAX_SLIDE_SUBSTEPS > 1};
        if (!shv_substep(world, &push)) {
            share /= 2; /* a shorter substep has fewer contacts, and keeps more digits */
            continue;
        }
        report_ghosts(world, index);
        done += share;
        /* After a substep that moved nothing, those to come would all be the same. */
        if (done == 1 || world->report.moved.count == moved_before) {
            return true;
        }
    }
    return false;
}

/* A push that makes room for a body which has just turned or changed shape. */
static Push making_room(const shv_world *world, int index, double max_move) {
    return (Push){.mover = index,
                  .yielder = NO_BODY,
                  .pocket = &world->pocket,
                  .max_move = max_move,
                  .budget_share = 1,
                  .starts_in_overlap = true};
}

static void set_angle(shv_world *world, int index, double angle) {
    shv_body turned = world_body(world, index)->is;
    turned.angle = angle;
    shv_bodies_set(&world->bodies, index, &turned);
}

static bool turn(shv_world *world, int index, double degrees, int substeps) {
    const Body *body = world_body(world, index);
    const double first_angle = body->is.angle;
    if (substeps == 0) {
        set_angle(world, index, first_angle + degrees);
        return true;
    }
    const Push push =
        making_room(world, index, MAX_MOVE_PER_WISH * shv_turn_length(body, degrees) / substeps);
    for (int substep = 1; substep <= substeps; substep++) {
        if (substep > 1) {
            report_ghosts(world, index); /* the slide does this after the last substep */
        }
        set_angle(world, index, first_angle + degrees * substep / substeps);
        if (!shv_substep(world, &push)) {
            return false;
        }
    }
    return true;
}

/* Whether something lies between the inside of a body's former self and its inside now. */
static bool is_past_barrier(const shv_world *world, const Body *former, int index) {
    const Body *body = world_body(world, index);
    if (body_is_ghost(body) || world->pocket.bodies.count > 0) {
        return false;
    }
    const shv_vec2 from = body_inner_point(former);
    const shv_filter filter = filter_of_body(&world->bodies, index);
    return shv_world_raycast(world, from, vec_sub(body_inner_point(body), from), &filter).cast.hit;
}

static bool reshape(shv_world *world, int index, const shv_shape *shape) {
    const Body *body = world_body(world, index);
    const Body former = *body;
    shv_body reshaped = body->is;
    reshaped.shape = *shape;
    shv_bodies_set(&world->bodies, index, &reshaped);
    /* A new shape that shares no point with the old one could be on the far side of a wall. */
    if (!measure_bodies(&former, body).hit && is_past_barrier(world, &former, index)) {
        return false;
    }
    const Push by_way_out = making_room(world, index, former.radius + body->radius);
    Push by_former_sides = by_way_out;
    by_former_sides.former_shape = &former.is.shape;
    /* The lines that parted the former shape from its neighbours may leave no room though there is
     * some. */
    return shv_substep(world, &by_former_sides) ||
           (shv_substep(world, &by_way_out) && !is_past_barrier(world, &former, index));
}

typedef struct Checkpoint {
    shv_body body;
    ReportMark mark;
} Checkpoint;

static Checkpoint checkpoint(const shv_world *world, int index) {
    return (Checkpoint){world_body(world, index)->is, report_mark(&world->report)};
}

static void go_back(shv_world *world, int index, const Checkpoint *before) {
    shv_report_undo(&world->report, &world->bodies, before->mark);
    shv_bodies_set(&world->bodies, index, &before->body);
}

/* All that the body can cover on its way, with room to spare for being turned aside. */
static shv_rect area_of_move(const Body *body, const shv_move *move) {
    const double radius =
        body->radius + (move->shape ? shape_kind(move->shape)->reach(move->shape) : 0);
    return rect_grown(rect_swept(rect_round(&body->is.position, 1), move->by), 2 * radius);
}

static shv_move_result move_properly(shv_world *world, int index, const shv_move *move) {
    shv_pocket_find(&world->pocket, &world->bodies, &world->work.memory, index,
                    area_of_move(world_body(world, index), move));
    shv_move_result result = {.status = shv_depenetrate(world, index) ? SHV_OK : SHV_STUCK};
    if (move->shape) {
        const Checkpoint before = checkpoint(world, index);
        result.reshaped = reshape(world, index, move->shape);
        if (!result.reshaped) {
            go_back(world, index, &before);
        }
    }
    if (move->turn != 0) {
        const Checkpoint before = checkpoint(world, index);
        const int substeps = shv_plan_turn(&world->bodies, index, move->turn);
        result.status = substeps > MAX_TURN_SUBSTEPS ? SHV_WORK_LIMIT : result.status;
        result.turned = substeps <= MAX_TURN_SUBSTEPS && turn(world, index, move->turn, substeps);
        if (!result.turned) {
            go_back(world, index, &before);
        }
    }
    if (!slide(world, index, move->by)) {
        result.status = SHV_WORK_LIMIT;
    }
    return result;
}

/* The body with its new shape and angle, before it slides. */
static shv_body reshaped_and_turned(shv_body body, const shv_move *move) {
    body.shape = move->shape ? *move->shape : body.shape;
    body.angle += move->turn;
    return body;
}

static shv_move_result move_naively(shv_world *world, int index, const shv_move *move) {
    const shv_body changed = reshaped_and_turned(world_body(world, index)->is, move);
    shv_bodies_set(&world->bodies, index, &changed);
    shv_naive_move(world, index, move->by);
    report_ghosts(world, index);
    return (shv_move_result){.turned = move->turn != 0, .reshaped = move->shape != NULL};
}

static shv_status check_move(const shv_body *body, const shv_move *move) {
    if (!move || !vec_in_range(move->by) || !in_range(move->turn)) {
        return SHV_INVALID_ARGUMENT;
    }
    shv_body after = reshaped_and_turned(*body, move);
    after.position = vec_add(after.position, move->by);
    const shv_status status = shv_bodies_check(&after);
    return status == SHV_OK && shv_shape_width(&after.shape) <= 0 ? SHV_TOO_THIN : status;
}

static shv_move_result refusal(shv_status status, const shv_body *body) {
    return (shv_move_result){.status = status, .position = body->position, .angle = body->angle};
}

static void undo_move(shv_world *world, int index, const Checkpoint *start) {
    /* The overlaps that the move cleared are coming back. */
    for (int i = 0; i < world->report.moved.count; i++) {
        shv_bodies_suspect(&world->bodies, (int)world->report.moved.items[i].id.index);
    }
    go_back(world, index, start);
}

/* Without the broad phase, each body that moves is tested against every other, in each substep. */
static size_t queries_saved(const shv_world *world) {
    const size_t others = (size_t)(world->bodies.all.count - world->bodies.vacant.count - 1);
    const size_t all = world->work.lookups * others;
    return all > world->work.queries ? all - world->work.queries : 0;
}

static shv_move_result report(shv_world *world, int index, shv_move_result result) {
    shv_report_close(&world->report, &world->bodies);
    result.status = budget_is_spent(&world->work.budget) ? SHV_WORK_LIMIT : result.status;
    result.position = world_body(world, index)->is.position;
    result.angle = world_body(world, index)->is.angle;
    result.contacts = world->report.contacts.items;
    result.contact_count = (size_t)world->report.contacts.count;
    result.moved = world->report.moved.items;
    result.moved_count = (size_t)world->report.moved.count;
    result.queries = world->work.queries;
    result.queries_saved = queries_saved(world);
    return result;
}

shv_move_result shv_world_move(shv_world *world, shv_body_id id, const shv_move *move) {
    shv_body body = {0};
    shv_status status = shv_body_get(world, id, &body);
    status = status == SHV_OK ? check_move(&body, move) : status;
    if (status != SHV_OK) {
        return refusal(status, &body);
    }
    const int index = (int)id.index;
    work_start(&world->work);
    if (!shv_report_open(&world->report, &world->work.memory, &world->bodies)) {
        return refusal(SHV_OUT_OF_MEMORY, &body);
    }
    const Checkpoint start = checkpoint(world, index);
    const shv_move_result result =
        move->naive ? move_naively(world, index, move) : move_properly(world, index, move);
    if (world->work.memory.failed) {
        undo_move(world, index, &start);
        return refusal(SHV_OUT_OF_MEMORY, &body);
    }
    return report(world, index, result);
}
