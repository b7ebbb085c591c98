/* Pushing as it is first taught: each penetration vector is applied once, in turn. It is right for
 * one contact. With two, the second can undo the first, and the overlap is left for all to see. */
#ifndef SHV_WORLD_PUSH_NAIVE_H
#define SHV_WORLD_PUSH_NAIVE_H

#include "world/world.h"

void shv_naive_move(shv_world *world, int mover, shv_vec2 by);

#endif
