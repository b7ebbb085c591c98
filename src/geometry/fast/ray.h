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
    shv_vec2 origin, motion;
    double tolerance; /* a length that is just rounding */
} Ray;

typedef enum Crossing { LINE_MISSES, LINE_ENTERS, LINE_IN_DOUBT } Crossing;

/* Where a line enters a shape. */
typedef struct Entrance {
    shv_vec2 point, normal;
} Entrance;

/* How far a point is from the ray's line, toward +y if it runs along +x, times the ray's length. */
static inline double ray_side(Ray ray, shv_vec2 point) {
    return vec_cross(ray.motion, vec_sub(point, ray.origin));
}

/* A side that is no greater than this may be rounding. */
static inline double ray_doubt(Ray ray) { return 4 * ray.tolerance * vec_span(ray.motion); }

/* The line enters by an edge that runs from its positive side to its negative one. */
ALWAYS_INLINE Crossing enter_edge(Ray ray, shv_vec2 from, shv_vec2 to, shv_vec2 normal,
                                  Entrance *entrance) {
    const double before = ray_side(ray, from);
    const double after = ray_side(ray, to);
    if (lesser(before, -after) <= ray_doubt(ray)) {
        return LINE_IN_DOUBT;
    }
    *entrance =
        (Entrance){vec_add_scaled(from, vec_sub(to, from), before / (before - after)), normal};
    return LINE_ENTERS;
}

ALWAYS_INLINE Crossing enter_outline(Ray ray, Outline outline, Entrance *entrance) {
    const shv_vec2 across = vec_perp(ray.motion);
    const double level = vec_dot(across, ray.origin);
    const unsigned above = lanes_beyond(outline.corners, across, level);
    const unsigned falling = above & ~(above >> 1 | above << (LANES - 1));
    if (falling == 0) {
        const double sign = above ? -1 : 1;
        const double clearance =
            sign * level - lanes_greatest_reach(outline.corners, vec_scale(across, sign));
        return clearance > ray_doubt(ray) ? LINE_MISSES : LINE_IN_DOUBT;
    }
    const int edge = first_lane(falling);
    return enter_edge(ray, lanes_get(outline.corners, edge),
                      lanes_get(outline.corners, next_lane(edge)),
                      lanes_get(&outline.faces->normals, edge), entrance);
}

static inline shv_vec2 hull_corner(const Hull *hull, int index) {
    return vec_sub(hull->corners[index < hull->count ? index : index - hull->count], hull->centre);
}

/* The side falls all the way from a large hull's highest corner to its lowest, so bisect. */
static inline Crossing enter_large_hull(Ray ray, const Hull *hull, Entrance *entrance) {
    int high = hull_look_up(hull, vec_perp(ray.motion));
    int low = hull_look_up(hull, vec_neg(vec_perp(ray.motion)));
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
    return enter_edge(ray, hull_corner(hull, high), hull_corner(hull, low),
                      shv_hull_normal(hull, high % hull->count), entrance);
}

/* This works from the line's point nearest the centre. The usual quadratic loses half its digits
 * when the ray starts far away. */
ALWAYS_INLINE Crossing enter_circle(Ray ray, shv_vec2 centre, double radius, Entrance *entrance) {
    const shv_vec2 way = vec_unit(ray.motion);
    const double aside = vec_cross(way, vec_sub(ray.origin, centre));
    const double clearance = fabs(aside) - radius;
    if (clearance >= -4 * ray.tolerance) {
        return clearance > 4 * ray.tolerance ? LINE_MISSES : LINE_IN_DOUBT;
    }
    const double half_chord = sqrt((radius - aside) * (radius + aside));
    const shv_vec2 spoke = vec_rotate((shv_vec2){-half_chord, aside}, way);
    *entrance = (Entrance){vec_add(centre, spoke), {spoke.x / radius, spoke.y / radius}};
    return LINE_ENTERS;
}

/* The line enters by the flat side that faces it, or by the cap at the end which it passes. */
ALWAYS_INLINE Crossing enter_capsule(Ray ray, shv_vec2 half, double radius, Entrance *entrance) {
    if (vec_span(half) <= SMALLEST_LENGTH) {
        return enter_circle(ray, (shv_vec2){0, 0}, radius, entrance);
    }
    const shv_vec2 start = vec_scale(half, sign_of(vec_cross(ray.motion, half)));
    const shv_vec2 normal = vec_unit(vec_perp(start));
    const shv_vec2 from = vec_add_scaled(start, normal, radius);
    const shv_vec2 to = vec_add_scaled(vec_neg(start), normal, radius);
    if (ray_side(ray, from) < -ray_doubt(ray)) {
        return enter_circle(ray, start, radius, entrance);
    }
    if (ray_side(ray, to) > ray_doubt(ray)) {
        return enter_circle(ray, vec_neg(start), radius, entrance);
    }
    return enter_edge(ray, from, to, normal, entrance);
}

