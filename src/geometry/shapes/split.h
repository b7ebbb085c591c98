/* Cuts a concave outline into convex parts. */
#ifndef SHV_GEOMETRY_SHAPES_SPLIT_H
#define SHV_GEOMETRY_SHAPES_SPLIT_H

#include "geometry/shapes/contour.h"

typedef struct Split {
    uint16_t corners[3 * SHV_MAX_POLYGON_POINTS]; /* indices into the outline, part after part */
    uint16_t starts[SHV_MAX_POLYGON_POINTS + 1];  /* part i ends where part i + 1 starts */
    int count;
} Split;

/* No two edges may cross, though they may touch. An outline that passes through itself at such a
 * touch either fails here, or gives parts that overlap. */
bool shv_split(const Contour *contour, Split *split);

bool shv_split_overlaps(const Contour *contour, const Split *split);

#endif
