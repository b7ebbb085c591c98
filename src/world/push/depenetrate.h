/* Clears overlaps that no push made: those of bodies that were added, put down or changed. */
#ifndef SHV_WORLD_PUSH_DEPENETRATE_H
#define SHV_WORLD_PUSH_DEPENETRATE_H

#include "world/world.h"

/* For a move: frees the body that is about to move, and every pushable one. False if any is still
 * caught. */
bool shv_depenetrate(shv_world *world, int mover);

/* No mark changes in a step until this. */
void shv_depenetrate_commit(shv_world *world);

#endif
