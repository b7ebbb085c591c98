/* Rules 17 and 18: what an upright body takes for a floor, a wall, a ceiling or a ledge. */
#ifndef SHV_WORLD_FLOORS_STANCE_H
#define SHV_WORLD_FLOORS_STANCE_H

#include "world/sweep/sweep.h"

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

/* The level part of a normal from A toward B, if either is upright and the other is a wall that
 * leans away from it. Otherwise zero. Either body may be NULL. */
shv_vec2 shv_level_part(const Body *a, const Body *b, shv_vec2 normal);

/* A ledge is the corner of a floor, which bears a round or pointed foot however steeply that
 * touches it. This marks those among some hits, and returns whether there are any. The sweeper must
 * be at the hits. */
bool shv_mark_ledges(const Sweeper *sweeper, const Stance *stance, Hits hits);

/* How far above the body's lowest point it touches a floor. */
double shv_height_of_touch(const Sweeper *sweeper, const Stance *stance, const Hit *hit);

/* How far above its lowest point the body is widest, to either side: 0 for a box. */
double shv_height_of_flank(const Sweeper *sweeper, const Stance *stance);

#endif
