#include "play/bodies.h"

#include "base/vector.h"
#include "shove/save.h"

#include <stdlib.h>

/* Every body is on the first layer, and one that is out of play ignores it. No body is on the
 * second: it lets a saved world tell the two fates apart. */
enum { LAYER_IN_PLAY = 1, LAYER_ABYSS = 2 };

static const uint32_t IGNORED_BY[] = {
    [FATE_CRUSHED] = LAYER_IN_PLAY, [FATE_FALLEN] = LAYER_IN_PLAY | LAYER_ABYSS};

static Fate fate_of(const shv_body *body) {
    if (body->ignores == IGNORED_BY[FATE_FALLEN]) {
        return FATE_FALLEN;
    }
    return body->ignores ? FATE_CRUSHED : FATE_IN_PLAY;
}

shv_pose body_pose(const Body *body) { return (shv_pose){body->place.position, body->axis}; }

shv_vec2 body_centroid(const Body *body) {
    return shv_pose_apply(body_pose(body), shv_shape_centroid(&body->spec->shape));
}

bool body_falls(const Body *body) {
    return body->side && body->mode == SHV_MODE_PUSHABLE && body->fate == FATE_IN_PLAY;
}

static shv_body describe(const Body *body) {
    const shv_vec2 belt = body->motion->belt;
    return (shv_body){.shape = body->spec->shape,
                      .position = body->place.position,
                      .angle = body->place.angle,
                      .mode = body->mode,
                      .weight = body->weight,
                      .layers = LAYER_IN_PLAY,
                      .ignores = IGNORED_BY[body->fate],
                      .rank = body->rank,
                      .one_way = body->motion->one_way,
                      .up = {0, body_falls(body) ? -1 : 0},
                      .max_slope = body->side ? side_view_max_slope(body->side) : 0,
                      .step_up = body->side ? body->side->step_up : 0,
                      .slip = body->slip,
                      .belt = {belt.x / TICKS_PER_SECOND, belt.y / TICKS_PER_SECOND}};
}

static void count_in_goals(Bodies *bodies, size_t index, GoalChange change) {
    const Body *body = &bodies->items[index];
    if (bodies->goals.count > 0 && index != bodies->player && body->mode == SHV_MODE_PUSHABLE &&
        body->fate == FATE_IN_PLAY) {
        goals_count(&bodies->goals, body_centroid(body), change);
    }
}

static Body body_at_start(const Scene *scene, size_t index) {
    static const Motion still = {0};
    static const SideView of_objects = {0};
    Body body = {.spec = &scene->player,
                 .motion = &still,
                 .mode = SHV_MODE_PUSHABLE,
                 .rank = scene->rank,
                 .weight = scene->weight,
                 .slip = scene->slip};
    if (index < scene->object_count) {
        const SceneObject *object = &scene->objects[index];
        body = (Body){.spec = &object->spec,
                      .motion = &object->motion,
                      .mode = object->mode,
                      .rank = object->rank,
                      .weight = object->weight,
                      .slip = object->slip};
    }
    if (side_view_is_on(&scene->side)) {
        body.side = index < scene->object_count ? &of_objects : &scene->side;
    }
    body.place = (Place){body.spec->position, body.spec->angle};
    body.axis = shape_spec_pose(body.spec).axis;
    return body;
}

static bool allocate(Bodies *bodies, const Scene *scene) {
    const size_t count = scene->object_count + 1;
    *bodies = (Bodies){.world = shv_world_create(NULL),
                       .items = calloc(count, sizeof *bodies->items),
                       .player = scene->object_count,
                       .found = calloc(count, sizeof *bodies->found)};
    return bodies->world && bodies->items && bodies->found && goals_create(&bodies->goals, scene) &&
           moved_set_create(&bodies->moved_this_tick, count);
}

