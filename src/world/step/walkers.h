/* Rules 11 and 12: pushable bodies with wishes. */
#ifndef SHV_WORLD_STEP_WALKERS_H
#define SHV_WORLD_STEP_WALKERS_H

#include "world/world.h"

void shv_run_walkers(shv_world *world);

/* The parts of a pushable body's wish that come before its slide. */
void shv_reshape_and_turn(shv_world *world, const Order *order);

#endif
