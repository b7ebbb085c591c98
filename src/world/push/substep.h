/* Makes one push in a world: solves it, moves the bodies, and reports. */
#ifndef SHV_WORLD_PUSH_SUBSTEP_H
#define SHV_WORLD_PUSH_SUBSTEP_H

#include "world/world.h"

/* No body moves more than this many times what was wished: 5, less room for rounding. */
#define MAX_MOVE_PER_WISH 4.999

typedef struct PushResult {
    bool is_solved; /* if not, nothing has moved */
    bool is_too_large;
    const Resistance *resistances; /* of a machine, solved or not. They last until the next push */
    int resistance_count;
} PushResult;

PushResult shv_substep(shv_world *world, const Push *push);

#endif
