/* All that a world holds. Its state is the bodies and the recall. The rest is room to work in. */
#ifndef SHV_WORLD_WORLD_H
#define SHV_WORLD_WORLD_H

#include "world/island.h"
#include "world/recall.h"
#include "world/report.h"
#include "world/saving.h"
#include "world/step/state.h"

struct shv_world {
    Bodies bodies;
    Recall recall;
    Saving saving;
    int64_t move_budget;
    Work work;
    Report report;
    Island island;
    Step step;
    Pocket pocket; /* of the body being moved */
    Ints nearby;
};

static inline const Body *world_body(const shv_world *world, int index) {
    return bodies_at(&world->bodies, index);
}

/* Lists the bodies whose bounds meet an area, by rising index. The list lasts until the next call.
 */
static inline const Ints *world_bodies_within(shv_world *world, shv_rect area) {
    (void)shv_bodies_within(&world->bodies, &world->work.memory, area, &world->nearby);
    return &world->nearby;
}

#endif
