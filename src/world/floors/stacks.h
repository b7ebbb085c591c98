/* Finds who stood on whom before a phase, among the bodies that it moved and those above them. */
#ifndef SHV_WORLD_FLOORS_STACKS_H
#define SHV_WORLD_FLOORS_STACKS_H

#include "world/world.h"

/* Adds to the step's riders, and lists the new ones in `sorted`. Each body that moved keeps its
 * `move_of` until shv_forget_moves. */
void shv_find_riders(shv_world *world, ReportMark start, Phase phase);
void shv_forget_moves(shv_world *world, ReportMark start);

/* NULL for a body that is no rider. */
static inline Rider *rider_of(const shv_world *world, int body) {
    const Riders *riders = &world->step.riders;
    const int place = riders->rider_of.items[body];
    return place > 0 ? &riders->all.items[place - 1] : NULL;
}

/* Where a body stood before the phase. */
static inline shv_vec2 start_of(const shv_world *world, int body) {
    const int place = world->step.riders.move_of.items[body];
    const Rider *rider = rider_of(world, body);
    return place > 0 ? world->report.moved.items[place - 1].from
           : rider   ? rider->from
                     : world_body(world, body)->def.position;
}

/* How far a body has turned in the phase, in degrees. */
static inline double turn_in(const shv_world *world, int body, Phase phase) {
    const Order *order = phase == PHASE_MACHINES ? order_of(&world->step, body) : NULL;
    const Body *turned = world_body(world, body);
    return order && !body_is_pushable(turned) ? turned->def.angle - order->angle : 0;
}

#endif
