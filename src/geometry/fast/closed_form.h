/* Whole answers without a search, for the pairs where that is faster: centre to centre, the nearest
 * point of a stick, the fan of a sector, and separating axes. */
#ifndef SHV_GEOMETRY_FAST_CLOSED_FORM_H
#define SHV_GEOMETRY_FAST_CLOSED_FORM_H

#include "geometry/difference.h"

/* Returns false if the pair has no closed form that beats GJK, or if that cannot be sure. */
bool shv_closed_form(const Difference *difference, Question question, Separation *separation);

#endif
