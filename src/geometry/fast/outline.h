/* A box or a small convex polygon as lanes of corners and edges, in its own frame. */
#ifndef SHV_GEOMETRY_FAST_OUTLINE_H
#define SHV_GEOMETRY_FAST_OUTLINE_H

#include "geometry/fast/hull.h"
#include "geometry/fast/packed.h"
#include "geometry/shape.h"
#include "geometry/shapes/polygon.h"

/* Edge i runs from lane i to the next lane, and the last lane's next is the first. */
typedef struct Outline {
    const Lanes *corners; /* from the centre */
    const Faces *faces;
    int width; /* HALF_LANES if the later lanes only repeat the first, or else LANES */
    Packed centre;
    double extent; /* no corner is farther from the centre */
} Outline;

/* A box keeps no tables, so they are made as needed. */
typedef struct BoxTables {
    Lanes corners;
    Faces faces;
} BoxTables;

/* Fills the lanes with four values, twice over. They are stored in twos, as they will be read: a
 * load that spans two stores has to wait for both. */
ALWAYS_INLINE void lanes_repeat(double lanes[LANES], Packed first, Packed second) {
    for (int i = 0; i < LANES; i += HALF_LANES) {
        memcpy(lanes + i, &first, sizeof first);
        memcpy(lanes + i + 2, &second, sizeof second);
    }
}

ALWAYS_INLINE void set_box_corners(Lanes *corners, Packed half) {
    const Packed xs = packed_scale((Packed){-1, 1}, packed_x(half));
    const Packed ys = {packed_y(half), packed_y(half)};
    lanes_repeat(corners->x, xs, packed_neg(xs));
    lanes_repeat(corners->y, packed_neg(ys), ys);
}

ALWAYS_INLINE Outline outline_of_box(Packed half, BoxTables *tables) {
    const Packed heights = packed_swap(half);
    set_box_corners(&tables->corners, half);
    lanes_repeat(tables->faces.normals.x, (Packed){0, 1}, (Packed){0, -1});
    lanes_repeat(tables->faces.normals.y, (Packed){-1, 0}, (Packed){1, 0});
    lanes_repeat(tables->faces.heights, heights, heights);
    return (Outline){&tables->corners, &tables->faces, HALF_LANES, {0, 0}, packed_span(half)};
}

/* The hull must have at most LANES corners. */
ALWAYS_INLINE Outline outline_of_hull(const Hull *hull) {
    return (Outline){&hull->lanes, &hull->faces, LANES, packed_of(&hull->centre), hull->extent};
}

/* Starts to load the first `size` bytes of a polygon's hull, so that they arrive while the
 * arguments are checked. Waiting for them is the greatest cost of a small query. */
ALWAYS_INLINE void shape_prefetch(const shv_shape *shape, size_t size) {
    if (shape->kind == SHV_SHAPE_POLYGON && shape->as.polygon) {
        const char *hull = (const char *)shv_polygon_hull(shape->as.polygon);
        PREFETCH(shape->as.polygon);
        for (size_t at = CACHE_LINE; at < size; at += CACHE_LINE) {
            PREFETCH(hull + at);
        }
        PREFETCH(hull + size - 1);
    }
}

/* Asking for the kind first leaves the compiler only that kind's checks to make. */
ALWAYS_INLINE bool is_convex_of_kind(const shv_shape *shape, shv_shape_kind kind) {
    return shape->kind == kind && shape_part_count(shape) == 1;
}

/* False unless the shape is a valid box, or a convex polygon of 3 to LANES corners. Any rounding is
 * left to the caller. */
ALWAYS_INLINE bool outline_of(const shv_shape *shape, BoxTables *tables, Outline *outline) {
    if (is_convex_of_kind(shape, SHV_SHAPE_POLYGON)) {
        const Hull *hull = shv_polygon_hull(shape->as.polygon);
        *outline = outline_of_hull(hull);
        return hull->count >= 3 && hull->count <= LANES;
    }
    if (is_convex_of_kind(shape, SHV_SHAPE_BOX)) {
        *outline = outline_of_box(packed_of(&shape->as.half_size), tables);
        return true;
    }
    return false;
}

static inline Packed capsule_half(const shv_shape *capsule) {
    return packed_scale(
        packed_sub(packed_of(&capsule->as.ends[1]), packed_of(&capsule->as.ends[0])), 0.5);
}

static inline Packed capsule_centre(const shv_shape *capsule) {
    return packed_add(packed_of(&capsule->as.ends[0]), capsule_half(capsule));
}

static inline Packed lane_at(const Lanes *lanes, int lane) {
    return (Packed){lanes->x[lane], lanes->y[lane]};
}

static inline int next_lane(int lane) { return (int)((unsigned)(lane + 1) % LANES); }

#endif
