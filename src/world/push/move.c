/* shv_world_move: depenetrate, change shape, turn, slide, and report. These are the step's own
 * pushes, for one walker, with the exact solver alone and nothing remembered. */
#include "world/push/depenetrate.h"
#include "world/push/plan.h"
#include "world/push/pushing.h"
#include "world/push/turn.h"
#include "world/record/record.h"

/* All that the body can cover on its way, with room to spare for being turned aside. */
static shv_rect area_of_move(const Body *body, const shv_move *move) {
    const double radius =
        body->radius + (move->shape ? shape_kind(move->shape)->reach(move->shape) : 0);
    return rect_grown(rect_swept(rect_round(&body->def.position, 1), move->by), 2 * radius);
}

/* A wall that is moved passes through its pocket, as a sliding door does: the fixed bodies that it
 * overlaps already, and the walls within an area that are joined to those. */
static void find_pocket(BodySet *pocket, const Bodies *bodies, Memory *memory, int index,
                        shv_rect area) {
    set_empty(pocket);
    const Body *door = bodies_at(bodies, index);
    if (door->def.mode != SHV_MODE_WALL) {
        return;
    }
    GridWalk walk = shv_grid_walk(&bodies->grid, body_bounds(door));
    for (int i = shv_grid_next(&walk); i >= 0; i = shv_grid_next(&walk)) {
        const Body *other = bodies_at(bodies, i);
        if (bodies_collide(bodies, index, i) && body_is_fixed(other) &&
            -measure_bodies(other, door).distance > body_overlap_worth_clearing(door)) {
            set_add(pocket, memory, i);
        }
    }
    for (int done = 0; done < pocket->bodies.count; done++) {
        const Body *held = bodies_at(bodies, pocket->bodies.items[done]);
        walk = shv_grid_walk(&bodies->grid, rect_common(body_flush_bounds(held), area));
        for (int i = shv_grid_next(&walk); i >= 0; i = shv_grid_next(&walk)) {
            const Body *other = bodies_at(bodies, i);
            if (other->def.mode == SHV_MODE_WALL && !set_holds(pocket, i) &&
                bodies_collide(bodies, index, i) &&
                measure_bodies(held, other).distance <=
                    lesser(body_flush(held), body_flush(other))) {
                set_add(pocket, memory, i);
            }
        }
    }
}

static shv_move_result move_properly(shv_world *world, int index, const shv_move *move) {
    const Body *body = world_body(world, index);
    Mover mover = plain_mover(index, move->by);
    Push push = push_of(&mover, 1, body->def.rank);
    push.passed = &world->pocket;
    find_pocket(&world->pocket, &world->bodies, &world->work.memory, index,
                area_of_move(body, move));

    shv_move_result result = {.status = shv_depenetrate(world, index) ? SHV_OK : SHV_STUCK};
    result.reshaped = move->shape && shv_reshape(world, &push, move->shape).is_solved;
    if (move->turn != 0) {
        const TurnOutcome outcome = shv_turn(world, &push, body->def.angle + move->turn).outcome;
        result.turned = outcome == TURN_MADE;
        result.status = outcome == TURN_TOO_LONG ? SHV_WORK_LIMIT : result.status;
    }
    mover.wish = shv_slip_round_corners(world, index, move->by, push.passed);
    if (shv_slide(world, push, shv_plan_slide(&world->bodies, &mover)).share < 1) {
        result.status = SHV_WORK_LIMIT;
    }
    return result;
}

static shv_move_result move_naively(shv_world *world, int index, const shv_move *move) {
    if (move->shape) {
        shv_bodies_reshape(&world->bodies, index, move->shape);
    }
    shv_bodies_turn(&world->bodies, index, world_body(world, index)->def.angle + move->turn);
    shv_naive_move(world, index, move->by);
    shv_report_ghosts(world, index);
    return (shv_move_result){.turned = move->turn != 0, .reshaped = move->shape != NULL};
}

