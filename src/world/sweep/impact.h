/* The time of impact: when a convex piece that slides in a straight line enters another. */
#ifndef SHV_WORLD_SWEEP_IMPACT_H
#define SHV_WORLD_SWEEP_IMPACT_H

#include "geometry/fast/gap.h"
#include "world/sweep/measure.h"

typedef struct Fineness {
    double precision; /* a gap this narrow has closed */
    double tolerance; /* an overlap that is no deeper is only a touch */
    double probe;     /* how far to press on, to find the face that resists. It may be 0 */
} Fineness;

static inline Fineness fineness_of(double tolerance) {
    return (Fineness){NEGLIGIBLE * tolerance, tolerance, PROBE * tolerance};
}

typedef struct Entry {
    bool enters;
    double time;     /* at which the two first touch, as a share of the travel */
    shv_vec2 normal; /* of the piece that is met, toward the other */
} Entry;

/* A piece does not enter what it only touches or runs along, nor what it overlaps already and goes
 * no deeper into. */
Entry shv_time_of_impact(const PlacedPart *theirs, const PlacedPart *ours, shv_vec2 travel,
                         Fineness fineness);

static inline bool slide_enters(PlacedPart theirs, PlacedPart ours, shv_vec2 travel,
                                double tolerance) {
    return shv_time_of_impact(&theirs, &ours, travel, fineness_of(tolerance)).enters;
}

/* The line between two pieces, with ours moved by so much. */
ALWAYS_INLINE Gap gap_after(const PlacedPart *theirs, const PlacedPart *ours, shv_vec2 move) {
    /* From their position, so that pieces far out keep their digits. */
    const shv_pose home = {{0, 0}, theirs->pose.axis};
    const shv_pose pose = {vec_add(vec_sub(ours->pose.position, theirs->pose.position), move),
                           ours->pose.axis};
    Gap gap;
    return quick_gap(&theirs->shape, home, &ours->shape, pose, &gap)
               ? gap
               : shv_gap(&theirs->shape, home, &ours->shape, pose, INFINITY);
}

/* The gap that a slide would leave to one side or the other, if it went on for ever. */
static inline double gap_beside(PlacedPart theirs, PlacedPart ours, shv_vec2 aside) {
    return greater(gap_along(theirs, ours, aside), gap_along(theirs, ours, vec_neg(aside)));
}

#endif
