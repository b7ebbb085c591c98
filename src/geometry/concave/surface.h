/* The true surface of a union of shapes, near one point of it.
 *
 * Where two convex pieces are joined, each has edges and corners that are no surface. What counts
 * is the wedge of free space at the point, and only its two sides can give a normal.
 */
#ifndef SHV_GEOMETRY_CONCAVE_SURFACE_H
#define SHV_GEOMETRY_CONCAVE_SURFACE_H

#include "geometry/shape.h"
#include "shove/query.h"

/* The directions that lead from a point, turning from sides[0] toward +y as far as sides[1]. */
typedef struct Wedge {
    shv_vec2 sides[2];
} Wedge;

enum { MOST_WEDGES = 16 };

typedef struct Surface {
    shv_vec2 point;
    shv_vec2 toward_free; /* of several wedges of free space, this picks one */
    double flush;         /* edges that come this near the point pass through it */
    int part_count;       /* how many convex parts come that near */
    int wedge_count;
    Wedge wedges[MOST_WEDGES]; /* what those parts fill */
} Surface;

static inline Surface surface_at(shv_vec2 point, shv_vec2 toward_free, double flush) {
    return (Surface){.point = point, .toward_free = toward_free, .flush = flush};
}

/* Adds a valid shape to the union. */
void shv_surface_add(Surface *surface, const shv_shape *shape, shv_pose pose);

/* Whether two surfaces meet there at an angle, round less than a half plane of free space. */
bool shv_surface_has_inner_corner(const Surface *surface);

/* Takes a unit normal out of the surface. Gives it back if the surface really has it at its point,
 * and otherwise the nearest one that it has. */
shv_vec2 shv_surface_normal(const Surface *surface, shv_vec2 normal);

#endif
