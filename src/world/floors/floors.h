/* How an upright body comes down on a floor, stands on it, and leaves it. */
#ifndef SHV_WORLD_FLOORS_FLOORS_H
#define SHV_WORLD_FLOORS_FLOORS_H

#include "world/floors/stance.h"

typedef struct Drop {
    bool is_stopped; /* even if only at the very end */
    Hits met;
} Drop;

/* Falls by so much, or rises if that is negative, and slides along the walls that it meets. */
Drop shv_drop(Sweeper *sweeper, const Stance *stance, double fall);

/* A fall that is far longer than any step between flush bodies, and short beside the body. */
static inline double trial_fall(const Sweeper *sweeper) {
    return greater(TRIAL_FALL * rect_extent(sweeper->body->extent), 16 * sweeper->probe);
}

/* What would stop a fall from `at` at once. The body stands if there is anything. */
Hits shv_underfoot(Sweeper *sweeper, const Stance *stance);

/* How far a piece lies from the body's middle along a unit vector, either way: 0 or less if it
 * reaches across that. */
double shv_distance_aside(const Sweeper *sweeper, shv_vec2 aside, const Hit *hit);

/* The floor that is most nearly under the body's middle. */
Hit shv_main_floor(const Sweeper *sweeper, const Stance *stance, Hits underfoot);

/* Whether the body still touches one of the same pieces after a slide. */
bool shv_keeps_floor(const Sweeper *sweeper, const Stance *stance, Hits underfoot, shv_vec2 travel);

/* The share of a short slide that takes the body to a pit which it fits and would cross, or else 1.
 */
double shv_share_before_pit(Sweeper *sweeper, const Stance *stance, Hits underfoot,
                            shv_vec2 travel);

/* The same for any body that is pushed from where it stands. */
double shv_share_of_push_before_pit(const Bodies *bodies, Work *work, SweepRoom *room, int index,
                                    shv_vec2 travel);

#endif
