/* Rules 17 and 18: an upright body walks along its floor, in straight legs. */
#ifndef SHV_WORLD_FLOORS_STRIDES_H
#define SHV_WORLD_FLOORS_STRIDES_H

#include "world/floors/floors.h"
#include "world/world.h"

void shv_add_stride(shv_world *world, Strides *strides, int body, double way);

/* Starts the next leg of each stride, and drops the strides that are over. A body with nothing
 * pushable near makes its leg at once, and keeps to its floor. The others' legs are added to
 * `movers`, to be slid together. Returns the moment between the two kinds. */
ReportMark shv_take_legs(shv_world *world, Strides *strides, Movers *movers, bool are_carried);

/* Brings a body that stood before it moved down on a floor, if there is one within `drop`. If there
 * is none, it tips over the brink. Does nothing to a body that is rising. */
void shv_keep_to_floor(shv_world *world, Sweeper *sweeper, const Stance *stance, double drop);

static inline void report_walls(shv_world *world, const Stance *stance, Hits met) {
    for (int i = 0; i < met.count; i++) {
        if (!is_floor(stance, &met.items[i])) {
            world_report_hits(world, (Hits){&met.items[i], 1});
        }
    }
}

/* How far a floor may have fallen away under a body that has gone so far along its level. */
static inline double drop_within(const Sweeper *sweeper, const Stance *stance, double way) {
    return fabs(way) * stance->gradient + sweeper->body->def.step_up +
           HIGHEST_LIP * MOST_FLUSH * rect_extent(sweeper->body->extent);
}

#endif
