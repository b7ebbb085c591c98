/* Slides many movers at once. */
#ifndef SHV_WORLD_STEP_TOGETHER_H
#define SHV_WORLD_STEP_TOGETHER_H

#include "world/world.h"

/* A machine that makes under this share of a stride in a crowd has found no room. */
#define MACHINE_HELD_UP 0.25

/* Slides the movers, highest rank first, and uses their wishes up. They must all be machines, or
 * all walkers, or all carried. */
void shv_slide_together(shv_world *world, Movers *movers);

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
