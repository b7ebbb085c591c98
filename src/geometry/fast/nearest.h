/* The nearest points of two small cores, straight from their shapes, with none of the set-up that a
 * search needs.
 *
 * Each form finds the edge that the other core clears by most, or is least deep behind, and that
 * core's corner which is nearest the edge. If the corner is beside the edge, the edge's normal is
 * the answer. Otherwise the answer runs from the edge's end to the corner, which is then proved:
 * nothing of either core may reach past those two points. Where parallel edges tie, the proof can
 * fail. The form then returns false, and the general method takes over. */
#ifndef SHV_GEOMETRY_FAST_NEAREST_H
#define SHV_GEOMETRY_FAST_NEAREST_H

#include "geometry/fast/branchless.h"
#include "geometry/fast/outline.h"

typedef struct Nearest {
    double distance; /* the gap along the normal; negative for an overlap */
    Packed normal;   /* from the first core toward the second */
    Packed point;    /* on the second core, measured from the centre of the first */
} Nearest;

/* How much of the answer is wanted. */
typedef struct Precision {
    double tolerance;  /* a length that is just rounding */
    double far_enough; /* of a gap wider than this, it is enough to know that it is wider */
    bool wants_point;
} Precision;

/* Positive if an edge's gap is the answer only for a corner that is beside the edge. Callers take
 * the lesser of this and another value, so that two tosses of a coin cost one branch. */
static inline double need_to_be_beside(double gap, Precision precision) {
    return precision.wants_point ? INFINITY
                                 : lesser(gap + precision.tolerance, precision.far_enough - gap);
}

/* How far a segment about the origin reaches along a direction. */
static inline double segment_reach(Packed half, Packed direction) {
    return fabs(packed_dot(half, direction));
}

/* The end of a segment about the origin that is farthest against a direction. */
static inline Packed segment_end_against(Packed half, Packed direction) {
    return packed_signed(packed_neg(half), packed_dot(half, direction));
}

/* The answer from one corner to another. False if they are too close to give a direction. */
ALWAYS_INLINE bool join_corners(Packed from, Packed to, double tolerance, Nearest *nearest) {
    const Packed away = packed_sub(to, from);
    if (packed_span(away) <= tolerance) {
        return false;
    }
    *nearest = (Nearest){packed_length(away), packed_unit(away), to};
    return true;
}

/* The proof of join_corners, from how far the two cores reach toward each other, added up. */
static inline bool is_proved(const Nearest *nearest, Packed offset, double reaches,
                             double tolerance) {
    return packed_dot(nearest->normal, offset) - reaches >= nearest->distance - tolerance;
}

/* How far a point lies past the ends of an edge, negative if it is beside it, and which end. */
typedef struct Overshoot {
    double length;
    int corner;
} Overshoot;

ALWAYS_INLINE Overshoot overshoot_of_edge(Outline outline, int edge, Packed point) {
    const Packed normal = lane_at(&outline.faces->normals, edge);
    const double before = packed_cross(normal, packed_sub(lane_at(outline.corners, edge), point));
    const double after =
        packed_cross(normal, packed_sub(point, lane_at(outline.corners, next_lane(edge))));
    return (Overshoot){greater(before, after), (edge + (after > 0)) & (LANES - 1)};
}

/* In every form `offset` is the second core's centre, measured from that of the first. */
ALWAYS_INLINE bool nearest_of_outline_and_point(Outline outline, Packed offset, Precision precision,
                                                Nearest *nearest) {
    const BestAxis best = best_axis_to_point(outline.faces, unpacked(offset));
    const Overshoot past = overshoot_of_edge(outline, best.edge, offset);
    if (lesser(past.length, need_to_be_beside(best.gap, precision)) <= 0) {
        *nearest = (Nearest){best.gap, lane_at(&outline.faces->normals, best.edge), offset};
        return true;
    }
    return join_corners(lane_at(outline.corners, past.corner), offset, precision.tolerance,
                        nearest) &&
           is_proved(nearest, offset,
                     lanes_greatest_reach(outline.corners, unpacked(nearest->normal)),
                     precision.tolerance);
}