bool bodies_create(Bodies *bodies, const Scene *scene, bool broad_phase, Problem *problem) {
    if (!allocate(bodies, scene)) {
        return problem_out_of_memory(problem);
    }
    bodies_set_broad_phase(bodies, broad_phase);
    for (size_t i = 0; i <= bodies->player; i++) {
        Body *body = &bodies->items[i];
        *body = body_at_start(scene, i);
        const shv_body description = describe(body);
        const shv_status status = shv_body_add(bodies->world, &description, &body->id);
        if (status != SHV_OK) {
            char place[32];
            snprintf(place, sizeof place, "objects[%zu]", i);
            return problem_fail(problem, i == bodies->player ? "player" : place,
                                words_of_status(status));
        }
        count_in_goals(bodies, i, GOAL_ENTER);
    }
    return true;
}

void bodies_free(Bodies *bodies) {
    shv_world_destroy(bodies->world);
    goals_free(&bodies->goals);
    moved_set_free(&bodies->moved_this_tick);
    free(bodies->items);
    tick_report_free(&bodies->report);
    free(bodies->found);
}

/* Changes the game's record of a body, but not the world's. */
static void replace(Bodies *bodies, size_t index, Body changed) {
    if (changed.place.angle != bodies->items[index].place.angle) {
        changed.axis = shv_pose_at(0, 0, changed.place.angle).axis;
    }
    count_in_goals(bodies, index, GOAL_LEAVE);
    bodies->items[index] = changed;
    count_in_goals(bodies, index, GOAL_ENTER);
}

static void record_place(Bodies *bodies, size_t index, Place place) {
    Body body = bodies->items[index];
    moved_set_add(&bodies->moved_this_tick, index, body.place);
    body.place = place;
    replace(bodies, index, body);
}

static void record_slides(Bodies *bodies, const shv_moved *moved, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const size_t index = moved[i].id.index;
        record_place(bodies, index, (Place){moved[i].to, bodies->items[index].place.angle});
    }
}

static void report_contacts(Bodies *bodies, const shv_contact *contacts, size_t count) {
    const size_t earlier = bodies->report.contacts.count;
    for (size_t i = 0; i < count; i++) {
        const shv_contact *found = &contacts[i];
        /* Ghosts are shown against the player only. */
        if (found->b.index == bodies->player ||
            bodies->items[found->a.index].mode != SHV_MODE_GHOST) {
            tick_report_add_contact(&bodies->report, earlier, found);
        }
    }
}

bool bodies_have_moved(const Bodies *bodies, double distance) {
    for (size_t i = 0; i < bodies->moved_this_tick.count; i++) {
        const MovedBody *moved = &bodies->moved_this_tick.items[i];
        const Place now = bodies->items[moved->body].place;
        if (vector_length(vector_sub(now.position, moved->from.position)) > distance ||
            now.angle != moved->from.angle) {
            return true;
        }
    }
    return false;
}

void bodies_note_wish(Bodies *bodies, const shv_wish *wish) {
    bodies->items[wish->body.index].wish = (shv_vec2){wish->by.x, wish->by.y + wish->fall};
}

shv_world_step_result bodies_step(Bodies *bodies, const shv_wish *wishes, size_t count) {
    const shv_world_step_result result = shv_world_step(bodies->world, wishes, count);
    tick_report_add_work(&bodies->report, result.status, result.queries, result.queries_saved);
    record_slides(bodies, result.moved, result.moved_count);
    for (size_t i = 0; result.outcomes && i < count; i++) {
        const shv_outcome *outcome = &result.outcomes[i];
        if (wishes[i].turn != 0) {
            record_place(bodies, wishes[i].body.index, (Place){outcome->position, outcome->angle});
        }
    }
    report_contacts(bodies, result.contacts, result.contact_count);
    for (size_t i = 0; i < result.event_count; i++) {
        tick_report_add_event(&bodies->report, &result.events[i]);
    }
    return result;
}

static void update_world(Bodies *bodies, size_t index) {
    const Body *body = &bodies->items[index];
    const shv_body description = describe(body);
    const shv_status status = shv_body_set(bodies->world, body->id, &description);
    if (status != SHV_OK) {
        bodies->report.status = status;
    }
}

