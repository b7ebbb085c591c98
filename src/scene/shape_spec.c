#include "scene/shape_spec.h"

#include "base/vector.h"

#include <stdlib.h>
#include <string.h>

ShapeSpec shape_spec_from_pattern(shv_shape_kind kind, const ShapePattern *pattern, double size,
                                  shv_vec2 *points) {
    for (int i = 0; i < pattern->point_count; i++) {
        points[i] = vector_scale(pattern->points[i], size);
    }
    return (ShapeSpec){.kind = kind,
                       .point_count = pattern->point_count,
                       .points = points,
                       .size = vector_scale(pattern->size, size),
                       .radius = pattern->radius * size,
                       .spread = pattern->spread};
}

bool shape_spec_set_points(ShapeSpec *spec, const shv_vec2 *points, int count) {
    shv_vec2 *copy = NULL;
    if (count > 0) {
        copy = malloc((size_t)count * sizeof *copy);
        if (!copy) {
            return false;
        }
        memcpy(copy, points, (size_t)count * sizeof *copy);
    }
    free(spec->points);
    spec->points = copy;
    spec->point_count = count;
    return true;
}

void shape_spec_free(ShapeSpec *spec) {
    shv_shape_destroy(&spec->shape);
    free(spec->points);
    *spec = (ShapeSpec){0};
}

shv_pose shape_spec_pose(const ShapeSpec *spec) {
    return shv_pose_at(spec->position.x, spec->position.y, spec->angle);
}

shv_rect shape_spec_bounds(const ShapeSpec *spec) {
    return shv_shape_bounds(&spec->shape, shape_spec_pose(spec));
}

bool shape_spec_equal(const ShapeSpec *a, const ShapeSpec *b) {
    bool equal = a->kind == b->kind && a->point_count == b->point_count &&
                 vector_equal(a->size, b->size) && a->radius == b->radius &&
                 a->spread == b->spread && a->rounding == b->rounding &&
                 vector_equal(a->position, b->position) && a->angle == b->angle;
    for (int i = 0; equal && i < a->point_count; i++) {
        equal = vector_equal(a->points[i], b->points[i]);
    }
    return equal;
}
