/* All that a world holds. Its state is the bodies and the carryover. The rest is room to work in.
 */
#ifndef SHV_WORLD_WORLD_H
#define SHV_WORLD_WORLD_H

#include "world/push/island.h"
#include "world/save/saving.h"
#include "world/step/state.h"
#include "world/store/carryover.h"
#include "world/store/report.h"

/* Room for clearing overlaps, in a move or a step. */
typedef struct Clearing {
    Ints to_free, nearby;
    Ints stuck;        /* the bodies that are newly so */
    Ints freed;        /* the bodies that are stuck or crushed no longer */
    int cleared_count; /* of the sorted suspects */
} Clearing;

struct shv_world {
    Bodies bodies;
    Carryover carryover;
    Saving saving;
    int64_t move_budget;
    Work work;
    Report report;
    Island island;
    Step step;
    Clearing clearing;
    BodySet pocket; /* of the wall being moved */
    SweepRoom sweep_room;
};

static inline const Body *world_body(const shv_world *world, int index) {
    return bodies_at(&world->bodies, index);
}

/* Starts the budget of a phase of the step. */
static inline void world_renew_budget(shv_world *world, int64_t budget) {
    const int64_t for_wishes = (int64_t)BUDGET_PER_WISH * world->step.orders.all.count;
    world->work.budget = (Budget){.limit = budget + for_wishes};
}

static inline Sweeper world_sweeper(shv_world *world, int index, double reach) {
    return shv_sweeper(&world->bodies, &world->work, &world->sweep_room, index, reach);
}

static inline void world_move_body(shv_world *world, int index, shv_vec2 by) {
    shv_report_move(&world->report, &world->work.memory, &world->bodies, index, by);
}

/* The normal points out of the body that was pressed against. */
static inline void world_report_hit(shv_world *world, int pressed, int by, shv_vec2 normal) {
    shv_report_hit(&world->report, &world->work.memory, &world->bodies, pressed, by, normal, false);
}

/* Moves a sweeper's bodies as far as it has got. It is of no use after that. */
static inline void world_follow(shv_world *world, const Sweeper *sweeper) {
    shv_report_move_pair(&world->report, &world->work.memory, &world->bodies, sweeper->index,
                         sweeper->at);
}

static inline void world_report_hits(shv_world *world, Hits hits) {
    for (int i = 0; i < hits.count; i++) {
        world_report_hit(world, hits.items[i].body, hits.items[i].own_body, hits.items[i].normal);
    }
}

/* Lists the bodies whose bounds meet an area, by rising index. Returns the list. */
static inline const Ints *world_bodies_within(shv_world *world, shv_rect area, Ints *list) {
    (void)shv_bodies_within(&world->bodies, &world->work.memory, area, list);
    return list;
}

#endif
