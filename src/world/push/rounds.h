/* The rounds in which a push finds its moves. They read the bodies, and change none. */
#ifndef SHV_WORLD_PUSH_ROUNDS_H
#define SHV_WORLD_PUSH_ROUNDS_H

#include "world/push/constraints.h"

/* Leaves the answer in the feasible point of an island that was just opened. False if it found
 * none. */
bool shv_push_solve(Island *island);

/* Constrains what overlaps, and follows the push into the bodies that join the island. It stops
 * early once there are over `enough` constraints. False if it found nothing new. */
bool shv_find_contacts(Island *island, Planes planes, int enough);

/* Constrains each body that the present moves would do that to. False if there is none. */
bool shv_constrain_upright(Island *island);

/* Constrains the pairs that rest against each other, and solves from there. False if that fails. */
bool shv_solve_from_warm_start(Island *island);

#endif
