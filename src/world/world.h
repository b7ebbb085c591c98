/* All that a world holds. Its state is the bodies and the carryover. The rest is room to work in.
 */
#ifndef SHV_WORLD_WORLD_H
#define SHV_WORLD_WORLD_H

#include "world/push/island.h"
#include "world/save/saving.h"
#include "world/step/state.h"
#include "world/store/carryover.h"
#include "world/store/report.h"

struct shv_world {
    Bodies bodies;
    Carryover carryover;
    Saving saving;
    int64_t move_budget;
    Work work;
    Report report;
    Island island;
    Step step;
    Pocket pocket; /* of the body being moved */
    Ints nearby;
    SweepRoom sweep_room;
};

static inline const Body *world_body(const shv_world *world, int index) {
    return bodies_at(&world->bodies, index);
}

static inline Sweeper world_sweeper(shv_world *world, int index, double reach) {
    return shv_sweeper(&world->bodies, &world->work, &world->sweep_room, index, reach);
}

/* Moves a sweeper's bodies as far as it has got. It is of no use after that. */
static inline void world_follow(shv_world *world, const Sweeper *sweeper) {
    shv_report_move_pair(&world->report, &world->work.memory, &world->bodies, sweeper->index,
                         sweeper->at);
}

static inline void world_report_hits(shv_world *world, Hits hits) {
    for (int i = 0; i < hits.count; i++) {
        const Hit *hit = &hits.items[i];
        shv_report_hit(&world->report, &world->work.memory, &world->bodies, hit->body,
                       hit->own_body, hit->normal, false);
    }
}

/* Lists the bodies whose bounds meet an area, by rising index. The list lasts until the next call.
 */
static inline const Ints *world_bodies_within(shv_world *world, shv_rect area) {
    (void)shv_bodies_within(&world->bodies, &world->work.memory, area, &world->nearby);
    return &world->nearby;
}

#endif
