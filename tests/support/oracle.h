/* The right answer for a pair of shapes, by brute force in extended precision.
 *
 * The signed distance of two convex shapes is the greatest gap along any direction, and that
 * direction is square to an edge or runs through two corners. The oracle tries them all. It reads
 * shapes through the public header, and shares no code with the library's queries.
 */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include "shove/shape.h"

/* The gap, or minus the depth. For concave shapes, the least over their convex parts. */
double oracle_distance(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b);

/* The gap between two convex shapes along a unit vector from A toward B. */
double oracle_gap_along(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b,
                        shv_vec2 normal);

/* The longer side of the upright box round a shape in its own frame; for a sector, its radius. */
double oracle_size(const shv_shape *shape);

#endif
