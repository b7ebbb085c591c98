/* Closed chains of points: tidying them, and telling what kind they are. */
#ifndef SHV_GEOMETRY_SHAPES_CONTOUR_H
#define SHV_GEOMETRY_SHAPES_CONTOUR_H

#include "geometry/vec.h"
#include "shove/shape.h"

typedef struct Contour {
    shv_vec2 *points;
    int count;
    double tolerance; /* points nearer than this to a line are on it: the rest is rounding */
} Contour;

/* +1 if the way from a through b to c turns from +x toward +y, -1 if the other way, 0 if the
 * three are in line. */
static inline int turn_of(shv_vec2 a, shv_vec2 b, shv_vec2 c, double tolerance) {
    const shv_vec2 in = vec_sub(b, a);
    const shv_vec2 out = vec_sub(c, b);
    const double area = vec_cross(in, out);
    const double noise = tolerance * greater(vec_span(in), vec_span(out));
    return (area > noise) - (area < -noise);
}

static inline bool doubles_back(shv_vec2 a, shv_vec2 b, shv_vec2 c) {
    return vec_dot(vec_sub(b, a), vec_sub(c, b)) < 0;
}

/* Copies the points, without those that repeat or lie along an edge, wound from +x toward +y.
 * Points all in one line become its two ends, or one point. */
void shv_contour_tidy(Contour *contour, const shv_vec2 *points, int count);

/* Copies the points, without those that repeat the one before but for a float's rounding. Returns
 * how many are left. */
int shv_contour_weld(const shv_vec2 *points, int count, shv_vec2 *welded);

/* Drops the points of a chain of any length that repeat or lie along an edge. Returns how many are
 * left. */
int shv_contour_prune(shv_vec2 *points, int count);

/* By x, and then by y. */
void shv_contour_sort(shv_vec2 *points, int count);

/* Replaces the outline by its convex hull. `hull` is room for twice its points. */
void shv_contour_wrap(Contour *contour, shv_vec2 *hull);

bool shv_contour_is_convex(const Contour *contour);

/* Finds the first two edges of the caller's points that cross, or with `touching` that meet. */
bool shv_contour_find_crossing(const shv_vec2 *points, int count, double tolerance, bool touching,
                               int edges[2]);

#endif
