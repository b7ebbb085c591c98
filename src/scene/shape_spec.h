/* A shape as files write it, with the library's shape that it builds. */
#ifndef SCENE_SHAPE_SPEC_H
#define SCENE_SHAPE_SPEC_H

#include "base/problem.h"
#include "shove/shape.h"

typedef struct ShapeSpec {
    shv_shape_kind kind;
    int point_count;
    shv_vec2 *points; /* polygon, or a capsule's two ends; owned, from malloc */
    shv_vec2 size;    /* box */
    double radius;    /* circle, capsule, sector */
    double spread;    /* sector */
    shv_vec2 position;
    double angle;
    shv_shape shape; /* owned; made by shape_spec_build */
} ShapeSpec;

/* "box", "circle" and so on, as files spell them. */
const char *shape_kind_name(shv_shape_kind kind);
extern const char *const shape_kind_names[]; /* by kind, and then NULL */

/* Replaces the points with a copy of these. Call shape_spec_build afterwards. */
bool shape_spec_set_points(ShapeSpec *spec, const shv_vec2 *points, int count);

/* Checks that no size is negative, and that no number is past `limit`. */
bool shape_spec_check(const ShapeSpec *spec, double limit, const char *place, Problem *problem);

/* Makes `shape` from the other fields. After a failure `shape` is as it was. */
bool shape_spec_build(ShapeSpec *spec, const char *place, Problem *problem);

/* A deep copy, built. `to` is overwritten, not freed. False if memory runs out. */
bool shape_spec_copy(ShapeSpec *to, const ShapeSpec *from);

/* Harmless on an all-zero spec, which it leaves behind. */
void shape_spec_free(ShapeSpec *spec);

shv_pose shape_spec_pose(const ShapeSpec *spec);
shv_rect shape_spec_bounds(const ShapeSpec *spec);

/* Writes the JSON members, without the braces round them. */
void shape_spec_write(const ShapeSpec *spec, FILE *out);

#endif
