/* Sharing a push out among its bodies, by their weights. */
#ifndef SHV_WORLD_BALANCE_H
#define SHV_WORLD_BALANCE_H

#include "world/state.h"

/* Finds the moves that keep every limit and minimise |driver's move - wish|^2 + the sum of
 * weight * |move|^2. Bodies of weight 0 move as little as that leaves them. False if there are
 * none. */
bool shv_balance(shv_world *world);

/* Its two halves, between which the solver may be given a head start. */
bool shv_balance_begin(shv_world *world);
bool shv_balance_finish(shv_world *world);

/* Whether the present moves make that sum smaller than standing still does. */
bool shv_balance_gains(const shv_world *world);

#endif
