/* The last resort for a buried body: a straight way out, through whatever it is buried in. */
#ifndef SHV_WORLD_PUSH_EJECT_H
#define SHV_WORLD_PUSH_EJECT_H

#include "world/world.h"

/* Moves the body to the nearest free place that it finds, and pushes nothing. A body that is in
 * no wall will not go through one. False if there is no way out. */
bool shv_eject(shv_world *world, int index);

#endif
