/* Separating axes: the gap along each edge's normal, for all of a small shape's edges at once. */
#ifndef SHV_GEOMETRY_FAST_AXES_H
#define SHV_GEOMETRY_FAST_AXES_H

#include "geometry/fast/lanes.h"

/* A shape's edges in its own frame: outward unit normals, and each line's distance from the
 * centre. Spare lanes repeat an edge that is in use. */
typedef struct Faces {
    Lanes normals;
    double heights[LANES];
} Faces;

/* One shape's edges, turned by `axis`, against the corners of another centred at `offset`. */
typedef struct AxisTest {
    const Faces *faces;
    const Lanes *corners;
    int corner_width; /* HALF_LANES or LANES */
    shv_vec2 axis, offset;
} AxisTest;

typedef struct BestAxis {
    double gap;
    int edge; /* of equals, the first */
} BestAxis;

BestAxis shv_best_axis_portable(const AxisTest *test);

/* The same bits, with AVX if this processor has it. */
BestAxis shv_best_axis(const AxisTest *test);

#endif
