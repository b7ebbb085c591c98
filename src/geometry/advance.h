#ifndef SHV_GEOMETRY_ADVANCE_H
#define SHV_GEOMETRY_ADVANCE_H

#include "geometry/difference.h"

/* Looks for a contact between two convex shapes, no later than `latest`. */
shv_cast_result shv_cast_convex(Difference *difference, shv_vec2 motion, double latest);

/* The first contact of any two parts. Its normal may be that of a cut. */
shv_cast_result shv_cast_parts(Placed a, Placed b, shv_vec2 motion);

#endif
