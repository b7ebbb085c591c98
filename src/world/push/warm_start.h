/* A warm start for a push that reaches many bodies.
 *
 * The pairs that were pressed together in the last push are the ones that touch now. So the bodies'
 * places alone give a good guess at the active constraints, and nothing need be kept between
 * pushes.
 */
#ifndef SHV_WORLD_PUSH_WARM_START_H
#define SHV_WORLD_PUSH_WARM_START_H

#include "world/push/island.h"

/* Constrains the pairs that rest against each other, and solves from there. False if that fails. */
bool shv_solve_from_warm_start(Island *island);

#endif