/* What a ray is aimed at: one of the four forms above. */
typedef struct RayTarget {
    enum { AIM_AT_OUTLINE, AIM_AT_LARGE_HULL, AIM_AT_CIRCLE, AIM_AT_CAPSULE } form;
    Outline outline;
    const Hull *hull;
    shv_vec2 half, centre;
    double radius, extent;
} RayTarget;

ALWAYS_INLINE Crossing enter_target(Ray ray, const RayTarget *target, Entrance *entrance) {
    switch (target->form) {
    case AIM_AT_OUTLINE:
        return enter_outline(ray, target->outline, entrance);
    case AIM_AT_LARGE_HULL:
        return enter_large_hull(ray, target->hull, entrance);
    case AIM_AT_CIRCLE:
        return enter_circle(ray, target->centre, target->radius, entrance);
    default:
        return enter_capsule(ray, target->half, target->radius, entrance);
    }
}

/* How far the ray's origin is outside the tangent at an entrance. */
static inline double gap_before(Ray ray, Entrance entrance) {
    return vec_dot(entrance.normal, vec_sub(ray.origin, entrance.point));
}

ALWAYS_INLINE bool ray_at_target(shv_vec2 origin, shv_vec2 motion, const RayTarget *target,
                                 const shv_pose *pose, shv_cast_result *cast) {
    const shv_vec2 start =
        vec_sub(vec_unrotate(vec_sub(origin, pose->position), pose->axis), target->centre);
    const Ray ray = {start, vec_unrotate(motion, pose->axis),
                     rounding_of(target->extent + target->radius + vec_span(start))};
    Entrance entrance;
    const Crossing crossing = enter_target(ray, target, &entrance);
    if (crossing != LINE_ENTERS) {
        *cast = (shv_cast_result){.time = 1};
        return crossing == LINE_MISSES;
    }
    const double gap = gap_before(ray, entrance);
    const double closing = -vec_dot(entrance.normal, ray.motion);
    if (gap <= 4 * ray.tolerance) {
        /* It starts past the entrance. If it is past the exit too, the shape is behind it. */
        const Ray back = {start, vec_neg(ray.motion), ray.tolerance};
        *cast = (shv_cast_result){.time = 1};
        return enter_target(back, target, &entrance) == LINE_ENTERS &&
               gap_before(back, entrance) > 4 * ray.tolerance;
    }
    if (gap - 2 * ray.tolerance > closing) {
        *cast = (shv_cast_result){.time = 1};
        return true;
    }
    const shv_vec2 point = pose_apply(*pose, vec_add(entrance.point, target->centre));
    *cast = (shv_cast_result){
        .hit = true,
        .time = lesser(gap / closing, 1),
        .point = vec_without_negative_zero(point),
        .normal = vec_without_negative_zero(vec_rotate(entrance.normal, pose->axis))};
    return true;
}

/* For a valid convex shape. False if it has no closed form, or the ray is one of those in doubt. */
ALWAYS_INLINE bool quick_ray(shv_vec2 origin, shv_vec2 motion, const shv_shape *shape,
                             const shv_pose *pose, shv_cast_result *cast) {
    if (vec_span(motion) <= SMALLEST_LENGTH) {
        return false;
    }
    BoxTables tables;
    Outline outline;
    if (shape->radius == 0 && outline_of(shape, &tables, &outline)) {
        const RayTarget target = {.form = AIM_AT_OUTLINE,
                                  .outline = outline,
                                  .centre = outline.centre,
                                  .extent = outline.extent};
        return ray_at_target(origin, motion, &target, pose, cast);
    }
    if (shape->kind == SHV_SHAPE_CIRCLE) {
        const RayTarget target = {.form = AIM_AT_CIRCLE, .radius = shape->radius};
        return ray_at_target(origin, motion, &target, pose, cast);
    }
    if (shape->kind == SHV_SHAPE_CAPSULE) {
        const shv_vec2 half = vec_scale(vec_sub(shape->as.ends[1], shape->as.ends[0]), 0.5);
        const RayTarget target = {.form = AIM_AT_CAPSULE,
                                  .half = half,
                                  .centre = vec_add(shape->as.ends[0], half),
                                  .radius = shape->radius,
                                  .extent = vec_span(half)};
        return ray_at_target(origin, motion, &target, pose, cast);
    }
    if (shape->kind == SHV_SHAPE_POLYGON && shape->radius == 0) {
        const Hull *hull = shv_polygon_hull(shape->as.polygon);
        const RayTarget target = {.form = AIM_AT_LARGE_HULL,
                                  .hull = hull,
                                  .centre = hull->centre,
                                  .extent = hull->extent};
        return hull->count > LANES && ray_at_target(origin, motion, &target, pose, cast);
    }
    return false;
}

#endif
