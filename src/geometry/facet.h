/* The side that a convex part turns toward a direction: a straight face, a corner or a curve. */
#ifndef SHV_GEOMETRY_FACET_H
#define SHV_GEOMETRY_FACET_H

#include "geometry/shape.h"

/* Names a corner or a face within a whole shape, whichever of its parts that belongs to. */
typedef uint32_t Feature;

enum { FEATURE_CURVE = 1 };

/* A face of the part's core. For a corner or a point of a curve, the two ends are equal. */
typedef struct Facet {
    shv_vec2 ends[2]; /* in the world, wound from +x toward +y */
    Feature corners[2];
    Feature middle;
    double radius; /* the part is its core, grown by this */
} Facet;

/* `direction` is a unit vector. The face always holds the core's farthest point along it. */
Facet shv_facet_toward(Placed whole, int part, shv_vec2 direction);

#endif
