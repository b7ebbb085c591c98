/* Moves that push nothing are made one by one, each after those that are in its way. */
#ifndef SHV_WORLD_STEP_ONE_BY_ONE_H
#define SHV_WORLD_STEP_ONE_BY_ONE_H

#include "world/world.h"

/* Deals with an order and returns NO_BODY, or does nothing and returns a body that is waiting. */
typedef int (*Attempt)(shv_world *world, Order *order);

/* Attempts each order whose progress is PROGRESS_WAITING. */
void shv_one_by_one(shv_world *world, Attempt attempt);

static inline bool is_waiting(const Step *step, int body) {
    const Order *order = order_of(step, body);
    return order && order->progress == PROGRESS_WAITING;
}

#endif
