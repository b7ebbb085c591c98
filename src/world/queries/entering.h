/* Casts that pass over whatever their motion does not enter. */
#ifndef SHV_WORLD_QUERIES_ENTERING_H
#define SHV_WORLD_QUERIES_ENTERING_H

#include "world/seams/rays.h"

/* Whether the cast starts deeper in the body, or in a seam beside it, than a touch. */
bool shv_starts_inside(const Approach *approach);

/* Where a cast that does not start inside the body goes into it, with the true surface's normal. */
shv_cast_result shv_cast_entering(const Approach *approach);

#endif
