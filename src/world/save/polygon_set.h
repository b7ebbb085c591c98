/* Polygons in order of adding, which can be looked up by the points that they were built from. */
#ifndef SHV_WORLD_SAVE_POLYGON_SET_H
#define SHV_WORLD_SAVE_POLYGON_SET_H

#include "shove/shape.h"
#include "world/store/array.h"

typedef struct PolygonSet {
    ARRAY(shv_shape) shapes;
    Ints buckets; /* a hash table of indices into `shapes`, with -1 for none */
} PolygonSet;

/* The index of the polygon that has these very bits for its points, or -1. */
int shv_polygon_set_find(const PolygonSet *set, const shv_vec2 *points, int count);

bool shv_polygon_set_add(PolygonSet *set, Memory *memory, shv_shape polygon);

/* Forgets all but the first `count`, without looking at the others. */
void shv_polygon_set_truncate(PolygonSet *set, int count);

/* The same for a set that owns its polygons, which destroys the others. */
void shv_polygon_set_destroy_from(PolygonSet *set, int count);

#endif
