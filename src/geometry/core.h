/* A convex shape as GJK and EPA see it: corners to pick from and perhaps an arc, or else a curve.
 *
 * A circle's core is a point and a capsule's is a segment. Their radii are added afterwards.
 */
#ifndef SHV_GEOMETRY_CORE_H
#define SHV_GEOMETRY_CORE_H

#include "geometry/fan.h"
#include "geometry/fast/hull.h"
#include "shove/shape.h"

/* How the corners are kept. */
typedef enum CoreForm {
    CORE_HALF_LANES, /* a point, a segment or a box */
    CORE_LANES,      /* a small polygon */
    CORE_TABLE,      /* a large polygon, which stays in its own frame */
    CORE_SECTOR,     /* the apex, then the two ends of the arc */
    CORE_CURVE       /* no corners, but a support function */
} CoreForm;

/* These stand in place of a corner's index. */
enum {
    ON_ARC = -1,    /* some point of a sector's arc */
    AT_NORMAL = -2, /* the point of the arc that has the answer's normal */
    ON_CURVE = -3,  /* some point of a curve */
    AT_WITNESS = -4 /* the point is A's witness point itself */
};

/* Its points are measured from its centre, and have been turned by `axis`. */
typedef struct Core {
    const Lanes *corners; /* `turned`, or a polygon's own if it needs no turning */
    Lanes turned;
    CoreForm form;
    int count;
    const Hull *hull; /* of a polygon */
    shv_vec2 axis;
    shv_vec2 half_size; /* of a box or an ellipse, or half of a segment, in its own frame */
    shv_support_function support; /* of a curve */
    const void *data;
    bool is_ellipse;
    shv_vec2 edges[2]; /* of a sector */
    double arc_radius;
    shv_vec2 centre; /* in the shape's own frame */
    double extent;   /* no point of the core is farther from the centre */
    double radius;   /* the shape is the core, grown by this */
} Core;

/* A point of a core's outline, and which corner it is. */
typedef struct CorePoint {
    shv_vec2 point;
    int corner;
} CorePoint;

/* Gives a core the corners -along, across, along and -across, which is a box. With `across` equal
 * to `along` it is a segment, and with both zero a point. */
static inline void core_set_symmetric(Core *core, shv_vec2 along, shv_vec2 across, int count) {
    core->form = CORE_HALF_LANES;
    core->count = count;
    lanes_set(&core->turned, 0, vec_neg(along));
    lanes_set(&core->turned, 1, across);
    lanes_set(&core->turned, 2, along);
    lanes_set(&core->turned, 3, vec_neg(across));
}

static inline void core_set_size(Core *core, shv_vec2 centre, double extent, double radius) {
    core->centre = centre;
    core->extent = extent;
    core->radius = radius;
}

static inline void core_set_curve(Core *core, shv_support_function support, const void *data) {
    core->form = CORE_CURVE;
    core->count = 0;
    core->support = support;
    core->data = data;
    core->is_ellipse = false;
}

/* The point that a support function gives for a direction of any length. One out of range counts as
 * the origin, so that a faulty function cannot spoil a search with NaN. */
static inline shv_vec2 point_of_curve(shv_support_function support, const void *data,
                                      shv_vec2 direction) {
    const shv_vec2 point = support(data, vec_unit(direction));
    return vec_in_range(point) ? point : (shv_vec2){0, 0};
}

static inline shv_vec2 core_corner(const Core *core, int index) {
    if (core->form == CORE_TABLE) {
        return vec_rotate(vec_sub(core->hull->corners[index], core->centre), core->axis);
    }
    return lanes_get(core->corners, index);
}

#endif
