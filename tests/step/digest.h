/* Hashes of worlds and steps, in which every bit counts. */
#ifndef TESTS_DIGEST_H
#define TESTS_DIGEST_H

#include "shove/shove.h"

/* Every body's id, place, angle and bounds. */
uint64_t digest_bodies(const shv_world *world);

/* The status, the events and the moved bodies, in the order given. */
uint64_t digest_step(const shv_world_step_result *result);

#endif
