/* The boundary of a polygon that has been grown outward by a radius. */
#ifndef OUTLINE_ROUNDING_H
#define OUTLINE_ROUNDING_H

#include "outline/boundary.h"

/* `boundary` holds corners alone, each with the normal of the edge that leaves it. The normals
 * stay as they are. A concave polygon may grow shut round a pocket, which becomes a second loop. */
void boundary_round(Boundary *boundary, double radius, bool is_concave);

#endif
