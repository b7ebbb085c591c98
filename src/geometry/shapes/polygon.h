#ifndef SHV_GEOMETRY_SHAPES_POLYGON_H
#define SHV_GEOMETRY_SHAPES_POLYGON_H

#include "geometry/fast/hull.h"
#include "geometry/shapes/part_tree.h"
#include "shove/shape.h"

/* The corners and tables of a convex polygon. */
const Hull *shv_polygon_hull(const shv_polygon *polygon);

const PartTree *shv_polygon_part_tree(const shv_polygon *polygon);

/* The points from which shv_polygon_create builds this very polygon again. Its corners would not
 * do: where an outline touches itself, tidying it can turn the touch into a crossing. */
const shv_vec2 *shv_polygon_source(const shv_polygon *polygon, int *count);

#endif
