/* Follows one ghost and one body through a step, along the moves in its chained report. */
#ifndef SHV_WORLD_STEP_WATCH_H
#define SHV_WORLD_STEP_WATCH_H

#include "world/world.h"

/* Reports each time that the body enters or leaves. Returns whether it ends inside. */
bool shv_watch(shv_world *world, int ghost, int body, bool was_inside);

/* All that a body has covered in this step. */
shv_rect shv_area_covered(const shv_world *world, int index);

#endif
