#include "play/bodies.h"

#include <stdlib.h>

shv_pose body_pose(const Body *body) {
    return shv_pose_at(body->place.position.x, body->place.position.y, body->place.angle);
}

shv_vec2 body_centroid(const Body *body) {
    return shv_pose_apply(body_pose(body), shv_shape_centroid(&body->spec->shape));
}

static shv_body describe(const Body *body) {
    return (shv_body){.shape = body->spec->shape,
                      .position = body->place.position,
                      .angle = body->place.angle,
                      .mode = body->mode,
                      .weight = body->weight};
}

static void count_in_goals(Goals *goals, const Body *body, GoalChange change) {
    if (goals->count > 0 && body->mode == SHV_MODE_PUSHABLE) {
        goals_count(goals, body_centroid(body), change);
    }
}

static Body body_at_start(const Scene *scene, size_t index) {
    Body body = {.spec = &scene->player, .mode = SHV_MODE_SOLID};
    if (index < scene->object_count) {
        const SceneObject *object = &scene->objects[index];
        body = (Body){.spec = &object->spec, .mode = object->mode, .weight = object->weight};
    }
    body.place = (Place){body.spec->position, body.spec->angle};
    return body;
}

static bool allocate(Bodies *bodies, const Scene *scene) {
    const size_t count = scene->object_count + 1;
    *bodies = (Bodies){.world = shv_world_create(NULL),
                       .items = calloc(count, sizeof *bodies->items),
                       .player = scene->object_count,
                       .found = calloc(count, sizeof *bodies->found)};
    return bodies->world && bodies->items && bodies->found && goals_create(&bodies->goals, scene) &&
           moved_set_create(&bodies->moved_this_tick, count) &&
           moved_set_create(&bodies->moved_since_checkpoint, count);
}

bool bodies_create(Bodies *bodies, const Scene *scene, bool broad_phase, Problem *problem) {
    if (!allocate(bodies, scene) ||
        shv_world_set_broad_phase(bodies->world, broad_phase) != SHV_OK) {
        return problem_out_of_memory(problem);
    }
    for (size_t i = 0; i <= bodies->player; i++) {
        Body *body = &bodies->items[i];
        *body = body_at_start(scene, i);
        const shv_body description = describe(body);
        const shv_status status = shv_body_add(bodies->world, &description, &body->id);
        if (status != SHV_OK) {
            char place[32];
            snprintf(place, sizeof place, "objects[%zu]", i);
            return problem_set(problem, i == bodies->player ? "player" : place, "%s",
                               shv_status_text(status));
        }
        count_in_goals(&bodies->goals, body, GOAL_ENTER);
    }
    return true;
}

void bodies_free(Bodies *bodies) {
    shv_world_destroy(bodies->world);
    goals_free(&bodies->goals);
    moved_set_free(&bodies->moved_this_tick);
    moved_set_free(&bodies->moved_since_checkpoint);
    free(bodies->items);
    free(bodies->report.contacts.items);
    free(bodies->found);
}

/* Changes the game's record of a body, but not the world's. */
static void replace(Bodies *bodies, size_t index, Body changed) {
    count_in_goals(&bodies->goals, &bodies->items[index], GOAL_LEAVE);
    bodies->items[index] = changed;
    count_in_goals(&bodies->goals, &changed, GOAL_ENTER);
}

static void record_place(Bodies *bodies, size_t index, Place place) {
    Body body = bodies->items[index];
    moved_set_add(&bodies->moved_this_tick, index, body.place);
    moved_set_add(&bodies->moved_since_checkpoint, index, body.place);
    body.place = place;
    replace(bodies, index, body);
}

static void report_move(Bodies *bodies, size_t mover, const shv_move_result *result) {
    const size_t earlier = bodies->report.contacts.count;
    tick_report_add_move(&bodies->report, result);
    for (size_t i = 0; i < result->contact_count; i++) {
        const shv_contact *found = &result->contacts[i];
        /* Ghosts are shown against the player only, not against a crate that the sword moves. */
        if (mover == bodies->player || bodies->items[found->a.index].mode != SHV_MODE_GHOST) {
            tick_report_add_contact(&bodies->report, earlier, found);
        }
    }
}

shv_move_result bodies_move(Bodies *bodies, size_t mover, const shv_move *move) {
    const shv_move_result result = shv_world_move(bodies->world, bodies->items[mover].id, move);
    for (size_t i = 0; i < result.moved_count; i++) {
        const size_t moved = result.moved[i].id.index;
        record_place(bodies, moved, (Place){result.moved[i].to, bodies->items[moved].place.angle});
    }
    if (result.turned) {
        record_place(bodies, mover, (Place){result.position, result.angle});
    }
    report_move(bodies, mover, &result);
    return result;
}

static void update_world(Bodies *bodies, size_t index) {
    const shv_body description = describe(&bodies->items[index]);
    const shv_status status = shv_body_set(bodies->world, bodies->items[index].id, &description);
    if (status != SHV_OK) {
        bodies->report.status = status;
    }
}

void bodies_set_place(Bodies *bodies, size_t index, Place place) {
    record_place(bodies, index, place);
    update_world(bodies, index);
}

void bodies_set_mode(Bodies *bodies, size_t index, shv_mode mode) {
    Body body = bodies->items[index];
    if (body.mode != mode) {
        body.mode = mode;
        replace(bodies, index, body);
        update_world(bodies, index);
    }
}

void bodies_set_shape(Bodies *bodies, size_t index, const ShapeSpec *spec) {
    Body body = bodies->items[index];
    if (body.spec != spec) {
        body.spec = spec;
        replace(bodies, index, body);
        update_world(bodies, index);
    }
}

size_t bodies_touching(Bodies *bodies, const shv_shape *shape, shv_pose pose,
                       const shv_filter *filter) {
    const shv_world_overlap_result result =
        shv_world_overlap(bodies->world, shape, pose, filter, bodies->found, bodies->player + 1);
    return result.status == SHV_OK ? result.count : 0;
}
