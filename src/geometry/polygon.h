/* What is worked out once when a polygon is built, so that queries need not. */
#ifndef SHV_GEOMETRY_POLYGON_H
#define SHV_GEOMETRY_POLYGON_H

#include "geometry/axes.h"
#include "shove/shape.h"

enum { BUCKETS_PER_CORNER = 4 };

struct shv_polygon {
    /* The convex hull. Edge i runs from corner i to the next. */
    int count;
    int part_count;
    shv_vec2 centre; /* measuring from here keeps the digits of a polygon far from its origin */
    double extent;   /* no corner is farther from the centre */
    const shv_vec2 *corners;

    /* With more than LANES corners: the edges by their bearing, which rises with the index. */
    const double *bearings;
    const uint16_t *buckets; /* for each even step of bearing, how many edges come before it */

    /* With up to LANES corners: those, from the centre, and the edges. */
    Lanes lanes;
    Faces faces;

    const shv_vec2 *outline; /* the same as `corners` unless the polygon is concave */
    int outline_count;
    const shv_polygon *parts;
    shv_vec2 centroid;
    double width;

    shv_allocator allocator;
    size_t size; /* of the one block that holds all this; 0 in a part, which owns nothing */
};

/* Rises from 0 to 4 as a direction turns once round from +x: an angle without trigonometry. */
static inline double bearing_of(shv_vec2 direction) {
    const double cosine_like = direction.x / vec_span(direction);
    return 2 - copysign(1 + cosine_like, direction.y);
}

/* The corner farthest along `direction`, which is not zero, for more than LANES corners. It lies
 * between the edge whose normal comes just before the direction and the one just after. */
static inline int polygon_look_up(const shv_polygon *polygon, shv_vec2 direction) {
    const double bearing = bearing_of(direction);
    const int bucket = (int)(bearing * polygon->count);
    int low = polygon->buckets[bucket];
    low += polygon->bearings[low] < bearing;
    /* Rare: several edges share the bucket. */
    for (int high = polygon->buckets[bucket + 1]; polygon->bearings[low] < bearing;) {
        const int middle = (low + high) / 2;
        if (polygon->bearings[middle] < bearing) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low == polygon->count ? 0 : low;
}

static inline shv_vec2 polygon_farthest(const shv_polygon *polygon, shv_vec2 direction) {
    return polygon
        ->corners[polygon->count > LANES ? polygon_look_up(polygon, direction)
                                         : lanes_farthest(&polygon->lanes, LANES, direction)];
}

#endif
