/* Rules out a cast between boxes or circles by separating axes, for a small share of its cost. */
#ifndef SHV_GEOMETRY_FAST_NEAR_MISS_H
#define SHV_GEOMETRY_FAST_NEAR_MISS_H

#include "geometry/fast/hints.h"
#include "geometry/vec.h"
#include "shove/shape.h"

static inline bool is_box_or_circle(const shv_shape *shape) {
    return shape->kind == SHV_SHAPE_BOX || shape->kind == SHV_SHAPE_CIRCLE;
}

static inline shv_vec2 half_size_of_core(const shv_shape *shape) {
    return shape->kind == SHV_SHAPE_BOX ? shape->as.half_size : (shv_vec2){0, 0};
}

static inline double box_reach_along(shv_vec2 half, shv_vec2 axis, shv_vec2 direction) {
    return half.x * fabs(vec_dot(axis, direction)) + half.y * fabs(vec_cross(axis, direction));
}

/* True only if A stays well clear of B all along its motion. `aside` is a unit vector square to the
 * motion, or zero. What A sweeps is convex, so its sides and B's are all the axes that boxes need.
 */
ALWAYS_INLINE bool surely_misses(const shv_shape *a, shv_pose pose_a, shv_vec2 motion,
                                 shv_vec2 aside, const shv_shape *b, shv_pose pose_b) {
    if (!is_box_or_circle(a) || !is_box_or_circle(b)) {
        return false;
    }
    const shv_vec2 half_a = half_size_of_core(a);
    const shv_vec2 half_b = half_size_of_core(b);
    const shv_vec2 half_way = vec_scale(motion, 0.5);
    const shv_vec2 between = vec_sub(vec_sub(pose_b.position, pose_a.position), half_way);
    const shv_vec2 axes[] = {aside, pose_a.axis, vec_perp(pose_a.axis), pose_b.axis,
                             vec_perp(pose_b.axis)};
    double widest = 0;
    for (int i = 0; i < 5; i++) {
        const double reach = box_reach_along(half_a, pose_a.axis, axes[i]) +
                             box_reach_along(half_b, pose_b.axis, axes[i]) +
                             fabs(vec_dot(half_way, axes[i]));
        widest = greater(widest, fabs(vec_dot(between, axes[i])) - reach);
    }
    const double radii = a->radius + b->radius;
    const double size =
        vec_span(half_a) + vec_span(half_b) + vec_span(between) + vec_span(motion) + radii;
    return widest > radii + 1e-9 * size + 4 * SMALLEST_LENGTH;
}

#endif
