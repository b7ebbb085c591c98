/* Cuts a concave outline into convex parts. */
#ifndef SHV_GEOMETRY_SPLIT_H
#define SHV_GEOMETRY_SPLIT_H

#include "geometry/outline.h"

typedef struct Split {
    uint16_t corners[3 * SHV_MAX_POLYGON_POINTS]; /* indices into the outline, part after part */
    uint16_t starts[SHV_MAX_POLYGON_POINTS + 1];  /* part i ends where part i + 1 starts */
    int count;
} Split;

/* No two edges may cross, though they may touch. An outline that passes through itself at such a
 * touch either fails here, or gives parts that overlap. */
bool shv_split(const Outline *outline, Split *split);

bool shv_split_overlaps(const Outline *outline, const Split *split);

#endif
