/* Rules 11, 12 and 14: walkers and belts, from the highest rank down. */
#ifndef SHV_WORLD_STEP_WALKERS_H
#define SHV_WORLD_STEP_WALKERS_H

#include "world/world.h"

/* Carries each body that is inside a belt, as if it were a walker. */
void shv_run_belts(shv_world *world);

/* Carries out the orders of all the walkers. Those that stop at their first hit go last. */
void shv_run_walkers(shv_world *world);

#endif
