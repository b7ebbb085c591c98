/* Follows a convex outline as straight chords, knowing only its support function. As EPA does, it
 * splits a chord at the farthest point beyond it until that is near enough, so it finds corners
 * exactly. */
#ifndef SHV_GEOMETRY_CHORDS_H
#define SHV_GEOMETRY_CHORDS_H

#include "shove/shape.h"

enum { MOST_CHORDS_AHEAD = 32 };

typedef struct Chords {
    const shv_shape *shape;
    shv_pose pose;
    shv_rect view; /* a chord that stays out of this is not split */
    double tolerance;
    shv_vec2 from, to;                 /* the present chord */
    shv_vec2 ahead[MOST_CHORDS_AHEAD]; /* points that are still to come, the nearest last */
    int ahead_count;
} Chords;

/* Goes once round the shape. */
void shv_chords_go_round(Chords *chords);

/* Goes from one point of the outline to another, that is up to half a turn farther on. */
void shv_chords_go_along(Chords *chords, shv_vec2 from, shv_vec2 to);

/* Moves on to the next chord, which has some length. False at the end. */
bool shv_chords_next(Chords *chords);

#endif
