/* What is worked out once when a polygon is built, so that queries need not. */
#ifndef SHV_GEOMETRY_POLYGON_H
#define SHV_GEOMETRY_POLYGON_H

#include "geometry/axes.h"
#include "geometry/bearings.h"
#include "shove/shape.h"

enum { CACHE_LINE = 64 };

/* What queries read comes first, to touch few cache lines. */
struct shv_polygon {
    /* The convex hull. Edge i runs from corner i to the next, and corner 0 is stored again last. */
    int count;
    int part_count;
    shv_vec2 centre; /* measuring from here keeps the digits of a polygon far from its origin */
    double extent;   /* no corner is farther from the centre */
    const shv_vec2 *corners;

    /* With more than LANES corners, the bearings of the edges' outward normals, which rise. */
    const int16_t *bearings;
    union {
        int16_t page_ends[PAGE_LENGTH]; /* the last bearing of each page; of one page, that page
                                           itself */
        struct {
            Lanes lanes; /* with up to LANES corners: those, from the centre */
            Faces faces;
        };
    };

    const shv_vec2 *outline; /* the same as `corners` unless the polygon is concave */
    int outline_count;
    const shv_polygon *parts;
    shv_vec2 centroid;
    double width;

    shv_allocator allocator;
    size_t size; /* of the one block that holds all this; 0 in a part, which owns nothing */
};

/* The corner farthest along `direction`, which is not zero, for more than LANES corners. It lies
 * between the edge whose normal comes just before the direction and the one just after. */
static inline int polygon_look_up(const shv_polygon *polygon, shv_vec2 direction) {
    const int16_t bearing = bearing_of(direction);

    int corner = page_rank(polygon->page_ends, bearing);
    if (polygon->count > PAGE_LENGTH) {
        corner *= PAGE_LENGTH;
        corner += page_rank(polygon->bearings + corner, bearing);
    }
    /* Rare: an edge's bearing is too close to call, so see whether the edge leads farther. */
    const shv_vec2 *corners = polygon->corners;
    while (polygon->bearings[corner] == bearing &&
           vec_dot(vec_sub(corners[corner + 1], corners[corner]), direction) > 0) {
        corner++;
    }
    return corner;
}

/* Starts to load what the look-ups will read, so that they don't wait for one line at a time. */
static inline void polygon_prefetch(const shv_polygon *polygon) {
    const int per_line = CACHE_LINE / sizeof *polygon->corners;
    for (int i = 0; i <= polygon->count; i += PAGE_LENGTH) {
        __builtin_prefetch(&polygon->bearings[i]);
    }
    /* Of many corners a query reads so few that loading the rest would only crowd the cache. */
    const int last = polygon->count <= 4 * PAGE_LENGTH ? polygon->count : -1;
    for (int i = 0; i <= last; i += per_line) {
        __builtin_prefetch(&polygon->corners[i]);
    }
}

static inline shv_vec2 polygon_farthest(const shv_polygon *polygon, shv_vec2 direction) {
    return polygon
        ->corners[polygon->count > LANES ? polygon_look_up(polygon, direction)
                                         : lanes_farthest(&polygon->lanes, LANES, direction)];
}

#endif
