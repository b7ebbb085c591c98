/* Rules 17 to 19 for one upright body: what is a floor, and how the body comes down on one. */
#ifndef SHV_WORLD_FLOORS_H
#define SHV_WORLD_FLOORS_H

#include "world/sweep.h"

/* How a body tells floors from walls and ceilings. */
typedef struct Stance {
    shv_vec2 up, level;  /* unit vectors */
    double least_cosine; /* between a floor's normal and up */
    double gradient;     /* of the steepest floor */
} Stance;

typedef enum Facing { FACING_FLOOR, FACING_WALL, FACING_CEILING } Facing;

Stance shv_stance(const Body *body);

/* The normal points out of the surface. */
static inline Facing facing_of(const Stance *stance, shv_vec2 normal) {
    const double cosine = vec_dot(normal, stance->up);
    return fabs(cosine) < stance->least_cosine ? FACING_WALL
           : cosine > 0                        ? FACING_FLOOR
                                               : FACING_CEILING;
}

static inline bool is_floor(const Stance *stance, const Hit *hit) {
    return hit->is_ledge || facing_of(stance, hit->normal) == FACING_FLOOR;
}

/* A ledge is the corner of a floor, which bears a round or pointed foot however steeply that
 * touches it. This marks those among the last sweep's hits, and returns whether there are any. The
 * sweeper must be at the hits. */
bool shv_mark_ledges(const Sweeper *sweeper, const Stance *stance);

/* How far above the body's lowest point it touches a floor. */
double shv_height_of_touch(const Sweeper *sweeper, const Stance *stance, const Hit *hit);

/* How far above its lowest point the body is widest, to either side: 0 for a box. */
double shv_height_of_flank(const Sweeper *sweeper, const Stance *stance);

/* Falls by so much, or rises if that is negative, and slides along the walls that it meets. Returns
 * whether something stopped it, even at the very end. The scratch's `met` has all that it met. */
bool shv_drop(Sweeper *sweeper, const Stance *stance, double fall);

/* A fall that is far longer than any step between flush bodies, and short beside the body. */
static inline double trial_fall(const Sweeper *sweeper) {
    return greater(rect_extent(sweeper->body->extent) / 64, 16 * sweeper->probe);
}

/* Whether a fall from `at` would be stopped at once. If so, `met` has what it stands on. */
bool shv_stands(Sweeper *sweeper, const Stance *stance);

/* After shv_stands: the floor that is most nearly under the body's middle. */
Hit shv_main_floor(const Sweeper *sweeper, const Stance *stance);

/* After shv_stands: whether the body still touches one of the same pieces after a slide. */
bool shv_keeps_floor(const Sweeper *sweeper, const Stance *stance, shv_vec2 travel);

/* After shv_stands: the share of a short slide that takes the body to a pit which it fits and would
 * cross, or else 1. */
double shv_share_before_pit(Sweeper *sweeper, const Stance *stance, shv_vec2 travel);

#endif
