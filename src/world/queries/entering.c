/* A convex piece is entered if it lies ahead, and reaches across the cast's way from both sides.
 * One that only reaches the edge of the way is passed, however long the two run side by side. */
#include "world/queries/query.h"

#include "world/sweep/impact.h"

bool shv_starts_inside(const Approach *approach) {
    const Cast *cast = approach->cast;
    const Body *body = approach->body;
    if (!rect_meets(body_flush_bounds(body), cast->bounds)) {
        return false;
    }
    if (measure(&body->def.shape, body_pose(body), cast->from.shape, cast->from.pose,
                approach->touch)
            .distance < -approach->touch) {
        return true;
    }
    /* At a seam's mouth, only one of these two points is in it. */
    const shv_vec2 along = vec_scale(vec_perp(cast->aside), HIGHEST_LIP * approach->touch);
    return approach->is_ray && shv_lies_in_seam(approach, vec_add(cast->leading, along)) &&
           shv_lies_in_seam(approach, vec_sub(cast->leading, along));
}

/* A ray that goes on from there then knows its side of a wall that has no thickness. */
static shv_cast_result short_by_clearance(const Approach *approach, shv_cast_result hit) {
    const Cast *cast = approach->cast;
    const double closing = -vec_dot(hit.normal, cast->motion);
    hit.time = greater(hit.time - (closing > 0 ? clearance_of(approach) / closing : 0), 0);
    hit.point =
        approach->is_ray ? vec_add_scaled(cast->leading, cast->motion, hit.time) : hit.point;
    return hit;
}

static shv_cast_result enter_piece(const Approach *approach, PlacedPart theirs, PlacedPart ours) {
    const Cast *cast = approach->cast;
    const double precision = ON_SURFACE * clearance_of(approach);
    /* Looking twice as far finds a surface that the motion only just reaches. */
    const Entry entry = gap_beside(theirs, ours, cast->aside) < -approach->touch
                            ? shv_time_of_impact(&theirs, &ours, vec_scale(cast->motion, 2),
                                                 (Fineness){precision, 0, 0})
                            : (Entry){0};
    /* What lies right on a wall with no thickness leaves it, whichever way it goes. */
    if (!entry.enters || lesser(-gap_along(theirs, ours, entry.normal),
                                gap_along(theirs, ours, vec_neg(entry.normal))) >= -precision) {
        return (shv_cast_result){.hit = false};
    }
    ours.pose.position = vec_add_scaled(ours.pose.position, cast->motion, 2 * entry.time);
    const shv_vec2 point =
        shv_convex_distance(&theirs.shape, theirs.pose, &ours.shape, ours.pose).point_a;
    const shv_vec2 normal =
        vec_without_negative_zero(shv_normal_of_hit(approach, theirs, ours, entry.normal));
    return short_by_clearance(approach,
                              (shv_cast_result){SHV_OK, true, 2 * entry.time, point, normal});
}

/* A one-way body is judged where it is met. */
static shv_cast_result unless_let_through(const Approach *approach, shv_cast_result hit) {
    const Cast *cast = approach->cast;
    Asker arrived = cast->from;
    arrived.pose.position = vec_add_scaled(arrived.pose.position, cast->motion, hit.time);
    hit.hit = hit.hit && shv_shelf_side(&arrived, approach->body, cast->motion) == SHELF_ABOVE;
    return hit;
}

shv_cast_result shv_cast_entering(const Approach *approach) {
    const Asker *from = &approach->cast->from;
    const Body *body = approach->body;
    shv_cast_result first = {.time = 1};
    if (vec_span(approach->cast->aside) == 0) {
        return first;
    }
    NearPieces near;
    find_parts_on_way(&near, approach);
    FOR_NEAR_PIECES (part, &near, body->part_count) {
        const PlacedPart theirs = {shape_piece(&body->def.shape, part), body_pose(body)};
        for (int own = 0; own < shape_part_count(from->shape); own++) {
            const PlacedPart ours = {shape_piece(from->shape, own), from->pose};
            keep_if_first(unless_let_through(approach, enter_piece(approach, theirs, ours)),
                          &first);
        }
    }
    if (approach->is_ray) {
        keep_if_first(
            unless_let_through(approach, short_by_clearance(approach, shv_enter_seams(approach))),
            &first);
    }
    return first;
}
