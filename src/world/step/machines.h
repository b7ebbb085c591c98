/* Rule 13: a machine keeps its path, and waits or crushes where there is no room. */
#ifndef SHV_WORLD_STEP_MACHINES_H
#define SHV_WORLD_STEP_MACHINES_H

#include "world/world.h"

/* Carries out the orders of all the machines. */
void shv_run_machines(shv_world *world);

#endif