/* The first core is the segment from -half to half, which has a length. The second has `corner`
 * nearest to its line, on the side that `side` points to. Lengths are scaled by the segment's, so
 * that the choice need not wait for a square root. */
ALWAYS_INLINE bool nearest_to_segment(Packed half, Packed side, Packed corner, Precision precision,
                                      Nearest *nearest, bool *needs_proof) {
    const double length2 = packed_dot(half, half);
    const double along = packed_dot(half, corner);
    const double across = packed_dot(side, corner);
    const Precision squared = {precision.tolerance * precision.tolerance * length2,
                               precision.far_enough * precision.far_enough * length2,
                               precision.wants_point};
    *needs_proof =
        lesser(fabs(along) - length2, need_to_be_beside(across * fabs(across), squared)) > 0;
    if (*needs_proof) {
        return join_corners(packed_signed(half, along), corner, precision.tolerance, nearest);
    }
    const double length = sqrt(length2);
    *nearest = (Nearest){across / length, packed_divide(side, length), corner};
    return true;
}

/* The perpendicular of a segment on the side where `offset` is, as long as `half`. */
static inline Packed side_toward(Packed half, Packed offset) {
    return packed_signed(packed_perp(half), packed_cross(half, offset));
}

/* The same answer, with the second core taken as the first if `sign` is -1. */
static inline Nearest nearest_signed(Nearest nearest, Packed offset, double sign) {
    const Packed shift = packed_add_scaled(offset, nearest.normal, nearest.distance);
    return (Nearest){nearest.distance, packed_signed(nearest.normal, sign),
                     packed_add_scaled(nearest.point, shift, lesser(sign, 0))};
}

ALWAYS_INLINE bool nearest_of_segment_and_point(Packed half, Packed offset, Precision precision,
                                                Nearest *nearest) {
    bool is_past_end = false;
    return nearest_to_segment(half, side_toward(half, offset), offset, precision, nearest,
                              &is_past_end);
}

ALWAYS_INLINE bool nearest_of_segments(Packed first, Packed second, Packed offset,
                                       Precision precision, Nearest *nearest) {
    /* Each gap is scaled by its segment's length, so they are compared squared. */
    const double tilt = fabs(packed_cross(first, second));
    const double gap_first = fabs(packed_cross(first, offset)) - tilt;
    const double gap_second = fabs(packed_cross(second, offset)) - tilt;
    const double lead = gap_first * fabs(gap_first) * packed_dot(second, second) -
                        gap_second * fabs(gap_second) * packed_dot(first, first);
    const Packed halves[2] = {first, second};
    /* Both choices are worked out while the comparison is still under way. */
    const Packed sides[2] = {side_toward(first, offset), side_toward(second, packed_neg(offset))};
    const Packed corners[2] = {packed_add(offset, segment_end_against(second, sides[0])),
                               packed_sub(segment_end_against(first, sides[1]), offset)};
    const Packed own = halves[is_negative(lead)];
    const Packed other = halves[!is_negative(lead)];
    const Packed between = packed_signed(offset, lead);
    const Packed side = sides[is_negative(lead)];
    const Packed corner = corners[is_negative(lead)];
    bool needs_proof = false;
    if (!nearest_to_segment(own, side, corner, precision, nearest, &needs_proof) ||
        (needs_proof &&
         !is_proved(nearest, between,
                    segment_reach(own, nearest->normal) + segment_reach(other, nearest->normal),
                    precision.tolerance))) {
        return false;
    }
    *nearest = nearest_signed(*nearest, between, sign_of(lead));
    return true;
}

