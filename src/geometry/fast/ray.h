/* A ray against a convex shape, in closed form: find the edge or the arc by which the ray's line
 * enters the shape, and then see whether the ray gets that far.
 *
 * What rounding could decide either way is left to the general cast: a ray that grazes the shape,
 * meets a corner or runs along an edge. So is one that starts inside, which needs the way out. */
#ifndef SHV_GEOMETRY_FAST_RAY_H
#define SHV_GEOMETRY_FAST_RAY_H

#include "geometry/fast/branchless.h"
#include "geometry/fast/outline.h"
#include "shove/query.h"

/* In the shape's frame, and measured from its centre. */
typedef struct Ray {
    Packed origin, motion;
    double tolerance; /* a length that is just rounding */
} Ray;

typedef enum Crossing { LINE_MISSES, LINE_ENTERS, LINE_IN_DOUBT } Crossing;

/* Where a line enters a shape: at `from + share * perp(outward)`. */
typedef struct Entrance {
    Packed from;
    Packed outward; /* a normal of any length, so that no decision waits for a square root */
    double share;
} Entrance;

/* How far a point is from the ray's line, toward +y if it runs along +x, times the ray's length. */
static inline double ray_side(Ray ray, Packed point) {
    return packed_cross(ray.motion, packed_sub(point, ray.origin));
}

/* A side that is no greater than this may be rounding. */
static inline double ray_doubt(Ray ray) { return 4 * ray.tolerance * packed_span(ray.motion); }

/* The line enters by an edge that runs from its positive side to its negative one. `outward` is as
 * long as the edge. */
ALWAYS_INLINE Crossing enter_edge(Ray ray, Packed from, Packed to, Packed outward,
                                  Entrance *entrance) {
    const double before = ray_side(ray, from);
    const double after = ray_side(ray, to);
    if (lesser(before, -after) <= ray_doubt(ray)) {
        return LINE_IN_DOUBT;
    }
    *entrance = (Entrance){from, outward, before / (before - after)};
    return LINE_ENTERS;
}

ALWAYS_INLINE Crossing enter_corners(Ray ray, const Lanes *corners, Entrance *entrance) {
    const Packed across = packed_perp(ray.motion);
    const double level = packed_dot(across, ray.origin);
    const unsigned above = lanes_beyond(corners, unpacked(across), level);
    const unsigned falling = above & ~(above >> 1 | above << (LANES - 1));
    if (falling == 0) {
        const Interval reach = lanes_interval(corners, unpacked(across));
        const double clearance = greater(reach.low - level, level - reach.high);
        return clearance > ray_doubt(ray) ? LINE_MISSES : LINE_IN_DOUBT;
    }
    const int edge = first_lane(falling);
    const Packed from = lane_at(corners, edge);
    const Packed to = lane_at(corners, next_lane(edge));
    return enter_edge(ray, from, to, packed_perp(packed_sub(from, to)), entrance);
}

static inline Packed hull_corner(const Hull *hull, int index) {
    return packed_sub(packed_of(&hull->corners[index < hull->count ? index : index - hull->count]),
                      packed_of(&hull->centre));
}

/* The side falls all the way from a large hull's highest corner to its lowest, so bisect. */
static inline Crossing enter_large_hull(Ray ray, const Hull *hull, Entrance *entrance) {
    int high = hull_look_up(hull, unpacked(packed_perp(ray.motion)));
    int low = hull_look_up(hull, unpacked(packed_neg(packed_perp(ray.motion))));
    const double clearance =
        greater(-ray_side(ray, hull_corner(hull, high)), ray_side(ray, hull_corner(hull, low)));
    if (clearance >= -ray_doubt(ray)) {
        return clearance > ray_doubt(ray) ? LINE_MISSES : LINE_IN_DOUBT;
    }
    low += low < high ? hull->count : 0;
    while (low - high > 1) {
        const int middle = (high + low) / 2;
        const bool is_above = ray_side(ray, hull_corner(hull, middle)) > 0;
        high = is_above ? middle : high;
        low = is_above ? low : middle;
    }
    const Packed from = hull_corner(hull, high);
    const Packed to = hull_corner(hull, low);
    return enter_edge(ray, from, to, packed_perp(packed_sub(from, to)), entrance);
}

/* This works from the line's point nearest the centre. The usual quadratic loses half its digits
 * when the ray starts far away. */
ALWAYS_INLINE Crossing enter_circle(Ray ray, Packed centre, double radius, Entrance *entrance) {
    const Packed way = packed_unit(ray.motion);
    const double aside = packed_cross(way, packed_sub(ray.origin, centre));
    const double clearance = fabs(aside) - radius;
    if (clearance >= -4 * ray.tolerance) {
        return clearance > 4 * ray.tolerance ? LINE_MISSES : LINE_IN_DOUBT;
    }
    const double half_chord = sqrt((radius - aside) * (radius + aside));
    const Packed spoke = packed_rotate((Packed){-half_chord, aside}, way);
    *entrance = (Entrance){packed_add(centre, spoke), spoke, 0};
    return LINE_ENTERS;
}

/* The line enters by the flat side that faces it, or by the cap at the end which it passes. */
ALWAYS_INLINE Crossing enter_capsule(Ray ray, Packed half, double radius, Entrance *entrance) {
    if (packed_span(half) <= SMALLEST_LENGTH) {
        return enter_circle(ray, (Packed){0, 0}, radius, entrance);
    }
    const Packed start = packed_signed(half, packed_cross(ray.motion, half));
    const Packed normal = packed_unit(packed_perp(start));
    const Packed from = packed_add_scaled(start, normal, radius);
    const Packed to = packed_add_scaled(packed_neg(start), normal, radius);
    if (ray_side(ray, from) < -ray_doubt(ray)) {
        return enter_circle(ray, start, radius, entrance);
    }
    if (ray_side(ray, to) > ray_doubt(ray)) {
        return enter_circle(ray, packed_neg(start), radius, entrance);
    }
    return enter_edge(ray, from, to, packed_scale(packed_perp(start), 2), entrance);
}

