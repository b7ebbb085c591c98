/* Casts at seams. One that is thin enough can go down the gap between two flush bodies, or pass
 * each of their pieces by, and still has gone into their union. */
#ifndef SHV_WORLD_SEAMS_RAYS_H
#define SHV_WORLD_SEAMS_RAYS_H

#include "world/seams/seams.h"

typedef struct Cast {
    Asker from;
    shv_vec2 motion;
    shv_rect bounds;
    shv_vec2 aside;   /* a unit vector square to the motion, or zero */
    shv_vec2 leading; /* the point of the shape that is farthest ahead */
    double breadth;   /* of the shape, along `aside` */
} Cast;

/* A cast, and one body that it may hit. */
typedef struct Approach {
    const Cast *cast;
    const Body *body;
    int index;
    double touch; /* an overlap that is no deeper is only a touch */
    double clearance;
    double least_slant; /* of the motion into a face. Floats can tilt a flush face by less */
    bool is_ray;        /* the cast is thin enough to go down a seam */
} Approach;

Approach shv_approach(const Cast *cast, int index);

/* The sine of the angle at which the motion goes into a face. */
static inline double slant_into(const Cast *cast, shv_vec2 normal) {
    return vec_dot(normal, vec_perp(cast->aside));
}

static inline void keep_if_first(shv_cast_result hit, shv_cast_result *first) {
    if (hit.hit && hit.time <= 1 && (!first->hit || hit.time < first->time)) {
        *first = hit;
    }
}

/* The normal of the whole surfaces where two pieces meet. In a corner it is the entered side's. */
shv_vec2 shv_normal_of_hit(const Approach *approach, PlacedPart theirs, PlacedPart ours,
                           shv_vec2 normal);

/* Whether a point lies between the body and another that is flush with it. */
bool shv_lies_in_seam(const Approach *approach, shv_vec2 point);

/* Where a ray first goes into a seam at one of the body's corners. The time is negative if it
 * starts a little way in. */
shv_cast_result shv_enter_seams(const Approach *approach);

#endif