ALWAYS_INLINE bool nearest_of_outline_and_segment(Outline outline, Packed half, Packed offset,
                                                  Precision precision, Nearest *nearest) {
    const BestAxis best = best_axis_to_segment(outline.faces, unpacked(offset), unpacked(half));
    /* An outline's centre need not be its middle, so either side of the segment can be best. */
    const Packed across = packed_unit(packed_perp(half));
    const double level = packed_dot(across, offset);
    const Interval reach = lanes_interval(outline.corners, unpacked(across));
    const double gap_ahead = level - reach.high;
    const double gap_behind = reach.low - level;
    const double gap = greater(best.gap, greater(gap_ahead, gap_behind));
    const Packed normals[2] = {lane_at(&outline.faces->normals, best.edge),
                               packed_signed(across, gap_ahead - gap_behind)};
    const bool is_of_segment = gap > best.gap;
    const Packed normal = normals[is_of_segment];
    *nearest = (Nearest){gap, normal, offset};
    if (need_to_be_beside(gap, precision) <= 0) {
        return true;
    }
    Packed from;
    Packed to;
    if (is_of_segment) {
        from = lane_at(outline.corners, lanes_farthest(outline.corners, LANES, unpacked(normal)));
        const double along = packed_dot(half, packed_sub(from, offset));
        if (fabs(along) <= packed_dot(half, half)) {
            nearest->point = packed_add_scaled(from, normal, gap);
            return true;
        }
        to = packed_add(offset, packed_signed(half, along));
    } else {
        to = packed_add(offset, segment_end_against(half, normal));
        const Overshoot past = overshoot_of_edge(outline, best.edge, to);
        if (past.length <= 0) {
            nearest->point = to;
            return true;
        }
        from = lane_at(outline.corners, past.corner);
    }
    return join_corners(from, to, precision.tolerance, nearest) &&
           is_proved(nearest, offset,
                     lanes_greatest_reach(outline.corners, unpacked(nearest->normal)) +
                         segment_reach(half, nearest->normal),
                     precision.tolerance);
}

/* The second outline is turned by `turn`. Each one's edges are tried in the other's frame, so that
 * no corner has to be turned. */
ALWAYS_INLINE bool nearest_of_outlines(Outline first, Outline second, Packed turn, Packed offset,
                                       Precision precision, Nearest *nearest) {
    const Packed back_turn = packed_times(turn, (Packed){1, -1});
    AxisTest tests[2] = {
        {.faces = first.faces, .corners = second.corners, .corner_width = second.width},
        {.faces = second.faces, .corners = first.corners, .corner_width = first.width}};
    packed_store(&tests[0].axis, back_turn);
    packed_store(&tests[0].offset, packed_unrotate(offset, turn));
    packed_store(&tests[1].axis, turn);
    packed_store(&tests[1].offset, packed_neg(offset));
    BestAxis bests[2];
    shv_best_axes(tests, bests);
    const bool is_of_second = bests[1].gap > bests[0].gap;
    const AxisTest *test = &tests[is_of_second];
    const BestAxis best = bests[is_of_second];

    /* From here on the frame is that of the edge's outline. */
    const Outline own = {.corners = tests[!is_of_second].corners, .faces = test->faces};
    const Packed axis = packed_of(&test->axis);
    const Packed between = packed_unrotate(packed_of(&test->offset), axis);
    *nearest = (Nearest){best.gap, lane_at(&own.faces->normals, best.edge), between};
    if (need_to_be_beside(best.gap, precision) > 0) {
        const Packed inward = packed_neg(packed_rotate(nearest->normal, axis));
        const int corner = lanes_farthest(test->corners, LANES, unpacked(inward));
        nearest->point = packed_add(between, packed_unrotate(lane_at(test->corners, corner), axis));
        const Overshoot past = overshoot_of_edge(own, best.edge, nearest->point);
        if (past.length > 0 &&
            !(join_corners(lane_at(own.corners, past.corner), nearest->point, precision.tolerance,
                           nearest) &&
              is_proved(nearest, between,
                        lanes_greatest_reach(own.corners, unpacked(nearest->normal)) +
                            lanes_greatest_reach(test->corners, unpacked(packed_neg(packed_rotate(
                                                                    nearest->normal, axis)))),
                        precision.tolerance))) {
            return false;
        }
    }
    const Packed frames[2] = {{1, 0}, turn};
    *nearest = nearest_signed(*nearest, between, 1 - 2 * is_of_second);
    nearest->normal = packed_rotate(nearest->normal, frames[is_of_second]);
    nearest->point = packed_rotate(nearest->point, frames[is_of_second]);
    return true;
}

#endif
