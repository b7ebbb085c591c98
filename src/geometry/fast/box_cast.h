/* A cast between two boxes, in closed form: they meet when the last of their four separating axes
 * closes. It answers only where a corner plainly lands on a face. Misses, flush faces and whatever
 * rounding could decide either way are left to the general cast. */
#ifndef SHV_GEOMETRY_FAST_BOX_CAST_H
#define SHV_GEOMETRY_FAST_BOX_CAST_H

#include "geometry/fast/near_miss.h"
#include "shove/query.h"

/* From a box's centre to its farthest corner along a direction. */
static inline shv_vec2 box_corner_toward(shv_vec2 half, shv_vec2 axis, shv_vec2 direction) {
    const shv_vec2 own = vec_unrotate(direction, axis);
    return vec_rotate((shv_vec2){copysign(half.x, own.x), copysign(half.y, own.y)}, axis);
}

/* For valid shapes. False if they are not two boxes with sharp corners, or if there is doubt. */
ALWAYS_INLINE bool quick_box_cast(const shv_shape *a, shv_pose pose_a, shv_vec2 motion,
                                  const shv_shape *b, shv_pose pose_b, shv_cast_result *cast) {
    if (a->kind != SHV_SHAPE_BOX || b->kind != SHV_SHAPE_BOX || a->radius + b->radius > 0 ||
        fabs(vec_dot(pose_a.axis, pose_b.axis) * vec_cross(pose_a.axis, pose_b.axis)) < 1e-6) {
        return false;
    }
    const shv_vec2 half_a = a->as.half_size;
    const shv_vec2 half_b = b->as.half_size;
    const shv_vec2 between = vec_sub(pose_b.position, pose_a.position);
    const shv_vec2 axes[] = {pose_a.axis, vec_perp(pose_a.axis), pose_b.axis,
                             vec_perp(pose_b.axis)};
    int last = 0;
    double time = 0;
    for (int i = 0; i < 4; i++) {
        const double closing = vec_dot(motion, axes[i]);
        const double gap = copysign(1, closing) * vec_dot(between, axes[i]) -
                           (box_reach_along(half_a, pose_a.axis, axes[i]) +
                            box_reach_along(half_b, pose_b.axis, axes[i]));
        const double closed = gap / greater(fabs(closing), SMALLEST_LENGTH);
        last = closed > time ? i : last;
        time = greater(closed, time);
    }
    const double closing = vec_dot(motion, axes[last]);
    const double doubt =
        1e-8 * (vec_span(half_a) + vec_span(half_b) + vec_span(between)) + SMALLEST_LENGTH;
    if (lesser(time, 1 - time) * fabs(closing) <= doubt ||
        fabs(closing) < 1e-4 * vec_span(motion)) {
        return false;
    }
    const shv_vec2 normal = vec_scale(axes[last], -copysign(1, closing));
    const shv_vec2 centre_a = vec_sub(vec_scale(motion, time), between); /* from B's */
    const bool is_face_of_a = last < 2;
    const shv_vec2 corner =
        is_face_of_a ? box_corner_toward(half_b, pose_b.axis, normal)
                     : vec_add(centre_a, box_corner_toward(half_a, pose_a.axis, vec_neg(normal)));
    const shv_vec2 from_centre = is_face_of_a ? vec_sub(corner, centre_a) : corner;
    const double half_faces[] = {half_a.y, half_a.x, half_b.y, half_b.x};
    if (fabs(vec_cross(normal, from_centre)) >= half_faces[last] - doubt) {
        return false;
    }
    *cast = (shv_cast_result){.hit = true,
                              .time = time,
                              .point = vec_add(pose_b.position, corner),
                              .normal = vec_without_negative_zero(normal)};
    return true;
}

#endif
