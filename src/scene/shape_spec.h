/* A shape as files write it, with the library's shape that it builds. */
#ifndef SCENE_SHAPE_SPEC_H
#define SCENE_SHAPE_SPEC_H

#include "shove/shape.h"

/* shape_kind.h says which of the fields from `points` to `rounding` each kind uses. */
typedef struct ShapeSpec {
    shv_shape_kind kind;
    int point_count;
    shv_vec2 *points; /* owned, from malloc */
    shv_vec2 size;
    double radius;
    double spread; /* degrees */
    double rounding;
    shv_vec2 position;
    double angle;
    shv_shape shape; /* owned; made by shape_spec_build */
} ShapeSpec;

enum { MOST_PATTERN_POINTS = 8 };

/* The fields of a shape that is about 1 across, to be scaled to any size. */
typedef struct ShapePattern {
    int point_count;
    shv_vec2 points[MOST_PATTERN_POINTS];
    shv_vec2 size;
    double radius, spread;
} ShapePattern;

/* An unbuilt spec that borrows `points`, which needs room for the pattern's. */
ShapeSpec shape_spec_from_pattern(shv_shape_kind kind, const ShapePattern *pattern, double size,
                                  shv_vec2 *points);

/* Replaces the points with a copy of these. Call shape_spec_build afterwards. */
bool shape_spec_set_points(ShapeSpec *spec, const shv_vec2 *points, int count);

/* Harmless on an all-zero spec, which it leaves behind. */
void shape_spec_free(ShapeSpec *spec);

shv_pose shape_spec_pose(const ShapeSpec *spec);
shv_rect shape_spec_bounds(const ShapeSpec *spec);
bool shape_spec_equal(const ShapeSpec *a, const ShapeSpec *b);

#endif
