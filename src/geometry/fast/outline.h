/* A box or a small convex polygon as lanes of corners and edges, in its own frame. */
#ifndef SHV_GEOMETRY_FAST_OUTLINE_H
#define SHV_GEOMETRY_FAST_OUTLINE_H

#include "geometry/fast/hull.h"
#include "geometry/fast/packed.h"
#include "geometry/shapes/polygon.h"

/* Edge i runs from lane i to the next lane, and the last lane's next is the first. */
typedef struct Outline {
    const Lanes *corners; /* from the centre */
    const Faces *faces;
    shv_vec2 centre;
    double extent; /* no corner is farther from the centre */
} Outline;

/* A box keeps no tables, so they are made as needed. */
typedef struct BoxTables {
    Lanes corners;
    Faces faces;
} BoxTables;

/* Fills the lanes with four values, twice over. They are stored in twos, as they will be read: a
 * load that spans two stores has to wait for both. */
ALWAYS_INLINE void lanes_repeat(double lanes[LANES], shv_vec2 first, shv_vec2 second) {
    for (int i = 0; i < LANES; i += HALF_LANES) {
        packed_store_both(lanes + i, first);
        packed_store_both(lanes + i + 2, second);
    }
}

ALWAYS_INLINE Outline outline_of_box(shv_vec2 half, BoxTables *tables) {
    const shv_vec2 heights = {half.y, half.x};
    lanes_repeat(tables->corners.x, (shv_vec2){-half.x, half.x}, (shv_vec2){half.x, -half.x});
    lanes_repeat(tables->corners.y, (shv_vec2){-half.y, -half.y}, (shv_vec2){half.y, half.y});
    lanes_repeat(tables->faces.normals.x, (shv_vec2){0, 1}, (shv_vec2){0, -1});
    lanes_repeat(tables->faces.normals.y, (shv_vec2){-1, 0}, (shv_vec2){1, 0});
    lanes_repeat(tables->faces.heights, heights, heights);
    return (Outline){&tables->corners, &tables->faces, {0, 0}, vec_span(half)};
}

/* The hull must have at most LANES corners. */
ALWAYS_INLINE Outline outline_of_hull(const Hull *hull) {
    return (Outline){&hull->lanes, &hull->faces, hull->centre, hull->extent};
}

/* False unless a valid convex shape is a box, or a polygon of 3 to LANES corners. Any rounding is
 * left to the caller. */
ALWAYS_INLINE bool outline_of(const shv_shape *shape, BoxTables *tables, Outline *outline) {
    if (shape->kind == SHV_SHAPE_POLYGON) {
        const Hull *hull = shv_polygon_hull(shape->as.polygon);
        *outline = outline_of_hull(hull);
        return hull->count >= 3 && hull->count <= LANES;
    }
    if (shape->kind == SHV_SHAPE_BOX) {
        *outline = outline_of_box(shape->as.half_size, tables);
        return true;
    }
    return false;
}

static inline int next_lane(int lane) { return (int)((unsigned)(lane + 1) % LANES); }

#endif
