/* The public functions that take a shape of any kind. */
#include "geometry/shape.h"

int shv_shape_part_count(const shv_shape *shape) { return shape ? shape_part_count(shape) : 0; }

/* NULL for an invalid shape, which measures as a point at its origin. */
static const ShapeKind *kind_if_valid(const shv_shape *shape) {
    return shv_shape_part_count(shape) > 0 ? shape_kind(shape) : NULL;
}

shv_shape shv_shape_part(const shv_shape *shape, int index) {
    const int count = shv_shape_part_count(shape);
    if (index < 0 || index >= count) {
        return (shv_shape){0};
    }
    return shape_piece(shape, index);
}

shv_shape shv_rounded(shv_shape shape, double radius) {
    if (shape_part_count(&shape) == 0 || shape.kind == SHV_SHAPE_SECTOR || !is_size(radius)) {
        return (shv_shape){0};
    }
    shape.radius += radius;
    return shape_checked(shape_kind(&shape), shape);
}

double shv_shape_least_width(const shv_shape *shape) {
    if (shape_part_count(shape) > 0 && shape_kind(shape)->least_width) {
        return shape_kind(shape)->least_width(shape);
    }
    double width = INFINITY;
    for (int i = shape_part_count(shape) - 1; i >= 0; i--) {
        const shv_shape part = shape_piece(shape, i);
        width = lesser(width, shape_kind(&part)->width(&part));
    }
    return width;
}

/* The same direction at a length that is safe to square, or +x if it points nowhere. */
static shv_vec2 usable(shv_vec2 direction) {
    const double span = vec_span(direction);
    if (span >= SMALLEST_LENGTH && span <= 1 / SMALLEST_LENGTH) {
        return direction;
    }
    return span > 0 && isfinite(span) ? (shv_vec2){direction.x / span, direction.y / span}
                                      : (shv_vec2){1, 0};
}

static inline shv_vec2 support_of(const ShapeKind *kind, const shv_shape *shape, shv_pose pose,
                                  shv_vec2 direction) {
    const shv_vec2 own_direction = usable(vec_unrotate(direction, pose.axis));
    return pose_apply(pose, kind ? kind->support(shape, own_direction) : (shv_vec2){0, 0});
}

shv_vec2 shv_shape_support(const shv_shape *shape, shv_pose pose, shv_vec2 direction) {
    return support_of(kind_if_valid(shape), shape, pose_normalised(pose), direction);
}

shv_rect shv_shape_bounds(const shv_shape *shape, shv_pose pose) {
    const ShapeKind *kind = kind_if_valid(shape);
    pose = pose_normalised(pose);
    if (kind && kind->bounds) {
        return kind->bounds(shape, pose);
    }
    return (shv_rect){{support_of(kind, shape, pose, (shv_vec2){-1, 0}).x,
                       support_of(kind, shape, pose, (shv_vec2){0, -1}).y},
                      {support_of(kind, shape, pose, (shv_vec2){1, 0}).x,
                       support_of(kind, shape, pose, (shv_vec2){0, 1}).y}};
}

shv_vec2 shv_shape_centroid(const shv_shape *shape) {
    const ShapeKind *kind = kind_if_valid(shape);
    return kind && kind->centroid ? kind->centroid(shape) : (shv_vec2){0, 0};
}

double shv_shape_width(const shv_shape *shape) {
    const ShapeKind *kind = kind_if_valid(shape);
    return kind ? kind->width(shape) : 0;
}
