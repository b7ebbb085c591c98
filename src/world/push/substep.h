/* Makes one push in a world: solves it, moves the bodies, and reports. */
#ifndef SHV_WORLD_PUSH_SUBSTEP_H
#define SHV_WORLD_PUSH_SUBSTEP_H

#include "world/world.h"

/* False if the push has no answer, and then nothing has moved. */
bool shv_substep(shv_world *world, const Push *push);

#endif
