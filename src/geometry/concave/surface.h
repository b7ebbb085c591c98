/* The true surface of a union of shapes, near one point of it.
 *
 * Where two convex pieces are joined, each has edges and corners that are no surface. What counts
 * is the wedge of free space at the point, and only its two sides can give a normal.
 */
#ifndef SHV_GEOMETRY_CONCAVE_SURFACE_H
#define SHV_GEOMETRY_CONCAVE_SURFACE_H

#include "geometry/shape.h"

typedef struct Surface {
    shv_vec2 point;
    shv_vec2 toward_free; /* any direction that leads from the point into free space */
    double flush;         /* edges that come this near the point pass through it */
    int part_count;       /* how many convex parts come that near */
    /* The first edges met in turning from `toward_free` each way, and how far round they lie. */
    shv_vec2 sides[2];
    double turns[2];
} Surface;

static inline Surface surface_at(shv_vec2 point, shv_vec2 toward_free, double flush) {
    return (Surface){point, toward_free, flush, .turns = {-INFINITY, INFINITY}};
}

/* Adds a valid shape to the union. */
void shv_surface_add(Surface *surface, const shv_shape *shape, shv_pose pose);

/* Takes a unit normal from A toward B, at a point where the two touch. Gives it back if both
 * surfaces really have it there, and otherwise the nearest one that they have. */
shv_vec2 shv_contact_normal(const Surface *a, const Surface *b, shv_vec2 normal);

#endif
