/* Rule 14: ghosts that carry. */
#ifndef SHV_WORLD_STEP_BELTS_H
#define SHV_WORLD_STEP_BELTS_H

#include "world/world.h"

/* Carries the bodies that the step found inside belts. */
void shv_run_belts(shv_world *world);

#endif
