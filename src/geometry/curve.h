/* A curve has no last corner to find, so GJK and EPA stop when they are close, and bisection
 * finishes for them. It needs nothing but support points. */
#ifndef SHV_GEOMETRY_CURVE_H
#define SHV_GEOMETRY_CURVE_H

#include "geometry/difference.h"

/* Turns an answer's normal to the nearest one along which the gap is greatest. */
void shv_curve_refine(const Difference *difference, Separation *separation);

/* Finishes the answer of GJK or EPA. */
void shv_curve_finish(const Difference *difference, Separation *separation);

#endif