static Refusal check_move(const Body *body, const shv_move *move) {
    if (!move) {
        return invalid("move is NULL");
    }
    const Refusal refusal = shv_check_change(body, move->by, move->turn, move->shape);
    const double width = move->shape ? shv_shape_width(move->shape) : body->width;
    return refusal.status == SHV_OK && width <= 0
               ? (Refusal){SHV_TOO_THIN,
                           "shape of a body that is moved needs width in every direction"}
               : refusal;
}

static void bring_children_of_moved(shv_world *world, const Checkpoint *start) {
    Report *report = &world->report;
    if (world->bodies.child_count == 0 || !shv_report_chain(report, &world->work.memory)) {
        return;
    }
    for (int i = 0, count = report->moved.count; i < count; i++) {
        const int index = (int)report->moved.items[i].id.index;
        if (index != start->index && first_move(report, index) == &report->moved.items[i]) {
            const Placing from = {report->moved.items[i].from, world_body(world, index)->def.angle};
            shv_family_follow(&world->bodies, index, from, report, &world->work.memory);
        }
    }
    shv_report_unchain(report);
    shv_family_follow(&world->bodies, start->index,
                      (Placing){start->body.position, start->body.angle}, report,
                      &world->work.memory);
}

static shv_move_result refused_move(shv_status status, const shv_body *body) {
    return (shv_move_result){.status = status, .position = body->position, .angle = body->angle};
}

static void undo_move(shv_world *world, const Checkpoint *start) {
    /* The overlaps that the move cleared are coming back. */
    for (int i = 0; i < world->report.moved.count; i++) {
        shv_bodies_suspect(&world->bodies, (int)world->report.moved.items[i].id.index);
    }
    shv_report_turn_back(&world->report, &world->bodies);
    shv_go_back(world, start);
}

static shv_move_result finish_move(shv_world *world, int index, shv_move_result result) {
    shv_report_close(&world->report, &world->bodies);
    result.status = budget_is_spent(&world->work.budget) ? SHV_WORK_LIMIT : result.status;
    result.position = world_body(world, index)->def.position;
    result.angle = world_body(world, index)->def.angle;
    result.contacts = world->report.contacts.items;
    result.contact_count = (size_t)world->report.contacts.count;
    result.moved = world->report.moved.items;
    result.moved_count = (size_t)world->report.moved.count;
    result.queries = world->work.queries;
    result.queries_saved = queries_saved(&world->bodies, &world->work);
    return result;
}

static shv_move_result make_move(shv_world *world, shv_body_id id, const shv_move *move) {
    shv_body body = {0};
    shv_status status = shv_check_id(world, id);
    if (status == SHV_OK) {
        body = world_body(world, (int)id.index)->def;
        status = world_refuse(world, check_move(world_body(world, (int)id.index), move));
    }
    if (status != SHV_OK) {
        return refused_move(status, &body);
    }
    const int index = (int)id.index;
    work_start(&world->work, world->move_budget);
    if (!shv_report_open(&world->report, &world->work.memory, &world->bodies, false)) {
        return refused_move(world_refuse(world, refusal_of(SHV_OUT_OF_MEMORY)), &body);
    }
    const Checkpoint start = checkpoint_of(world, index);
    const shv_move_result result =
        move->naive ? move_naively(world, index, move) : move_properly(world, index, move);
    bring_children_of_moved(world, &start);
    if (world->work.memory.failed) {
        undo_move(world, &start);
        return refused_move(world_refuse(world, refusal_of(SHV_OUT_OF_MEMORY)), &body);
    }
    return finish_move(world, index, result);
}

shv_move_result shv_world_move(shv_world *world, shv_body_id id, const shv_move *move) {
    if (!world) {
        return (shv_move_result){.status = SHV_INVALID_ARGUMENT};
    }
    shv_record_before_call(world);
    const shv_move_result result = make_move(world, id, move);
    shv_record_move(world, id, move, &result);
    return result;
}
