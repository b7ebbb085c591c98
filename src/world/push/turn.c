#include "world/push/turn.h"

#include "world/push/plan.h"
#include "world/push/slide.h"
#include "world/push/substep.h"

void shv_go_back(shv_world *world, const Checkpoint *before) {
    shv_report_undo(&world->report, &world->bodies, before->mark);
    shv_bodies_set(&world->bodies, before->index, &before->body);
}

void shv_set_angle(shv_world *world, int index, double angle) {
    shv_body turned = world_body(world, index)->def;
    turned.angle = angle;
    shv_bodies_set(&world->bodies, index, &turned);
}

void shv_set_shape(shv_world *world, int index, const shv_shape *shape) {
    shv_body reshaped = world_body(world, index)->def;
    reshaped.shape = *shape;
    shv_bodies_set(&world->bodies, index, &reshaped);
}

TurnOutcome shv_turn(shv_world *world, const Push *push, double degrees) {
    const int index = push->movers[0].body;
    const Checkpoint before = checkpoint_of(world, index);
    const int substeps = shv_plan_turn(&world->bodies, index, degrees);
    if (substeps > MAX_TURN_SUBSTEPS) {
        return TURN_TOO_LONG;
    }
    if (substeps == 0) {
        shv_set_angle(world, index, before.body.angle + degrees);
        return TURN_MADE;
    }
    const double length = shv_turn_length(world_body(world, index), degrees);
    Push room = making_room(*push, MAX_MOVE_PER_WISH * length / substeps);
    Body former;
    room.before = &former;
    for (int substep = 1; substep <= substeps; substep++) {
        if (substep > 1) {
            shv_report_ghosts(world, index); /* the slide does this after the last substep */
        }
        former = *world_body(world, index);
        shv_set_angle(world, index, before.body.angle + degrees * substep / substeps);
        if (!shv_substep(world, &room).is_solved) {
            shv_go_back(world, &before);
            return TURN_HAS_NO_ROOM;
        }
    }
    return TURN_MADE;
}

/* Whether something lies between the inside of a body's former self and its inside now. */
static bool is_past_barrier(const shv_world *world, const Push *push, const Body *former) {
    const int index = push->movers[0].body;
    const Body *body = world_body(world, index);
    if (body_is_ghost(body) || (push->passed && push->passed->bodies.count > 0)) {
        return false;
    }
    const shv_vec2 from = body_inner_point(former);
    const shv_filter filter = filter_of_body(&world->bodies, index);
    return shv_world_raycast(world, from, vec_sub(body_inner_point(body), from), &filter).cast.hit;
}

static bool make_room_for_shape(shv_world *world, const Push *push, const Body *former) {
    const Body *body = world_body(world, push->movers[0].body);
    /* A new shape that shares no point with the old one could be on the far side of a wall. */
    if (!measure_bodies(former, body).hit && is_past_barrier(world, push, former)) {
        return false;
    }
    Push by_way_out = making_room(*push, former->radius + body->radius);
    by_way_out.before = former;
    Push by_former_sides = by_way_out;
    by_former_sides.former_shape = &former->def.shape;
    if (shv_substep(world, &by_former_sides).is_solved) {
        return true;
    }
    /* The lines that parted the former shape from its neighbours may leave no room though there is
     * some. That room must be close by, or the body would hop out of a lane. */
    return shv_substep(world, &by_way_out).is_solved && !is_past_barrier(world, push, former) &&
           vec_length(vec_sub(body->def.position, former->def.position)) <= by_way_out.max_move / 2;
}

bool shv_reshape(shv_world *world, const Push *push, const shv_shape *shape) {
    const int index = push->movers[0].body;
    const Checkpoint before = checkpoint_of(world, index);
    const Body former = *world_body(world, index);
    shv_set_shape(world, index, shape);
    const bool has_room = make_room_for_shape(world, push, &former);
    if (!has_room) {
        shv_go_back(world, &before);
    }
    return has_room;
}
