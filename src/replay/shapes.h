/* Builds the polygons of a recording, each when it is first wanted. */
#ifndef REPLAY_SHAPES_H
#define REPLAY_SHAPES_H

#include "replay/moment.h"
#include "scene/shape_spec.h"

typedef struct BuiltOutline {
    uint64_t place; /* 0 in a free bucket */
    ShapeSpec spec; /* it has no points if the file's make no polygon */
} BuiltOutline;

/* All zero has none. */
typedef struct Shapes {
    BuiltOutline *buckets;
    size_t count, bucket_count;
} Shapes;

/* Frees them all, and so ends every shape that was given out. */
void shapes_clear(Shapes *shapes);

/* A spec that borrows its points from `shapes` or from `recorded`, and must not be freed. A custom
 * shape is a polygon that lies close to it. Where there are no points to be had, as for a custom
 * shape in a save, it is a circle of the shape's rounding. */
ShapeSpec shapes_spec(Shapes *shapes, const ReplaySource *source, const shv_shape *recorded,
                      uint64_t outline);

#endif
