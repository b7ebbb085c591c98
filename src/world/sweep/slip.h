/* Rule 26: a body that clips a corner by no more than its `slip` is moved round it. */
#ifndef SHV_WORLD_SWEEP_SLIP_H
#define SHV_WORLD_SWEEP_SLIP_H

#include "world/sweep/sweep.h"

/* The sweeper has been stopped on its way along a unit vector. If a short way to one side lets it
 * go on, this moves `at` there and returns true. It takes no side that leads against `wish`. */
bool shv_slip_aside(Sweeper *sweeper, shv_vec2 heading, shv_vec2 wish);

/* Takes `at` along a wish, round each corner that it meets. Returns the rest of the wish. */
shv_vec2 shv_slip_along(Sweeper *sweeper, shv_vec2 wish);

#endif
