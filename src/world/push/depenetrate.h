/* Rule 8: clears overlaps that no push made, those of bodies that were added, put down or changed.
 */
#ifndef SHV_WORLD_PUSH_DEPENETRATE_H
#define SHV_WORLD_PUSH_DEPENETRATE_H

#include "world/world.h"

/* What a body is in. */
typedef struct Burial {
    double depth; /* 0 if nothing is worth clearing */
    bool is_pile; /* it lies deep in so many of its own size that a push would be sure to fail */
    bool is_in_crowd; /* in a step, it overlaps a body that is */
} Burial;

Burial shv_burial_of(shv_world *world, int index, bool is_step);

typedef enum Freeing { FREEING_DONE, FREEING_BEGUN, FREEING_FAILED } Freeing;

/* Only a step may free a body by degrees. */
Freeing shv_set_free_in_step(shv_world *world, int index);

/* For a move: frees the body that is about to move, and every pushable one. False if any is still
 * caught. */
bool shv_depenetrate(shv_world *world, int mover);

#endif
