/* Rule 19: upright bodies fall and rise, each after those in its way, and push nothing. */
#ifndef SHV_WORLD_FLOORS_FALLS_H
#define SHV_WORLD_FLOORS_FALLS_H

#include "world/world.h"

void shv_run_falls(shv_world *world);

#endif
