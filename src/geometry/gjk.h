#ifndef SHV_GEOMETRY_GJK_H
#define SHV_GEOMETRY_GJK_H

#include "geometry/difference.h"

/* Finds the gap between the cores, or stops early once it must be over `far_enough`. If they
 * overlap it stops with SHV_STOP_ENCLOSED, and `simplex` is a triangle round the origin. */
void shv_gjk(const Difference *difference, double far_enough, Simplex *simplex,
             Separation *separation);

#endif
