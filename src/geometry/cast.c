/* Casts, by conservative advancement: the shapes cannot meet before the gap along their normal has
 * closed, so jump to that moment and measure again. That is Newton's method on the distance. */
#include "geometry/cast.h"

#include "geometry/concave/parts.h"
#include "geometry/concave/surface.h"
#include "geometry/fast/box_cast.h"
#include "geometry/fast/checks.h"
#include "geometry/fast/ray.h"

/* A graze of a curve is the slowest case, and it quarters the gap with each jump. */
enum { MAX_JUMPS = 128 };

static const Question whole_answer = {INFINITY, SHV_METHOD_AUTO, true, true};

static shv_cast_result contact(const Difference *difference, const Separation *separation,
                               shv_vec2 normal, shv_vec2 motion, double time) {
    const shv_vec2 on_a = vec_add_scaled(witness_on_a(difference, separation), motion, time);
    return (shv_cast_result){
        .status = separation_status(separation),
        .hit = true,
        .time = time,
        .point = vec_add_scaled(on_a, vec_rotate(separation->normal, difference->frame.axis),
                                shapes_distance(difference, separation)),
        .normal = vec_without_negative_zero(vec_rotate(vec_neg(normal), difference->frame.axis))};
}

/* At a corner or on a thin wall many normals fit the contact, and the one to give is the one that
 * the shape came in along. On a curve the two differ only by the last jump's error. */
static shv_vec2 arrival_normal(shv_vec2 on_the_way, shv_vec2 at_contact) {
    return vec_dot(on_the_way, at_contact) > 1 - 1e-9 ? at_contact : on_the_way;
}

/* Looks for a contact between two convex shapes, no later than `latest`. */
static shv_cast_result cast_convex(Difference *difference, shv_vec2 motion, double latest) {
    const shv_vec2 start = difference->offset;
    const shv_vec2 velocity = vec_unrotate(motion, difference->frame.axis);
    Separation separation;
    convex_answer(difference, whole_answer, &separation);
    shv_vec2 normal = separation.normal;
    double time = 0;
    for (int jumps = 0; shapes_distance(difference, &separation) > 0; jumps++) {
        if (jumps == MAX_JUMPS) {
            separation.effort.stop = SHV_STOP_LIMIT;
            break;
        }
        const double gap = shapes_distance(difference, &separation);
        const double closing = vec_dot(velocity, separation.normal);
        if (time == latest || gap - 2 * difference->tolerance > closing * (latest - time)) {
            return (shv_cast_result){.time = 1};
        }
        time = lesser(time + gap / closing, latest);
        normal = separation.normal;
        difference->offset = vec_add_scaled(start, velocity, -time);
        convex_answer(difference, whole_answer, &separation);
    }
    return contact(difference, &separation, arrival_normal(normal, separation.normal), motion,
                   time);
}

NEVER_INLINE static shv_cast_result cast_parts(Placed a, Placed b, shv_vec2 motion) {
    PartBoxes boxes;
    shv_part_boxes_init(&boxes, a, b);
    /* The nearest parts are a good first guess, and often rule out the rest. */
    Difference difference;
    shv_difference_of_parts(&difference, a, b, shv_deciding_parts(&boxes, whole_answer));
    shv_cast_result first = cast_convex(&difference, motion, 1);

    const shv_vec2 velocity = vec_unrotate(motion, a.pose->axis);
    for (int i = 0; i < boxes.count_a && first.time > 0; i++) {
        const shv_rect box = shv_part_box_of_a(&boxes, i);
        for (int j = 0; j < boxes.count_b; j++) {
            const shv_rect path = rect_swept(box, vec_scale(velocity, first.time));
            const shv_vec2 gaps = rect_gaps(path, boxes.of_b[j]);
            if (greater(gaps.x, gaps.y) > boxes.slack) {
                continue;
            }
            shv_difference_of_parts(&difference, a, b, (PartPair){i, j});
            const shv_cast_result cast = cast_convex(&difference, motion, first.time);
            if (cast.hit && (!first.hit || cast.time < first.time)) {
                first = cast;
            }
        }
    }
    return first;
}

/* The parts' answer may come from a cut between them, which is no surface. */
static shv_cast_result cast_concave(Placed a, Placed b, shv_vec2 motion) {
    shv_cast_result cast = cast_parts(a, b, motion);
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
    cast.normal = shv_contact_normal(&of_b, &of_a, cast.normal);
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
    return cast_convex(&difference, motion, 1);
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
