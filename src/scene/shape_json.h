/* A shape from and to JSON, as scenes and pairs hold it. */
#ifndef SCENE_SHAPE_JSON_H
#define SCENE_SHAPE_JSON_H

#include "base/json_read.h"
#include "scene/shape_spec.h"

/* A JsonLimit. The first point may come again, to close a polygon. */
#define SHAPE_POINTS_LIMIT                                                                         \
    { .key = "points", .most_items = SHV_MAX_POLYGON_POINTS, .spare_items = 1 }

/* Fills an all-zero spec and builds it; the caller frees it even after a failure. `other_keys` are
 * those that the caller reads from the same object, ending with NULL; it may be NULL.  */
bool shape_read(const Node *node, const char *const *other_keys, ShapeSpec *spec);

/* The same for a bare list of points, which is a polygon. */
bool shape_read_points(const Node *list, ShapeSpec *spec);

/* Writes the JSON members of a spec that is built, without the braces round them. */
void shape_write(const ShapeSpec *spec, FILE *out);

#endif
