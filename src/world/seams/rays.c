#include "world/seams/rays.h"

/* Of the normals that a surface has, the farthest toward one side of the way, 0 or 1. The two of an
 * inner corner may be equally far, and a lean toward the start then picks the entered one. */
static shv_vec2 side_normal(const Cast *cast, const Surface *surface, int side) {
    const double lean = shv_surface_has_inner_corner(surface) ? TIE_ANGLE : 0;
    const shv_vec2 toward = side ? cast->aside : vec_neg(cast->aside);
    return vec_without_negative_zero(
        shv_surface_normal(surface, vec_add_scaled(toward, vec_perp(cast->aside), lean)));
}

NEVER_INLINE shv_vec2 shv_normal_of_hit(const Approach *approach, PlacedPart theirs,
                                        PlacedPart ours, shv_vec2 normal) {
    const Cast *cast = approach->cast;
    const Meeting meeting = shv_meeting(&cast->from, approach->index, theirs, ours, normal);
    Surface surface = shv_their_surface(&meeting);
    surface.toward_free =
        approach->is_ray ? vec_add(normal, vec_perp(cast->aside)) : surface.toward_free;
    shv_surface_add_met(&surface, &cast->from, approach->index);
    shv_vec2 real = shv_true_normal(&meeting, &surface);
    if (!asker_skips_unentered(&cast->from)) {
        return real;
    }
    for (int side = 0; side < 2 && slant_into(cast, real) <= least_slant_of(approach); side++) {
        const shv_vec2 other = side_normal(cast, &surface, side);
        real = slant_into(cast, other) > slant_into(cast, real) ? other : real;
    }
    return slant_into(cast, real) > 0 ? real : normal;
}

static shv_distance_result distance_to_point(const Body *body, shv_vec2 point) {
    const shv_shape dot = shv_circle(0);
    return shv_distance(&body->def.shape, body_pose(body), &dot, (shv_pose){point, {1, 0}}, NULL);
}

bool shv_lies_in_seam(const Approach *approach, shv_vec2 point) {
    const Asker *asker = &approach->cast->from;
    const double flush = body_flush(approach->body);
    const shv_distance_result from_one = distance_to_point(approach->body, point);
    int room[MOST_AT_A_SEAM];
    Ints near = {room, 0, MOST_AT_A_SEAM};
    if (from_one.distance <= flush && body_is_fixed(approach->body)) {
        (void)shv_list_fixed(asker, rect_round(&point, 1), &near);
    }
    for (int i = 0; i < near.count; i++) {
        const Body *other = bodies_at(asker->bodies, room[i]);
        const shv_distance_result found = distance_to_point(other, point);
        const bool faces_it = vec_dot(found.normal, from_one.normal) < OTHER_FACE - 1;
        if (faces_it && from_one.distance + found.distance <= lesser(flush, body_flush(other))) {
            return true;
        }
    }
    return false;
}

/* A ray's start, lifted off the nearest surface that it is just clear of. A seam may lie a flush
 * step off that surface, and from there the start itself could seem to be on the wrong side. */
static shv_vec2 lifted_start(const Approach *approach) {
    const Cast *cast = approach->cast;
    int room[MOST_AT_A_SEAM];
    Ints near = {room, 0, MOST_AT_A_SEAM};
    (void)shv_list_fixed(&cast->from, rect_round(&cast->leading, 1), &near);
    shv_distance_result nearest = {.distance = approach->touch};
    for (int i = 0; i < near.count; i++) {
        const shv_distance_result found =
            distance_to_point(bodies_at(cast->from.bodies, room[i]), cast->leading);
        if (found.distance > ON_SURFACE * clearance_of(approach) &&
            found.distance < nearest.distance) {
            nearest = found;
        }
    }
    return vec_add_scaled(cast->leading, nearest.normal, approach->touch);
}

/* A ray enters an inner corner by either of its sides, and any other seam by both. */
NEVER_INLINE static shv_cast_result enter_seam(const Approach *approach, shv_vec2 corner,
                                               shv_vec2 start) {
    const Cast *cast = approach->cast;
    const shv_vec2 from_corner = vec_sub(cast->leading, corner);
    const bool is_at_corner = vec_span(from_corner) <= ON_SURFACE * clearance_of(approach);
    Surface surface = surface_at(corner, is_at_corner ? cast->motion : vec_sub(start, corner),
                                 body_flush(approach->body));
    shv_surface_add_met(&surface, &cast->from, approach->index);
    const bool is_inner = shv_surface_has_inner_corner(&surface);
    shv_cast_result entry = {.hit = false};
    for (int side = 0; side < 2; side++) {
        const shv_vec2 normal = side_normal(cast, &surface, side);
        if (slant_into(cast, normal) > least_slant_of(approach)) {
            const double time = -vec_dot(normal, from_corner) / vec_dot(normal, cast->motion);
            if (!entry.hit || (time < entry.time) == is_inner) {
                entry = (shv_cast_result){
                    SHV_OK, true, time, vec_add_scaled(cast->leading, cast->motion, time), normal};
            }
        } else if (!is_inner) {
            return (shv_cast_result){.hit = false};
        }
    }
    return entry;
}

shv_cast_result shv_enter_seams(const Approach *approach) {
    const Cast *cast = approach->cast;
    const Body *body = approach->body;
    shv_cast_result first = {.time = 1};
    NearPieces near;
    find_parts_on_way(&near, approach);
    FOR_NEAR_PIECES (part, &near, body->part_count) {
        const shv_shape piece = shape_piece(&body->def.shape, part);
        Core core;
        core_set_size(&core, (shv_vec2){0, 0}, 0, 0);
        core.count = 0; /* clearing all of it would cost as much as the ray */
        shape_core(&piece, body->axis, &core);
        const shv_vec2 centre = pose_apply(body_pose(body), core.centre);
        for (int i = 0; core.radius == 0 && i < core.count; i++) {
            const shv_vec2 corner = vec_add(centre, core_corner(&core, i));
            const shv_vec2 from_corner = vec_sub(cast->leading, corner);
            if (fabs(vec_dot(cast->aside, from_corner)) <= approach->touch + cast->breadth &&
                -slant_into(cast, from_corner) <= BOTH_FLUSH * approach->touch) {
                keep_if_first(enter_seam(approach, corner, lifted_start(approach)), &first);
            }
        }
    }
    return first;
}
