/* All that a world holds. Its state is the bodies and the carryover. The rest is room to work in.
 */
#ifndef SHV_WORLD_WORLD_H
#define SHV_WORLD_WORLD_H

#include "world/push/island.h"
#include "world/record/recorder.h"
#include "world/save/saving.h"
#include "world/step/state.h"
#include "world/store/carryover.h"
#include "world/store/checks.h"
#include "world/store/family.h"

/* Room for clearing overlaps, in a move or a step. */
typedef struct Clearing {
    Ints to_free, nearby;
    Ints stuck;   /* the bodies that are newly so */
    Ints freed;   /* the bodies that are stuck or crushed no longer */
    Ints waiting; /* the bodies that the next step must see to again */
    Ints charges; /* by body: the work that has been done near it in this step */
    Ints charged; /* the bodies for which that is not 0 */
} Clearing;

struct shv_world {
    Bodies bodies;
    Carryover carryover;
    Saving saving;
    Recorder recorder;
    int64_t move_budget;
    const char *error;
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

static inline shv_status world_refuse(shv_world *world, Refusal refusal) {
    world->error = refusal.status == SHV_OK ? world->error : refusal.text;
    return refusal.status;
}

/* The world may be NULL. */
shv_status shv_check_id(shv_world *world, shv_body_id id);

/* In a step each push has a budget of its own, so that none takes from another's. */
static inline void world_renew_budget(shv_world *world, int64_t budget) {
    world->work.budget = (Budget){.limit = budget};
}

/* Whether a body was pressed in a crowd in the last step, and so is likely to be in one now. */
static inline bool world_is_in_crowd(shv_world *world, int index) {
    return shv_pressures_hold(&world->step.crowd.pressures, &world->work.memory, index);
}

static inline Sweeper world_sweeper(shv_world *world, int index, double reach) {
    return shv_sweeper(&world->bodies, &world->work, &world->sweep_room, index, reach);
}

static inline void world_move_body(shv_world *world, int index, shv_vec2 by) {
    shv_report_move(&world->report, &world->work.memory, &world->bodies, index, by);
}

/* The normal points out of the body that was pressed against. */
static inline void world_report_hit(shv_world *world, int pressed, int by, Touching touching) {
    shv_report_hit(&world->report, &world->work.memory, &world->bodies, pressed, by, touching,
                   false);
}

/* Moves a sweeper's bodies as far as it has got. It is of no use after that. */
static inline void world_follow(shv_world *world, const Sweeper *sweeper) {
    shv_report_move_pair(&world->report, &world->work.memory, &world->bodies, sweeper->index,
                         sweeper->at);
}

/* Call it before the sweeper's bodies are moved. */
static inline void world_report_hits(shv_world *world, Hits hits) {
    for (int i = 0; i < hits.count; i++) {
        const Hit *hit = &hits.items[i];
        world_report_hit(world, hit->body, hit->own_body, shv_hit_touching(&world->bodies, hit));
    }
}

/* Lists the bodies whose bounds meet an area, by rising index. Returns the list. */
static inline const Ints *world_bodies_within(shv_world *world, shv_rect area, Ints *list) {
    (void)shv_bodies_within(&world->bodies, &world->work.memory, area, list);
    return list;
}

#endif
