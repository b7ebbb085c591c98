/* Rule 15: which pushable bodies enter and leave which ghosts. */
#ifndef SHV_WORLD_STEP_SENSORS_H
#define SHV_WORLD_STEP_SENSORS_H

#include "world/world.h"

/* Brings the step's `next` visits up to date from `before`, for the bodies that are dirty, and
 * reports the changes. It follows each body along the moves in the report. */
void shv_watch_ghosts(shv_world *world, const Carryover *before);

#endif