/* What a ray is aimed at: one of the four forms above. */
typedef struct RayTarget {
    enum { AIM_AT_CORNERS, AIM_AT_LARGE_HULL, AIM_AT_CIRCLE, AIM_AT_CAPSULE } form;
    const Lanes *corners;
    const Hull *hull;
    Packed half, centre;
    double radius, extent;
} RayTarget;

ALWAYS_INLINE Crossing enter_target(Ray ray, const RayTarget *target, Entrance *entrance) {
    switch (target->form) {
    case AIM_AT_CORNERS:
        return enter_corners(ray, target->corners, entrance);
    case AIM_AT_LARGE_HULL:
        return enter_large_hull(ray, target->hull, entrance);
    case AIM_AT_CIRCLE:
        return enter_circle(ray, target->centre, target->radius, entrance);
    default:
        return enter_capsule(ray, target->half, target->radius, entrance);
    }
}

/* From the tangent at an entrance out to the ray's origin, times the length of `outward`. */
static inline double gap_before(Ray ray, Entrance entrance) {
    return packed_dot(entrance.outward, packed_sub(ray.origin, entrance.from));
}

static inline bool starts_before(Ray ray, Entrance entrance) {
    return gap_before(ray, entrance) > 4 * ray.tolerance * packed_span(entrance.outward);
}

ALWAYS_INLINE bool ray_at_target(Packed origin, Packed motion, const RayTarget *target,
                                 const shv_pose *pose, shv_cast_result *cast) {
    const Packed start = packed_sub(
        packed_unrotate(packed_sub(origin, packed_of(&pose->position)), packed_of(&pose->axis)),
        target->centre);
    const Ray ray = {start, packed_unrotate(motion, packed_of(&pose->axis)),
                     rounding_of(target->extent + target->radius + packed_span(start))};
    Entrance entrance;
    const Crossing crossing = enter_target(ray, target, &entrance);
    if (crossing != LINE_ENTERS) {
        *cast = (shv_cast_result){.time = 1};
        return crossing == LINE_MISSES;
    }
    if (!starts_before(ray, entrance)) {
        /* It starts past the entrance. If it is past the exit too, the shape is behind it. */
        const Ray back = {start, packed_neg(ray.motion), ray.tolerance};
        *cast = (shv_cast_result){.time = 1};
        return enter_target(back, target, &entrance) == LINE_ENTERS &&
               starts_before(back, entrance);
    }
    const double gap = gap_before(ray, entrance);
    const double closing = -packed_dot(entrance.outward, ray.motion);
    if (gap - 2 * ray.tolerance * packed_span(entrance.outward) > closing) {
        *cast = (shv_cast_result){.time = 1};
        return true;
    }
    const Packed from = packed_in_world(pose, packed_add(entrance.from, target->centre));
    const Packed outward = packed_rotate(entrance.outward, packed_of(&pose->axis));
    *cast = (shv_cast_result){
        .hit = true,
        .time = lesser(gap / closing, 1),
        .point = packed_result(packed_add_scaled(from, packed_perp(outward), entrance.share)),
        .normal = packed_result(packed_divide(outward, packed_length(entrance.outward)))};
    return true;
}

/* False if the shape is invalid or has no closed form, or if the ray is one of those in doubt. */
ALWAYS_INLINE bool quick_ray(Packed origin, Packed motion, const shv_shape *shape,
                             const shv_pose *pose, shv_cast_result *cast) {
    if (packed_span(motion) <= SMALLEST_LENGTH) {
        return false;
    }
    if (is_convex_of_kind(shape, SHV_SHAPE_POLYGON) && shape->radius == 0) {
        const Hull *hull = shv_polygon_hull(shape->as.polygon);
        RayTarget target = {.form = AIM_AT_CORNERS,
                            .corners = &hull->lanes,
                            .hull = hull,
                            .centre = packed_of(&hull->centre),
                            .extent = hull->extent};
        if (hull->count <= LANES) {
            return ray_at_target(origin, motion, &target, pose, cast);
        }
        target.form = AIM_AT_LARGE_HULL;
        return ray_at_target(origin, motion, &target, pose, cast);
    }
    if (is_convex_of_kind(shape, SHV_SHAPE_BOX) && shape->radius == 0) {
        const Packed half = packed_of(&shape->as.half_size);
        Lanes corners;
        set_box_corners(&corners, half);
        const RayTarget target = {
            .form = AIM_AT_CORNERS, .corners = &corners, .extent = packed_span(half)};
        return ray_at_target(origin, motion, &target, pose, cast);
    }
    if (is_convex_of_kind(shape, SHV_SHAPE_CIRCLE)) {
        const RayTarget target = {.form = AIM_AT_CIRCLE, .radius = shape->radius};
        return ray_at_target(origin, motion, &target, pose, cast);
    }
    if (is_convex_of_kind(shape, SHV_SHAPE_CAPSULE)) {
        const RayTarget target = {.form = AIM_AT_CAPSULE,
                                  .half = capsule_half(shape),
                                  .centre = capsule_centre(shape),
                                  .radius = shape->radius,
                                  .extent = packed_span(capsule_half(shape))};
        return ray_at_target(origin, motion, &target, pose, cast);
    }
    return false;
}

#endif
