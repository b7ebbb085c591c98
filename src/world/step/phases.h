/* The phases of a step, in their order. docs/rules.md has the same table. */
#ifndef SHV_WORLD_STEP_PHASES_H
#define SHV_WORLD_STEP_PHASES_H

#include "world/world.h"

/* Rule 15: tells who has entered or left a ghost by being added, changed or removed. */
void shv_sense_changes(shv_world *world);

/* Bullets go as far as their way is free before all else, so that nothing slower catches
 * them. One that starts inside a body has hit that. */
void shv_fire_bullets(shv_world *world);

/* Rule 8: clears the overlaps that no push made, or begins to. */
void shv_clear_overlaps(shv_world *world);

/* Marks the bodies as that phase found them. A step that fails never gets this far. */
void shv_commit_clearing(shv_world *world);

/* Rule 14: carries the bodies that are in belts, or stand on them. */
void shv_run_belts(shv_world *world);

/* Rule 13: a machine keeps its path, and waits or crushes where there is no room. */
void shv_run_machines(shv_world *world);

/* Rules 11 and 12: pushable bodies make their wishes. */
void shv_run_walkers(shv_world *world);

/* Rule 19: upright bodies fall and rise, each after those in its way, and push nothing. */
void shv_run_falls(shv_world *world);

/* Rule 24: bullets fly again, now that it is known where the others were at each moment. */
void shv_finish_bullets(shv_world *world);

/* Rule 25: ghosts go along with their parents, and then make their own wishes. */
void shv_bring_children(shv_world *world);

/* Rule 15: follows each body along its moves, to tell which ghosts it entered and left. */
void shv_sense_moves(shv_world *world);

/* ---- What the phases share ---- */

/* Rule 20: after a phase that began at `start`, upright bodies go along with their floors. */
void shv_carry_riders(shv_world *world, ReportMark start, Phase phase);

/* How far a ghost carries a body in this step. A dry run has no belts. */
shv_vec2 shv_belt_pace(const shv_world *world, int body);

/* The parts of a pushable body's wish that come before its slide. */
void shv_reshape_and_turn(shv_world *world, const Order *order);

/* Fills in the step's orders. If one is refused, `bad_wish` says which. Drop the orders even then.
 */
shv_status shv_orders_take(shv_world *world, const shv_wish *wishes, size_t count,
                           size_t *bad_wish);
void shv_orders_drop(shv_world *world);

static inline bool is_bullet(const Step *step, int body) {
    const Order *order = order_of(step, body);
    return order && order->wish->stops_at_hit;
}

#endif
