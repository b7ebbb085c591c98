/* The answer for two whole shapes, one or both of them concave. */
#ifndef SHV_GEOMETRY_CONCAVE_WHOLE_H
#define SHV_GEOMETRY_CONCAVE_WHOLE_H

#include "geometry/shape.h"
#include "shove/query.h"

/* Takes the answer for the two parts that overlap most, or touch, and corrects it if that does not
 * part the whole shapes. An overlap no deeper than `slack` is a touch. */
shv_distance_result shv_whole_answer(Placed a, Placed b, shv_distance_result deepest, double slack);

#endif
