/* A convex polygon, with the tables that make its support point quick to find. */
#ifndef SHV_GEOMETRY_FAST_HULL_H
#define SHV_GEOMETRY_FAST_HULL_H

#include "geometry/fast/axes.h"
#include "geometry/fast/bearings.h"
#include "geometry/fast/hints.h"

/* What queries read comes first, to touch few cache lines. */
typedef struct Hull {
    int count;
    shv_vec2 centre; /* measuring from here keeps the digits of a polygon far from its origin */
    double extent;   /* no corner is farther from the centre */
    /* Edge i runs from corner i to the next, and corner 0 is stored again last. */
    const shv_vec2 *corners;

    /* With more than LANES corners: the bearings of the edges' outward normals, which rise. */
    const int16_t *bearings;
    union {
        /* The last bearing of each page. If there is only one page, this is that page. */
        int16_t page_ends[PAGE_LENGTH];
        /* With up to LANES corners: the corners, from the centre, and the edges. */
        struct {
            Lanes lanes;
            Faces faces;
        };
    };
} Hull;

/* How many bearings a hull of so many corners needs room for. */
int shv_hull_bearing_count(int corner_count);

/* Builds a hull from the points of a convex polygon, wound from +x toward +y. It keeps `corners`,
 * which has room for count + 1, and `bearings`. */
void shv_hull_init(Hull *hull, const shv_vec2 *points, int count, shv_vec2 *corners,
                   int16_t *bearings);

/* The narrowest gap between parallel lines that holds it. */
double shv_hull_width(const Hull *hull);

/* The corner farthest along `direction`, which is not zero, for more than LANES corners. It lies
 * between the edge whose normal comes just before the direction and the one just after. */
static inline int hull_look_up(const Hull *hull, shv_vec2 direction) {
    const int16_t bearing = bearing_of(direction);

    int corner = page_rank(hull->page_ends, bearing);
    if (hull->count > PAGE_LENGTH) {
        corner *= PAGE_LENGTH;
        corner += page_rank(hull->bearings + corner, bearing);
    }
    /* Rarely an edge's bearing is too close to call, so see whether the edge leads farther. */
    const shv_vec2 *corners = hull->corners;
    while (hull->bearings[corner] == bearing &&
           vec_dot(vec_sub(corners[corner + 1], corners[corner]), direction) > 0) {
        corner++;
    }
    return corner;
}

static inline shv_vec2 hull_farthest(const Hull *hull, shv_vec2 direction) {
    return hull->corners[hull->count > LANES ? hull_look_up(hull, direction)
                                             : lanes_farthest(&hull->lanes, LANES, direction)];
}

/* Starts to load a hull, so that a query waits for memory once and not at each cache line. */
static inline void hull_prefetch(const Hull *hull) {
    for (size_t at = 0; at < sizeof *hull + CACHE_LINE / 2; at += CACHE_LINE) {
        PREFETCH((const char *)hull + at);
    }
}

/* The same for what the look-ups of a large hull will read. */
static inline void hull_prefetch_tables(const Hull *hull) {
    const int per_line = CACHE_LINE / sizeof *hull->corners;
    for (int i = 0; i <= hull->count; i += PAGE_LENGTH) {
        PREFETCH(&hull->bearings[i]);
    }
    /* Of many corners a query reads so few that loading the rest would only crowd the cache. */
    const int last = hull->count <= 4 * PAGE_LENGTH ? hull->count : -1;
    for (int i = 0; i <= last; i += per_line) {
        PREFETCH(&hull->corners[i]);
    }
}

#endif
