#include "world/push/turn.h"

#include "world/crowd/room.h"
#include "world/push/plan.h"
#include "world/push/pushing.h"

void shv_go_back(shv_world *world, const Checkpoint *before) {
    shv_report_undo(&world->report, &world->bodies, before->mark);
    shv_bodies_set(&world->bodies, before->index, &before->body);
}

/* Only a step's pushes have a bound on their size, past which they are a crowd's. */
static bool may_be_crowd(const Push *push) {
    return push->most_constraints < INT_MAX && !push->pushes_nothing;
}

static bool starts_in_crowd(shv_world *world, const Push *push) {
    return may_be_crowd(push) && world_is_in_crowd(world, push->movers[0].body);
}

static PushResult make_room_exactly(shv_world *world, const Push *room) {
    if (room->most_constraints < INT_MAX) {
        world_renew_budget(world, EXACT_BUDGET);
    }
    PushResult result = shv_substep(world, room);
    result.is_too_large = !result.is_solved && may_be_crowd(room) &&
                          (result.is_too_large || work_must_stop(&world->work));
    return result;
}

static PushResult make_room_in_crowd(shv_world *world, const Push *room, double growth,
                                     bool is_turn) {
    const Mover *mover = room->movers;
    const BodyChange change = {room->former, growth, mover->body, is_turn, mover->is_machine};
    Crowd *crowd = &world->step.crowd;
    Resistances *in_the_way = &world->island.resistances;
    crowd_set_round(crowd, room->rank, 0);
    crowd->passed = room->passed;
    bool is_solved = shv_crowd_make_room(crowd, &change, in_the_way);
    world->step.was_cut_short |= !is_solved && crowd->blocks.is_spent;
    if (room->lane) {
        const Body *body = world_body(world, mover->body);
        const double way =
            vec_dot(room->lane->direction, vec_sub(body->def.position, room->former->def.position));
        is_solved &=
            fabs(way) <= (way > 0 ? room->lane->forth : room->lane->back) + body_tolerance(body);
    }
    return (PushResult){is_solved, true, in_the_way->items, in_the_way->count};
}

/* Most turns in a crowd are small, and need no room made. */
static bool overlaps_nothing(shv_world *world, int index) {
    const Body *body = world_body(world, index);
    Ints *nearby = &world->step.crowd.nearby;
    bool is_clear =
        body->part_count == 1 && work_look_round(&world->work, index, body_bounds(body), nearby);
    for (int i = 0; is_clear && i < nearby->count; i++) {
        const Body *other = world_body(world, nearby->items[i]);
        if (bodies_may_collide(&world->bodies, index, nearby->items[i])) {
            const PlacedPart theirs = {other->def.shape, body_pose(other)};
            const PlacedPart ours = {body->def.shape, body_pose(body)};
            world->work.queries++;
            is_clear =
                other->part_count == 1 && gap_after(&theirs, &ours, (shv_vec2){0, 0}).distance >= 0;
        }
    }
    return is_clear;
}

PushResult shv_turn_once(shv_world *world, const Push *push, double angle) {
    const int index = push->movers[0].body;
    const Checkpoint before = checkpoint_of(world, index);
    const Body former = *world_body(world, index);
    const double arc = shv_turn_length(&former, angle - former.def.angle);
    Push room = making_room(*push, MAX_MOVE_PER_WISH * arc);
    room.former = &former;
    shv_bodies_turn(&world->bodies, index, angle);
    const bool is_in_crowd = starts_in_crowd(world, push);
    if (is_in_crowd && overlaps_nothing(world, index)) {
        return (PushResult){.is_solved = true};
    }
    PushResult result =
        is_in_crowd ? (PushResult){.is_too_large = true} : make_room_exactly(world, &room);
    if (result.is_too_large) {
        result = make_room_in_crowd(world, &room, arc, true);
    }
    if (!result.is_solved) {
        shv_go_back(world, &before);
    }
    return result;
}

TurnResult shv_turn(shv_world *world, const Push *push, double angle) {
    const Mover *mover = push->movers;
    const Checkpoint before = checkpoint_of(world, mover->body);
    const double degrees = angle - before.body.angle;
    const int substeps = shv_plan_turn(&world->bodies, mover, degrees);
    if (substeps > MAX_TURN_SUBSTEPS) {
        return (TurnResult){TURN_TOO_LONG, angle};
    }
    if (substeps == 0) {
        shv_bodies_turn(&world->bodies, mover->body, angle);
    }
    for (int left = substeps - 1; left >= 0; left--) {
        const double next = angle - degrees * left / substeps;
        if (!shv_turn_once(world, push, next).is_solved) {
            if (!mover->is_machine) {
                shv_go_back(world, &before);
            }
            return (TurnResult){TURN_HAS_NO_ROOM, next};
        }
        if (left > 0 && !mover->is_machine) {
            shv_report_ghosts(world, mover->body); /* the slide does this after the last substep */
        }
    }
    return (TurnResult){TURN_MADE, angle};
}

/* Whether something lies between the inside of a body's former self and its inside now. */
static bool is_past_barrier(const shv_world *world, const Push *push, const Body *former) {
    const int index = push->movers[0].body;
    const Body *body = world_body(world, index);
    if (body_is_ghost(body) || push->movers[0].is_machine ||
        (push->passed && push->passed->bodies.count > 0)) {
        return false;
    }
    const shv_vec2 from = body_inner_point(former);
    const shv_filter filter = filter_of_body(&world->bodies, index);
    return shv_world_raycast(world, from, vec_sub(body_inner_point(body), from), &filter).cast.hit;
}

static PushResult make_room_for_shape(shv_world *world, const Push *push, const Body *former) {
    const Body *body = world_body(world, push->movers[0].body);
    /* A new shape that shares no point with the old one could be on the far side of a wall. */
    if (!measure_bodies(former, body).hit && is_past_barrier(world, push, former)) {
        return (PushResult){0};
    }
    Push room = making_room(*push, former->radius + body->radius);
    room.former = former;
    room.keeps_former_sides = true;
    PushResult result = make_room_exactly(world, &room);
    if (result.is_too_large) {
        return make_room_in_crowd(world, &room, room.max_move, false);
    }
    if (!result.is_solved) {
        /* Those lines may leave no room though there is some. That room must be close by, or the
         * body would hop out of a lane. */
        room.keeps_former_sides = false;
        result = make_room_exactly(world, &room);
        if (result.is_too_large) {
            return make_room_in_crowd(world, &room, room.max_move, false);
        }
        result.is_solved =
            result.is_solved && !is_past_barrier(world, push, former) &&
            vec_length(vec_sub(body->def.position, former->def.position)) <= room.max_move / 2;
    }
    return result;
}

PushResult shv_reshape(shv_world *world, const Push *push, const shv_shape *shape) {
    const int index = push->movers[0].body;
    const ReportMark mark = report_mark(&world->report);
    const Body former = *world_body(world, index);
    shv_bodies_reshape(&world->bodies, index, shape);
    const PushResult result = make_room_for_shape(world, push, &former);
    if (!result.is_solved) {
        shv_report_undo(&world->report, &world->bodies, mark);
        shv_bodies_set(&world->bodies, index, &former.def);
    }
    return result;
}
