/* Casts that pass over whatever their motion does not enter. */
#ifndef SHV_WORLD_QUERIES_ENTERING_H
#define SHV_WORLD_QUERIES_ENTERING_H

#include "world/seams/meeting.h"

typedef struct Sweep {
    const shv_shape *shape;
    shv_pose pose;
    shv_vec2 motion;
    shv_rect bounds;
    const shv_filter *filter;
    shv_vec2 aside;   /* a unit vector square to the motion, or zero */
    shv_vec2 leading; /* the point of the shape that is farthest ahead */
    double breadth;   /* of the shape, along `aside` */
} Sweep;

static inline bool sweep_skips_unentered(const Sweep *sweep) {
    return sweep->filter && sweep->filter->skip_unentered;
}

/* Whether the filter lets the sweep meet a body. */
static inline bool sweep_meets(const Sweep *sweep, const Bodies *bodies, int index) {
    const Body *body = bodies_at(bodies, index);
    return filter_passes(sweep->filter, bodies, index) &&
           !(sweep_skips_unentered(sweep) && lets_through(body, sweep->shape, sweep->pose));
}

/* Whether the sweep starts deeper in a body, or in a seam beside it, than a touch. */
bool shv_starts_inside(const Bodies *bodies, const Sweep *sweep, int index);

/* Where a sweep that does not start inside a body goes into it, with the true surface's normal. */
shv_cast_result shv_cast_entering(const Bodies *bodies, const Sweep *sweep, int index);

#endif
