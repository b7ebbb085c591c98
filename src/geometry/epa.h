#ifndef SHV_GEOMETRY_EPA_H
#define SHV_GEOMETRY_EPA_H

#include "geometry/difference.h"

/* Finds how deep the cores overlap, starting from GJK's triangle. */
void shv_epa(const Difference *difference, const Simplex *triangle, Separation *separation);

#endif
