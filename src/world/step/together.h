/* Slides many movers at once. */
#ifndef SHV_WORLD_STEP_TOGETHER_H
#define SHV_WORLD_STEP_TOGETHER_H

#include "world/world.h"

/* Slides the movers, and may use that list up. They may push the bodies of up to this rank. Their
 * pressures are filed under `round`. */
void shv_slide_together(shv_world *world, Movers *movers, int rank, int round);

/* The same for movers that belts or floors carry, which takes no notice of rank. */
static inline void shv_slide_carried(shv_world *world, Movers *movers) {
    shv_slide_together(world, movers, INT_MAX, ROUND_OF_THE_CARRIED);
}

static inline Mover walker(const Body *body, int index, shv_vec2 wish) {
    Mover mover = plain_mover(index, wish);
    mover.weight += body->def.weight;
    return mover;
}

static inline Mover carried(const Body *body, int index, shv_vec2 by) {
    Mover mover = walker(body, index, by);
    mover.is_carried = true;
    return mover;
}

#endif
