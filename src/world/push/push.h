/* Finds the moves of one push. It changes no body. */
#ifndef SHV_WORLD_PUSH_PUSH_H
#define SHV_WORLD_PUSH_PUSH_H

#include "world/push/island.h"

/* Leaves the answer in the feasible point of an island that was just opened. False if it found
 * none. */
bool shv_push_solve(Island *island);

#endif
