/* Measures against a shape's whole outline, which knows nothing of its convex parts. */
#ifndef TESTS_OUTLINE_H
#define TESTS_OUTLINE_H

#include "shove/shape.h"

typedef struct Segment {
    shv_vec2 from, to;
} Segment;

shv_vec2 segment_point(Segment segment, double share);

/* Takes a point from the world into a pose's own frame. */
shv_vec2 pose_undo(shv_pose pose, shv_vec2 point);

/* How far a segment reaches inside a polygon or a sector, in whose frame it is given; 0 if it stays
 * out. Some point of the segment lies this deep, so the answer is never too great. */
double outline_depth(const shv_shape *shape, Segment segment);

/* Stores the edges of a shape's parts that run through its inside, and returns how many it stored.
 */
int outline_cuts(const shv_shape *shape, Segment *cuts, int capacity);

#endif
