/* A convex shape as GJK and EPA see it: corners to pick from, and perhaps an arc.
 *
 * A circle's core is a point and a capsule's a segment; their radii are added afterwards.
 */
#ifndef SHV_GEOMETRY_CORE_H
#define SHV_GEOMETRY_CORE_H

#include "geometry/shape.h"

/* For the few functions whose call would cost as much as their work. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef enum CoreForm {
    CORE_HALF_LANES, /* a point, a segment or a box */
    CORE_LANES,      /* a small polygon */
    CORE_TABLE,      /* a large polygon, which stays in its own frame */
    CORE_SECTOR      /* the apex, then the two ends of the arc */
} CoreForm;

/* In place of a corner's index. */
enum {
    ON_ARC = -1,   /* some point of a sector's arc */
    AT_NORMAL = -2 /* the point of the arc that has the answer's normal */
};

/* Points are measured from the shape's centre, along the axes of the pair's frame. */
typedef struct Core {
    const Lanes *corners; /* `turned`, or a polygon's own if it needs no turning */
    Lanes turned;
    CoreForm form;
    int count;
    const shv_polygon *polygon;
    shv_vec2 axis;
    shv_vec2 half_size; /* of a box, or half of a segment, in its own frame */
    shv_vec2 edges[2];  /* of a sector */
    double arc_radius;
} Core;

/* A point of a core's outline, and which corner it is. */
typedef struct CorePoint {
    shv_vec2 point;
    int corner;
} CorePoint;

ALWAYS_INLINE shv_vec2 core_corner(const Core *core, int index) {
    if (core->form == CORE_TABLE) {
        return vec_rotate(vec_sub(core->polygon->corners[index], core->polygon->centre),
                          core->axis);
    }
    return lanes_get(core->corners, index);
}

/* The support function: the core's farthest point along a direction of any length but zero. */
ALWAYS_INLINE CorePoint core_support(const Core *core, shv_vec2 direction) {
    int corner = 0;
    if (core->form == CORE_LANES) {
        corner = lanes_farthest(core->corners, LANES, direction);
    } else if (core->form == CORE_TABLE) {
        corner = polygon_look_up(core->polygon, vec_unrotate(direction, core->axis));
    } else if (core->form == CORE_SECTOR && sector_faces(core->edges, direction)) {
        return (CorePoint){vec_scale(vec_unit(direction), core->arc_radius), ON_ARC};
    } else {
        corner = lanes_farthest(core->corners, HALF_LANES, direction);
    }
    return (CorePoint){core_corner(core, corner), corner};
}

#endif
