/* Rule 18: a pushed body takes the steps that its `step_up` allows. */
#ifndef SHV_WORLD_STEP_LIPS_H
#define SHV_WORLD_STEP_LIPS_H

#include "world/world.h"

/* Looks at a slide of up to this length, which began at `start`. If such lips stopped any bodies,
 * it undoes the slide, raises those with their loads, and returns true. As riders they are set
 * down later. */
bool shv_go_back_and_hop(shv_world *world, ReportMark start, double way, int rank);

#endif
