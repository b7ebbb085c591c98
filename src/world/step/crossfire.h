/* Bullets meet each other in mid-flight, in the order of time. */
#ifndef SHV_WORLD_STEP_CROSSFIRE_H
#define SHV_WORLD_STEP_CROSSFIRE_H

#include "world/world.h"

/* Shortens the flights of the step's shots to where they meet, and reports those hits. */
void shv_cross_fire(shv_world *world);

#endif
