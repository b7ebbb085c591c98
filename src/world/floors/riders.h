/* Rule 20: an upright body goes along with its floor, and keeps to the floor when it is pushed. */
#ifndef SHV_WORLD_FLOORS_RIDERS_H
#define SHV_WORLD_FLOORS_RIDERS_H

#include "world/world.h"

/* Call it after a phase, with the moment at which that began. */
void shv_carry_riders(shv_world *world, ReportMark start, Phase phase);

#endif
