/* The boundary of a polygon that has been grown outward by a radius. */
#ifndef SCENE_ROUNDING_H
#define SCENE_ROUNDING_H

#include "scene/boundary.h"

/* `boundary` holds corners alone, each with the normal of the edge that leaves it. The normals
 * stay as they are. A concave polygon may grow shut round a pocket, which becomes a second loop. */
void boundary_round(Boundary *boundary, double radius, bool is_concave);

#endif
