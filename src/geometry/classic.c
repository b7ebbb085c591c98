/* The five classic tests, each written the way it is explained. */
#include "shove/classic.h"

#include "geometry/shape.h"
#include "geometry/shapes/sector.h"

static bool rect_is_valid(shv_rect rect) {
    return vec_in_range(rect.min) && vec_in_range(rect.max) && rect.min.x <= rect.max.x &&
           rect.min.y <= rect.max.y;
}

static bool circle_is_valid(shv_vec2 centre, double radius) {
    return vec_in_range(centre) && is_size(radius);
}

static double distance_between(shv_vec2 a, shv_vec2 b) { return vec_length(vec_sub(b, a)); }

/* A touch on a slant or a curve is never exact in binary, so allow for the rounding that comes
 * with shapes of this size, as the other queries do. */
static bool is_within(double distance, double reach, double size) {
    return distance <= reach + 0x1p-48 * (reach + size);
}

shv_rect_rect_result shv_rect_rect(shv_rect a, shv_rect b) {
    if (!rect_is_valid(a) || !rect_is_valid(b)) {
        return (shv_rect_rect_result){.status = SHV_INVALID_ARGUMENT};
    }
    /* Two intervals share what lies from the later start to the earlier end. */
    const shv_rect shared = {{greater(a.min.x, b.min.x), greater(a.min.y, b.min.y)},
                             {lesser(a.max.x, b.max.x), lesser(a.max.y, b.max.y)}};
    const bool x_overlaps = shared.min.x <= shared.max.x;
    const bool y_overlaps = shared.min.y <= shared.max.y;
    return (shv_rect_rect_result){.hit = x_overlaps && y_overlaps,
                                  .x_overlaps = x_overlaps,
                                  .y_overlaps = y_overlaps,
                                  .shared = shared};
}

shv_circle_circle_result shv_circle_circle(shv_vec2 centre_a, double radius_a, shv_vec2 centre_b,
                                           double radius_b) {
    if (!circle_is_valid(centre_a, radius_a) || !circle_is_valid(centre_b, radius_b)) {
        return (shv_circle_circle_result){.status = SHV_INVALID_ARGUMENT};
    }
    const double distance = distance_between(centre_a, centre_b);
    const double reach = radius_a + radius_b;
    return (shv_circle_circle_result){
        .hit = is_within(distance, reach, 0), .distance = distance, .reach = reach};
}

shv_circle_rect_result shv_circle_rect(shv_vec2 centre, double radius, shv_rect rect) {
    if (!circle_is_valid(centre, radius) || !rect_is_valid(rect)) {
        return (shv_circle_rect_result){.status = SHV_INVALID_ARGUMENT};
    }
    const shv_vec2 growth = {radius, radius};
    shv_circle_rect_result result = {
        .grown = {vec_sub(rect.min, growth), vec_add(rect.max, growth)},
        .nearest = {clamp(centre.x, rect.min.x, rect.max.x),
                    clamp(centre.y, rect.min.y, rect.max.y)}};
    const shv_vec2 outside_by = vec_sub(centre, result.nearest);
    if (!is_within(fabs(outside_by.x), radius, 0) || !is_within(fabs(outside_by.y), radius, 0)) {
        result.decided_by = SHV_CIRCLE_RECT_OUTSIDE;
    } else if (outside_by.x != 0 && outside_by.y != 0) {
        result.decided_by = SHV_CIRCLE_RECT_CORNER;
        result.hit = is_within(vec_length(outside_by), radius, 0);
    } else {
        result.decided_by = SHV_CIRCLE_RECT_SIDE;
        result.hit = true;
    }
    return result;
}

/* The stick starts at the origin, which keeps the digits of shapes that are far out. */
static shv_stick_circle_result stick_from_origin(shv_vec2 along, shv_vec2 centre, double reach) {
    const double length2 = vec_dot(along, along);
    const double unclamped_t = length2 > 0 ? vec_dot(centre, along) / length2 : 0;
    const double t = clamp(unclamped_t, 0, 1);
    const shv_vec2 nearest = vec_scale(along, t);
    const double distance = distance_between(nearest, centre);
    return (shv_stick_circle_result){.hit = is_within(distance, reach, vec_span(along)),
                                     .unclamped_t = unclamped_t,
                                     .t = t,
                                     .nearest = nearest,
                                     .distance = distance};
}

shv_stick_circle_result shv_stick_circle(shv_vec2 from, shv_vec2 to, double stick_radius,
                                         shv_vec2 centre, double radius) {
    if (!circle_is_valid(from, stick_radius) || !vec_in_range(to) ||
        !circle_is_valid(centre, radius)) {
        return (shv_stick_circle_result){.status = SHV_INVALID_ARGUMENT};
    }
    shv_stick_circle_result result =
        stick_from_origin(vec_sub(to, from), vec_sub(centre, from), stick_radius + radius);
    result.nearest = vec_add(from, result.nearest);
    return result;
}

shv_sector_circle_result shv_sector_circle(const shv_shape *sector, shv_pose pose, shv_vec2 centre,
                                           double radius) {
    pose = pose_normalised(pose);
    const shv_status status =
        circle_is_valid(centre, radius) ? placement_status(sector, pose) : SHV_INVALID_ARGUMENT;
    if (status != SHV_OK || sector->kind != SHV_SHAPE_SECTOR) {
        return (shv_sector_circle_result){.status = status != SHV_OK ? status : SHV_INVALID_SHAPE};
    }
    const shv_vec2 from_apex = vec_unrotate(vec_sub(centre, pose.position), pose.axis);
    shv_sector_circle_result result = {.between_edges = shv_sector_spans(sector, from_apex)};
    shv_stick_circle_result edges[2];
    for (int i = 0; i < 2; i++) {
        const shv_vec2 end = vec_scale(sector->as.edges[i], sector->radius);
        edges[i] = stick_from_origin(end, from_apex, radius);
        result.ends[i] = pose_apply(pose, end);
        result.nearest[i] = pose_apply(pose, edges[i].nearest);
    }
    result.edge = edges[1].distance < edges[0].distance;

    const double distance = vec_length(from_apex);
    if (is_within(distance, radius, 0)) {
        result.decided_by = SHV_SECTOR_CIRCLE_APEX;
    } else if (result.between_edges && is_within(distance, sector->radius + radius, 0)) {
        result.decided_by = SHV_SECTOR_CIRCLE_FAN;
    } else if (edges[0].hit || edges[1].hit) {
        result.decided_by = SHV_SECTOR_CIRCLE_EDGE;
    }
    result.hit = result.decided_by != SHV_SECTOR_CIRCLE_MISS;
    return result;
}
