/* A separating line for the pairs that crowds are mostly made of, with no set-up at all. */
#ifndef SHV_GEOMETRY_FAST_GAP_H
#define SHV_GEOMETRY_FAST_GAP_H

#include "geometry/fast/hints.h"
#include "geometry/vec.h"
#include "shove/shape.h"

/* A line between two convex shapes: the gap along a unit vector from A toward B. */
typedef struct Gap {
    shv_vec2 normal;
    double distance;
} Gap;

/* The best of the four axes. Between two corners that is less than the distance, but it is the
 * distance wherever the boxes touch or overlap. */
ALWAYS_INLINE Gap gap_of_boxes(shv_vec2 half_a, shv_vec2 axis_a, shv_vec2 half_b, shv_vec2 axis_b,
                               shv_vec2 between) {
    const double cosine = fabs(vec_dot(axis_a, axis_b));
    const double sine = fabs(vec_cross(axis_a, axis_b));
    const shv_vec2 axes[] = {axis_a, vec_perp(axis_a), axis_b, vec_perp(axis_b)};
    const double reaches[] = {half_a.x + (half_b.x * cosine + half_b.y * sine),
                              half_a.y + (half_b.x * sine + half_b.y * cosine),
                              half_b.x + (half_a.x * cosine + half_a.y * sine),
                              half_b.y + (half_a.x * sine + half_a.y * cosine)};
    int best = 0;
    double widest = -INFINITY;
    for (int i = 0; i < 4; i++) {
        const double gap = fabs(vec_dot(axes[i], between)) - reaches[i];
        best = gap > widest ? i : best;
        widest = greater(gap, widest);
    }
    return (Gap){vec_scale(axes[best], copysign(1, vec_dot(axes[best], between))), widest};
}

/* From a box toward a circle. False if the circle's centre is inside the box. */
ALWAYS_INLINE bool gap_of_box_and_circle(shv_vec2 half, shv_vec2 axis, double radius,
                                         shv_vec2 between, Gap *gap) {
    const shv_vec2 centre = vec_unrotate(between, axis);
    const shv_vec2 away = {centre.x - clamp(centre.x, -half.x, half.x),
                           centre.y - clamp(centre.y, -half.y, half.y)};
    const double length = vec_length(away);
    if (length <= SMALLEST_LENGTH) {
        return false;
    }
    *gap = (Gap){vec_rotate((shv_vec2){away.x / length, away.y / length}, axis), length - radius};
    return true;
}

/* From a box toward a capsule. False unless one of the capsule's ends is nearest. */
ALWAYS_INLINE bool gap_of_box_and_capsule(const shv_shape *box, shv_vec2 box_axis,
                                          const shv_shape *capsule, shv_vec2 axis, shv_vec2 between,
                                          Gap *gap) {
    const shv_vec2 first = vec_add(between, vec_rotate(capsule->as.ends[0], axis));
    const shv_vec2 second = vec_add(between, vec_rotate(capsule->as.ends[1], axis));
    const bool is_first = vec_dot(first, first) <= vec_dot(second, second);
    const shv_vec2 end = is_first ? first : second;
    return gap_of_box_and_circle(box->as.half_size, box_axis, box->radius + capsule->radius, end,
                                 gap) &&
           vec_dot(gap->normal, vec_sub(is_first ? second : first, end)) >= 0;
}

ALWAYS_INLINE bool gap_of_box_and_round(const shv_shape *box, shv_vec2 box_axis,
                                        const shv_shape *round, shv_vec2 axis, shv_vec2 between,
                                        Gap *gap) {
    return round->kind == SHV_SHAPE_CIRCLE
               ? gap_of_box_and_circle(box->as.half_size, box_axis, box->radius + round->radius,
                                       between, gap)
               : round->kind == SHV_SHAPE_CAPSULE &&
                     gap_of_box_and_capsule(box, box_axis, round, axis, between, gap);
}

/* False unless the two are circles, or boxes, or a box and a circle or a capsule. */
ALWAYS_INLINE bool quick_gap(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                             shv_pose pose_b, Gap *gap) {
    const shv_vec2 between = vec_sub(pose_b.position, pose_a.position);
    if (a->kind == SHV_SHAPE_CIRCLE && b->kind == SHV_SHAPE_CIRCLE &&
        vec_span(between) > SMALLEST_LENGTH) {
        const double length = vec_length(between);
        *gap = (Gap){vec_scale(between, 1 / length), length - (a->radius + b->radius)};
        return true;
    }
    if (a->kind == SHV_SHAPE_BOX && b->kind == SHV_SHAPE_BOX && a->radius + b->radius == 0) {
        *gap = gap_of_boxes(a->as.half_size, pose_a.axis, b->as.half_size, pose_b.axis, between);
        return true;
    }
    if (a->kind == SHV_SHAPE_BOX) {
        return gap_of_box_and_round(a, pose_a.axis, b, pose_b.axis, between, gap);
    }
    if (b->kind == SHV_SHAPE_BOX &&
        gap_of_box_and_round(b, pose_b.axis, a, pose_a.axis, vec_neg(between), gap)) {
        gap->normal = vec_neg(gap->normal);
        return true;
    }
    return false;
}

#endif