/* Only the mode changes, since the move may have given the world's body another shape. */
static void set_player_mode(Bodies *bodies, shv_mode mode) {
    const shv_body_id id = bodies->items[bodies->player].id;
    shv_body player;
    shv_status status = shv_body_get(bodies->world, id, &player);
    if (status == SHV_OK) {
        player.mode = mode;
        status = shv_body_set(bodies->world, id, &player);
    }
    tick_report_add_work(&bodies->report, status, 0, 0);
}

shv_move_result bodies_move(Bodies *bodies, size_t mover, const shv_move *move) {
    set_player_mode(bodies, SHV_MODE_SOLID);
    const shv_move_result result = shv_world_move(bodies->world, bodies->items[mover].id, move);
    set_player_mode(bodies, SHV_MODE_PUSHABLE);
    tick_report_add_work(&bodies->report, result.status, result.queries, result.queries_saved);
    record_slides(bodies, result.moved, result.moved_count);
    if (result.turned) {
        record_place(bodies, mover, (Place){result.position, result.angle});
    }
    report_contacts(bodies, result.contacts, result.contact_count);
    return result;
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

void bodies_set_broad_phase(Bodies *bodies, bool on) {
    if (shv_world_set_broad_phase(bodies->world, on) == SHV_OK) {
        bodies->broad_phase = on;
    }
}

void bodies_retire(Bodies *bodies, size_t index, Fate fate) {
    Body body = bodies->items[index];
    body.fate = fate;
    replace(bodies, index, body);
    update_world(bodies, index);
}

void bodies_retire_crushed(Bodies *bodies) {
    const EventList *events = &bodies->report.events;
    for (size_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == SHV_EVENT_CRUSHED) {
            bodies_retire(bodies, events->items[i].b.index, FATE_CRUSHED);
        }
    }
}

bool bodies_save(Bodies *bodies, Bytes *bytes, size_t start) {
    shv_world_save_result saved = {.status = SHV_BUFFER_TOO_SMALL, .size = 1};
    while (saved.status == SHV_BUFFER_TOO_SMALL && bytes_resize(bytes, start + saved.size)) {
        saved = shv_world_save(bodies->world, bytes->data + start, bytes->capacity - start);
    }
    return saved.status == SHV_OK && bytes_resize(bytes, start + saved.size);
}

bool bodies_load(Bodies *bodies, const Bytes *bytes, size_t start) {
    if (shv_world_load(bodies->world, bytes->data + start, bytes->size - start) != SHV_OK) {
        return false;
    }
    bodies_set_broad_phase(bodies, bodies->broad_phase);
    for (size_t i = 0; i <= bodies->player; i++) {
        Body body = bodies->items[i];
        shv_body loaded;
        if (shv_body_get(bodies->world, body.id, &loaded) == SHV_OK &&
            (!vector_equal(loaded.position, body.place.position) ||
             loaded.angle != body.place.angle || fate_of(&loaded) != body.fate)) {
            body.place = (Place){loaded.position, loaded.angle};
            body.fate = fate_of(&loaded);
            replace(bodies, i, body);
        }
    }
    moved_set_clear(&bodies->moved_this_tick);
    return true;
}

bool bodies_move_into(Bodies *fresh, Bodies *old) {
    Bytes save = {0};
    const bool is_loaded =
        bodies_save(fresh, &save, 0) && shv_world_load(old->world, save.data, save.size) == SHV_OK;
    bytes_free(&save);
    if (is_loaded) {
        shv_world *world = old->world;
        old->world = fresh->world;
        fresh->world = world;
    }
    return is_loaded;
}

size_t bodies_touching(Bodies *bodies, const shv_shape *shape, shv_pose pose, shv_filter filter) {
    filter.layers = LAYER_IN_PLAY;
    const shv_world_overlap_result result =
        shv_world_overlap(bodies->world, shape, pose, &filter, bodies->found, bodies->player + 1);
    return result.status == SHV_OK ? result.count : 0;
}
