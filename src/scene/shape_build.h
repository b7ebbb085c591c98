/* Checks a ShapeSpec by its kind's fields, and builds the library's shape from it. */
#ifndef SCENE_SHAPE_BUILD_H
#define SCENE_SHAPE_BUILD_H

#include "base/problem.h"
#include "scene/shape_spec.h"

/* Checks that the kind is known, that no size is negative, and that no number is past `limit`. */
bool shape_spec_check(const ShapeSpec *spec, double limit, const char *place, Problem *problem);

/* Makes `shape` from the other fields. After a failure `shape` is as it was. */
bool shape_spec_build(ShapeSpec *spec, const char *place, Problem *problem);

/* A deep copy, built. `to` is overwritten, not freed. False if memory runs out. */
bool shape_spec_copy(ShapeSpec *to, const ShapeSpec *from);

#endif
