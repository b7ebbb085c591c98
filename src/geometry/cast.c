/* Casts and rays: their checks, their fast paths, and the true normal of a concave shape. */
#include "geometry/cast.h"

#include "geometry/advance.h"
#include "geometry/concave/surface.h"
#include "geometry/fast/box_cast.h"
#include "geometry/fast/checks.h"
#include "geometry/fast/ray.h"

/* The parts' answer may come from a cut between them, which is no surface. */
static shv_cast_result cast_concave(Placed a, Placed b, shv_vec2 motion) {
    shv_cast_result cast = shv_cast_parts(a, b, motion);
    if (!cast.hit) {
        return cast;
    }
    if (cast.time == 0) {
        const shv_distance_result whole = shv_distance(a.shape, *a.pose, b.shape, *b.pose, NULL);
        cast.point = whole.point_b;
        cast.normal = vec_without_negative_zero(vec_neg(whole.normal));
        return cast;
    }
    const double rounding = 1e-12 * (vec_span(cast.point) + vec_span(b.pose->position) +
                                     shape_kind(b.shape)->reach(b.shape));
    const shv_pose arrived = {vec_add_scaled(a.pose->position, motion, cast.time), a.pose->axis};
    Surface of_a = surface_at(cast.point, motion, rounding);
    Surface of_b = surface_at(cast.point, vec_neg(motion), rounding);
    shv_surface_add(&of_a, a.shape, arrived);
    shv_surface_add(&of_b, b.shape, *b.pose);
    cast.normal = vec_without_negative_zero(
        shv_surface_normal(&of_b, vec_neg(shv_surface_normal(&of_a, vec_neg(cast.normal)))));
    return cast;
}

shv_cast_result shv_cast(const shv_shape *a, shv_pose pose_a, shv_vec2 motion, const shv_shape *b,
                         shv_pose pose_b) {
    if (a && b) {
        shape_prefetch(a, sizeof(Hull));
        shape_prefetch(b, sizeof(Hull));
    }
    const Placed moving = {a, &pose_a};
    const Placed still = {b, &pose_b};
    const PairCheck check = vec_in_range(motion) ? check_pair(a, &pose_a, b, &pose_b)
                                                 : (PairCheck){.status = SHV_INVALID_ARGUMENT};
    if (check.status != SHV_OK) {
        return (shv_cast_result){.status = check.status};
    }
    if (!check.is_convex) {
        return cast_concave(moving, still, motion);
    }
    shv_cast_result quick;
    if (quick_box_cast(a, pose_a, motion, b, pose_b, &quick)) {
        return quick;
    }
    Difference difference;
    shv_difference_init(&difference, moving, still);
    return shv_cast_convex(&difference, motion, 1);
}

NEVER_INLINE static shv_cast_result cast_point(shv_vec2 origin, shv_vec2 motion,
                                               const shv_shape *shape, const shv_pose *pose) {
    const shv_shape point = shv_circle(0);
    return shv_cast(&point, (shv_pose){origin, {1, 0}}, motion, shape, *pose);
}

NEVER_INLINE static void normalise_pose(shv_pose *pose) { *pose = pose_normalised(*pose); }

ALWAYS_INLINE shv_cast_result cast_ray(shv_vec2 origin, shv_vec2 motion, const shv_shape *shape,
                                       const shv_pose *pose) {
    shv_cast_result cast;
    if (quick_ray((Packed){origin.x, origin.y}, (Packed){motion.x, motion.y}, shape, pose, &cast)) {
        return cast;
    }
    return cast_point(origin, motion, shape, pose);
}

FLATTEN shv_cast_result shv_raycast_unchecked(shv_vec2 origin, shv_vec2 motion,
                                              const shv_shape *shape, shv_pose pose) {
    shape_prefetch(shape, offsetof(Hull, faces));
    return cast_ray(origin, motion, shape, &pose);
}

FLATTEN shv_cast_result shv_raycast(shv_vec2 origin, shv_vec2 motion, const shv_shape *shape,
                                    shv_pose pose) {
    if (!shape) {
        return (shv_cast_result){.status = SHV_INVALID_ARGUMENT};
    }
    shape_prefetch(shape, offsetof(Hull, faces));
    if (!is_unit(pose.axis)) {
        normalise_pose(&pose);
    }
    if (!is_unit(pose.axis) || !points_in_range(origin, motion, pose.position)) {
        return (shv_cast_result){.status = SHV_INVALID_ARGUMENT};
    }
    return cast_ray(origin, motion, shape, &pose);
}
