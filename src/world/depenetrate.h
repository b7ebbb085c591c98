/* Clearing overlaps that no push made: those of bodies that were added, put down or changed. */
#ifndef SHV_WORLD_DEPENETRATE_H
#define SHV_WORLD_DEPENETRATE_H

#include "world/world.h"

/* Frees the body that is about to move, and every pushable one. False if any is still caught. */
bool shv_depenetrate(shv_world *world, int mover);

#endif
