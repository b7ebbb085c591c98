/* Finds the movers that must slide together. Each is known by its place in the crowd's `movers`. */
#ifndef SHV_WORLD_STEP_GROUPS_H
#define SHV_WORLD_STEP_GROUPS_H

#include "world/world.h"

static inline Mover *mover_in_place(const shv_world *world, int place) {
    return &world->step.crowd.movers[place];
}

/* Whether a mover has yet to make its slide, or some of it. */
static inline bool has_yet_to_slide(const shv_world *world, int place) {
    return world->step.crowd.mover_of.items[mover_in_place(world, place)->body] > 0;
}

/* Where an island that waits begins in `waiting`. */
static inline int first_of_island(const Groups *groups, int island) {
    return island > 0 ? groups->ends.items[island - 1] : 0;
}

/* Makes these the crowd's movers, each with its entry in `mover_of`, and puts them in order. */
bool shv_groups_begin(shv_world *world, Movers *movers);

/* A mover that needs several substeps shares them with all that it could meet on its way, or push a
 * crate against. This lists them in `members`. False if one of them is in a crowd. */
bool shv_groups_gather_fast(shv_world *world, int place);

/* Opens the step's crowd, and grows it from a mover. Close it even if this fails. */
bool shv_groups_find_island(shv_world *world, int place);

/* Lists the open crowd's movers in `members`. */
void shv_groups_list_island(shv_world *world);

/* Keeps the open crowd as a small island, which one that is found later may yet take in. */
void shv_groups_put_off(shv_world *world);

/* Lists in `members` what is left of such an island. */
void shv_groups_take_up(shv_world *world, int island);

void shv_groups_forget_islands(shv_world *world);

#endif
