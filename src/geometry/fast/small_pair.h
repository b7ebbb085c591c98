/* Any two of a circle, a capsule, a box and a small polygon: picks their form in nearest.h, and
 * adds the poses and the radii. */
#ifndef SHV_GEOMETRY_FAST_SMALL_PAIR_H
#define SHV_GEOMETRY_FAST_SMALL_PAIR_H

#include "geometry/fast/nearest.h"
#include "geometry/shape.h"

/* In the world, with the meanings that these names have in shv_distance_result. */
typedef struct SmallAnswer {
    double distance;
    Packed normal;
    Packed point_a; /* only if the whole answer was wanted */
} SmallAnswer;

/* Two shapes in the order of their form, which is B and then A if `sign` is -1. */
typedef struct SmallPair {
    Placed first, second;
    double sign;
    bool wants_all; /* or else any gap may be given as a narrower one, and no point is given */
} SmallPair;

/* The forms multiply six lengths together, which must not underflow. */
static inline bool is_long_enough(Packed half) { return packed_span(half) > 1e-30; }

static inline Packed position_of(Placed placed) { return packed_of(&placed.pose->position); }
static inline Packed axis_of(Placed placed) { return packed_of(&placed.pose->axis); }

static inline Packed between_positions(SmallPair pair) {
    return packed_sub(position_of(pair.second), position_of(pair.first));
}

static inline double radii_of(SmallPair pair) {
    return pair.first.shape->radius + pair.second.shape->radius;
}

static inline Precision precision_of(SmallPair pair, double extents, Packed offset) {
    const double tolerance = rounding_of(extents + radii_of(pair) + packed_span(offset));
    return (Precision){tolerance, radii_of(pair) + 4 * tolerance, pair.wants_all};
}

/* `nearest` has the world's axes, and `centre` is the first core's, from its shape's position. */
ALWAYS_INLINE SmallAnswer answer_with_radii(SmallPair pair, Packed centre, Nearest nearest,
                                            double tolerance) {
    const double gap = nearest.distance - radii_of(pair);
    const double back =
        pair.sign > 0 ? nearest.distance - pair.first.shape->radius : pair.second.shape->radius;
    const Packed on_a = packed_add_scaled(packed_add(centre, nearest.point), nearest.normal, -back);
    return (SmallAnswer){fabs(gap) <= 2 * tolerance ? 0 : gap,
                         packed_signed(nearest.normal, pair.sign),
                         packed_add(position_of(pair.first), on_a)};
}

ALWAYS_INLINE bool answer_circles(SmallPair pair, SmallAnswer *answer) {
    const Packed centre = {0, 0};
    const Packed offset = between_positions(pair);
    const double tolerance = precision_of(pair, 0, offset).tolerance;
    Nearest nearest;
    if (!join_corners(centre, offset, tolerance, &nearest)) {
        return false;
    }
    *answer = answer_with_radii(pair, centre, nearest, tolerance);
    return true;
}

/* A segment is as quickly turned as an answer is, so these forms keep the world's axes. */
ALWAYS_INLINE bool answer_from_capsule(SmallPair pair, SmallAnswer *answer) {
    const shv_shape *second = pair.second.shape;
    const Packed half = packed_rotate(capsule_half(pair.first.shape), axis_of(pair.first));
    const Packed centre = packed_rotate(capsule_centre(pair.first.shape), axis_of(pair.first));
    Packed offset = packed_sub(between_positions(pair), centre);
    Nearest nearest;
    Precision precision;
    bool is_found = false;
    if (!is_long_enough(half)) {
        return false;
    }
    if (is_convex_of_kind(second, SHV_SHAPE_CIRCLE)) {
        precision = precision_of(pair, packed_span(half), offset);
        is_found = nearest_of_segment_and_point(half, offset, precision, &nearest);
    } else if (is_convex_of_kind(second, SHV_SHAPE_CAPSULE)) {
        const Packed other = packed_rotate(capsule_half(second), axis_of(pair.second));
        offset = packed_add(offset, packed_rotate(capsule_centre(second), axis_of(pair.second)));
        precision = precision_of(pair, packed_span(half) + packed_span(other), offset);
        is_found =
            is_long_enough(other) && nearest_of_segments(half, other, offset, precision, &nearest);
    }
    if (is_found) {
        *answer = answer_with_radii(pair, centre, nearest, precision.tolerance);
    }
    return is_found;
}

/* These forms work in the outline's frame, where its tables are. */
ALWAYS_INLINE bool answer_from_outline(SmallPair pair, SmallAnswer *answer) {
    const shv_shape *second = pair.second.shape;
    BoxTables tables[2];
    Outline outline;
    if (!outline_of(pair.first.shape, &tables[0], &outline)) {
        return false;
    }
    const Packed axis = axis_of(pair.first);
    const Packed turn = packed_unrotate(axis_of(pair.second), axis);
    Packed offset = packed_sub(packed_unrotate(between_positions(pair), axis), outline.centre);
    Outline other;
    Nearest nearest;
    Precision precision;
    bool is_found = false;
    if (is_convex_of_kind(second, SHV_SHAPE_CIRCLE)) {
        precision = precision_of(pair, outline.extent, offset);
        is_found = nearest_of_outline_and_point(outline, offset, precision, &nearest);
    } else if (is_convex_of_kind(second, SHV_SHAPE_CAPSULE)) {
        const Packed half = packed_rotate(capsule_half(second), turn);
        offset = packed_add(offset, packed_rotate(capsule_centre(second), turn));
        precision = precision_of(pair, outline.extent + packed_span(half), offset);
        is_found = is_long_enough(half) &&
                   nearest_of_outline_and_segment(outline, half, offset, precision, &nearest);
    } else if (outline_of(second, &tables[1], &other)) {
        offset = packed_add(offset, packed_rotate(other.centre, turn));
        precision = precision_of(pair, outline.extent + other.extent, offset);
        is_found = nearest_of_outlines(outline, other, turn, offset, precision, &nearest);
    }
    if (is_found) {
        nearest.normal = packed_rotate(nearest.normal, axis);
        nearest.point = packed_rotate(nearest.point, axis);
        *answer = answer_with_radii(pair, packed_rotate(outline.centre, axis), nearest,
                                    precision.tolerance);
    }
    return is_found;
}

/* The poses must be valid. False if a shape is not, or the two have no form, or it cannot decide.
 */
ALWAYS_INLINE bool small_pair_answer(Placed a, Placed b, bool wants_all, SmallAnswer *answer) {
    const shv_shape_kind kind_a = a.shape->kind;
    const shv_shape_kind kind_b = b.shape->kind;
    SmallPair pair = {a, b, 1, wants_all};
    if (is_convex_of_kind(a.shape, SHV_SHAPE_CIRCLE) &&
        is_convex_of_kind(b.shape, SHV_SHAPE_CIRCLE)) {
        return answer_circles(pair, answer);
    }
    if (kind_a == SHV_SHAPE_CIRCLE || (kind_a == SHV_SHAPE_CAPSULE && kind_b != SHV_SHAPE_CIRCLE &&
                                       kind_b != SHV_SHAPE_CAPSULE)) {
        pair = (SmallPair){b, a, -1, wants_all};
    }
    return is_convex_of_kind(pair.first.shape, SHV_SHAPE_CAPSULE)
               ? answer_from_capsule(pair, answer)
               : answer_from_outline(pair, answer);
}

#endif
