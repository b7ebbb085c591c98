#include "replay/surroundings.h"

#include "base/vector.h"

/* As shares of a body's size: the footing is felt within the first, and an overlap that is no
 * deeper than the second may be a step between flush bodies. */
static const double FOOTING_REACH = 0.25;
static const double LEAST_OVERLAP = 2e-3;

/* In the small world, a body's tag is its recorded index. */
static shv_body_id recorded_id(const Replay *replay, const shv_world *world, shv_body_id id) {
    shv_body body;
    return shv_body_get(world, id, &body) == SHV_OK
               ? (shv_body_id){(uint32_t)body.tag, replay->moment.bodies[body.tag].generation}
               : (shv_body_id){0};
}

static shv_footing footing_of(Replay *replay, uint32_t index, shv_rect bounds) {
    const Indices near =
        replay_bodies_in(replay, rect_grown(bounds, FOOTING_REACH * rect_length(bounds)));
    shv_world *world = shv_world_create(NULL);
    shv_body_id own = {0};
    for (size_t i = 0; i < near.count; i++) {
        const ReplayBody *body = &replay->moment.bodies[near.items[i]];
        shv_body fields = body->fields;
        fields.shape = replay_spec(replay, body).shape;
        fields.parent = (shv_body_id){0};
        fields.tag = near.items[i];
        (void)shv_body_add(world, &fields, near.items[i] == index ? &own : NULL);
    }
    shv_footing footing = shv_body_footing(world, own);
    footing.body = recorded_id(replay, world, footing.body);
    footing.wall_body = recorded_id(replay, world, footing.wall_body);
    footing.ceiling_body = recorded_id(replay, world, footing.ceiling_body);
    shv_world_destroy(world);
    return footing;
}

static double depth_in(const ShapeSpec *other, const shv_shape *shape, shv_pose pose) {
    const shv_distance_result found =
        shv_distance(&other->shape, shape_spec_pose(other), shape, pose, NULL);
    return -found.distance;
}

/* A fast body can go right through another within one step. This looks half way through. */
static double depth_on_the_way(const ShapeSpec *other, const ShapeSpec *own, shv_vec2 made) {
    const shv_pose end = shape_spec_pose(own);
    const shv_pose start = {vector_sub(end.position, made), end.axis};
    const shv_pose theirs = shape_spec_pose(other);
    const shv_cast_result in = shv_cast(&own->shape, start, made, &other->shape, theirs);
    const shv_cast_result out =
        shv_cast(&own->shape, end, vector_scale(made, -1), &other->shape, theirs);
    const shv_vec2 middle = vector_lerp(start.position, end.position, (in.time + 1 - out.time) / 2);
    return in.hit && in.time > 0 ? depth_in(other, &own->shape, (shv_pose){middle, end.axis}) : 0;
}

/* Keeps the list in falling order of `keys`, and its last falls off. */
static void insert_overlap(Surroundings *found, double *keys, uint32_t index, double key) {
    size_t at = found->overlap_count;
    found->overlap_count += found->overlap_count < MOST_OVERLAPS;
    for (; at > 0 && keys[at - 1] < key; at--) {
        keys[at] = keys[at - 1];
        if (at < MOST_OVERLAPS) {
            found->overlaps[at] = found->overlaps[at - 1];
        }
    }
    keys[at] = key;
    if (at < MOST_OVERLAPS) {
        found->overlaps[at] = index;
    }
}

/* Only a body that made its very wish has a known way. It walks first, and then falls. */
static shv_vec2 last_leg(const Moment *moment, const ReplayBody *body, double least) {
    const uint64_t call = moment_wish_call(moment, body);
    const shv_vec2 made = call ? replay_body_made(body, call) : (shv_vec2){0, 0};
    const RecordedWish *wish = &body->wish.asked;
    const shv_vec2 fall = vector_scale(vector_unit(body->fields.up), -wish->fall);
    const bool is_known = body->moved_in == call && body->set_in < call &&
                          vector_length(vector_sub(made, vector_add(wish->by, fall))) <= least;
    const bool is_bent = fabs(vector_cross(wish->by, fall)) > least * vector_length(made);
    return !is_known ? (shv_vec2){0, 0} : is_bent ? fall : made;
}

Surroundings surroundings_of(Replay *replay, uint32_t index) {
    const ReplayBody *body = &replay->moment.bodies[index];
    const ShapeSpec own = replay_spec(replay, body);
    const shv_rect bounds = shape_spec_bounds(&own);
    Surroundings found = {0};
    if (!vector_is_zero(body->fields.up)) {
        found.footing = footing_of(replay, index, bounds);
    }
    const shv_vec2 way = last_leg(&replay->moment, body, LEAST_OVERLAP * rect_length(bounds));
    const Indices near = replay_bodies_in(
        replay,
        rect_union(bounds, (shv_rect){vector_sub(bounds.min, way), vector_sub(bounds.max, way)}));
    double keys[MOST_OVERLAPS + 1];
    for (size_t i = 0; i < near.count; i++) {
        const ReplayBody *its = &replay->moment.bodies[near.items[i]];
        const ShapeSpec other = replay_spec(replay, its);
        const double least =
            LEAST_OVERLAP * fmin(rect_length(bounds), rect_length(shape_spec_bounds(&other)));
        const double depth = its == body ? 0 : depth_in(&other, &own.shape, shape_spec_pose(&own));
        if (depth > least) {
            insert_overlap(&found, keys, near.items[i], depth);
            found.inside_count += found.inside_count < MOST_OVERLAPS;
        } else if (its != body && !vector_is_zero(way) && its->born_in < body->moved_in &&
                   depth_on_the_way(&other, &own,
                                    vector_sub(way, replay_body_made(its, body->moved_in))) >
                       least) {
            insert_overlap(&found, keys, near.items[i], 0);
        }
    }
    return found;
}
