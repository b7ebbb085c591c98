/* Whole answers without a search, for the pairs where that is faster: centre to centre, the nearest
 * point of a stick, the fan of a sector, and separating axes. */
#ifndef SHV_GEOMETRY_FAST_CLOSED_FORM_H
#define SHV_GEOMETRY_FAST_CLOSED_FORM_H

#include "geometry/difference.h"

/* Returns false if the pair has no closed form that beats GJK, or if that cannot be sure. */
bool shv_closed_form(const Difference *difference, Question question, Separation *separation);

/* Where edges are in line, as those of flush boxes are, the best face need not be the one that the
 * shapes meet on. This parts them by the separation's depth, and has GJK find where they touch. */
void shv_find_flush_contact(const Difference *difference, Separation *separation);

#endif
