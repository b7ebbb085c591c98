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
    bool is_ray;  /* the cast is thin enough to go down a seam */
} Approach;

static inline bool is_ray_to(const Cast *cast, const Body *body) {
    return lesser(cast->breadth, rect_extent(cast->bounds)) <= body_flush(body);
}

static inline Approach approach_to(const Cast *cast, int index) {
    const Body *body = bodies_at(cast->from.bodies, index);
    const double size = rect_extent(cast->bounds);
    const bool is_ray = is_ray_to(cast, body);
    const double tolerance = greater(body_tolerance(body), tolerance_for(size, 0));
    return (Approach){cast, body, index, flush_against(body, is_ray ? INFINITY : size, tolerance),
                      is_ray};
}

static inline double clearance_of(const Approach *approach) {
    return clearance_at(body_magnitude(approach->body) + rect_magnitude(approach->cast->bounds));
}

/* Of the motion into a face. Floats can tilt a flush face by less. */
static inline double least_slant_of(const Approach *approach) {
    const double flush = body_flush(approach->body);
    return BOTH_FLUSH * flush /
           greater(rect_extent(approach->body->extent), flush / MOST_FLUSH + SMALLEST_LENGTH);
}

/* The sine of the angle at which the motion goes into a face. */
static inline double slant_into(const Cast *cast, shv_vec2 normal) {
    return vec_dot(normal, vec_perp(cast->aside));
}

/* The parts of the body that the cast may reach, or pass within a seam's width of. */
static inline void find_parts_on_way(NearPieces *near, const Approach *approach) {
    const Cast *cast = approach->cast;
    find_near_pieces(near, &approach->body->def.shape, body_pose(approach->body),
                     rect_grown(cast->bounds, FIRM * approach->touch + cast->breadth),
                     vec_scale(cast->motion, 1 + OTHER_FACE));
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
