/* Slides many movers at once. */
#ifndef SHV_WORLD_STEP_TOGETHER_H
#define SHV_WORLD_STEP_TOGETHER_H

#include "world/world.h"

/* Slides the step's `movers`, which are sorted by body, and uses that list up. They may push the
 * bodies of up to this rank. `phase` files what is remembered of them. */
void shv_slide_together(shv_world *world, int rank, int phase);

/* The substeps that a mover's slide needs. */
int shv_substeps_of(const shv_world *world, const Mover *mover);

#endif
