/* Moves that push nothing are made one by one, each after those that are in its way. */
#include "world/step/phases.h"

void shv_one_by_one(shv_world *world, Attempt attempt) {
    Step *step = &world->step;
    Ints *begun = &step->orders.begun;
    if (!ARRAY_RESERVE(&world->work.memory, *begun, step->orders.all.count)) {
        return;
    }
    for (int i = 0; i < step->orders.all.count; i++) {
        if (step->orders.all.items[i].progress == PROGRESS_WAITING) {
            begun->items[begun->count++] = step->orders.all.items[i].body;
        }
        while (begun->count > 0) {
            Order *order = order_of(step, begun->items[begun->count - 1]);
            order->progress = PROGRESS_BEGUN;
            const int blocker = attempt(world, order);
            if (blocker == NO_BODY) {
                order->progress = PROGRESS_MADE;
                begun->count--;
            } else {
                ASSUME(is_waiting(step, blocker) && begun->count < begun->capacity);
                begun->items[begun->count++] = blocker;
            }
        }
    }
}
