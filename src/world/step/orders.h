/* Checks a step's wishes, and puts them in an order of their own. */
#ifndef SHV_WORLD_STEP_ORDERS_H
#define SHV_WORLD_STEP_ORDERS_H

#include "world/world.h"

/* Fills in the step's orders. If one is refused, `bad_wish` says which. Drop the orders even then.
 */
shv_status shv_orders_take(shv_world *world, const shv_wish *wishes, size_t count,
                           size_t *bad_wish);
void shv_orders_drop(shv_world *world);

#endif
