/* Measures of one shape. An invalid shape measures as a point at its origin. */
#include "geometry/shape.h"

static shv_shape_kind kind_of(const shv_shape *shape) {
    return shape && shape_is_valid(shape) ? shape->kind : SHV_SHAPE_INVALID;
}

static shv_vec2 farther(shv_vec2 a, shv_vec2 b, shv_vec2 direction) {
    return vec_dot(vec_sub(b, a), direction) > 0 ? b : a;
}

static shv_vec2 sector_support(const shv_shape *sector, shv_vec2 direction) {
    const shv_vec2 *edges = sector->as.edges;
    const bool on_arc = sector_spans(sector, direction);
    const shv_vec2 corner =
        farther((shv_vec2){0, 0}, farther(edges[0], edges[1], direction), direction);
    return vec_scale(on_arc ? vec_unit(direction) : corner, sector->radius);
}

static shv_vec2 local_support(const shv_shape *shape, shv_vec2 direction) {
    switch (kind_of(shape)) {
    case SHV_SHAPE_BOX:
        return (shv_vec2){direction.x < 0 ? -shape->as.half_size.x : shape->as.half_size.x,
                          direction.y < 0 ? -shape->as.half_size.y : shape->as.half_size.y};
    case SHV_SHAPE_POLYGON:
        return polygon_farthest(shape->as.polygon, direction);
    case SHV_SHAPE_CIRCLE:
        return vec_scale(vec_unit(direction), shape->radius);
    case SHV_SHAPE_CAPSULE:
        return vec_add_scaled(farther(shape->as.ends[0], shape->as.ends[1], direction),
                              vec_unit(direction), shape->radius);
    case SHV_SHAPE_SECTOR:
        return sector_support(shape, direction);
    default:
        return (shv_vec2){0, 0};
    }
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

shv_vec2 shv_shape_support(const shv_shape *shape, shv_pose pose, shv_vec2 direction) {
    return pose_apply(pose, local_support(shape, usable(vec_unrotate(direction, pose.axis))));
}

shv_rect shv_shape_bounds(const shv_shape *shape, shv_pose pose) {
    if (kind_of(shape) == SHV_SHAPE_BOX) {
        const shv_vec2 half = shape->as.half_size;
        const shv_vec2 reach = {half.x * fabs(pose.axis.x) + half.y * fabs(pose.axis.y),
                                half.x * fabs(pose.axis.y) + half.y * fabs(pose.axis.x)};
        return (shv_rect){vec_sub(pose.position, reach), vec_add(pose.position, reach)};
    }
    return (shv_rect){{shv_shape_support(shape, pose, (shv_vec2){-1, 0}).x,
                       shv_shape_support(shape, pose, (shv_vec2){0, -1}).y},
                      {shv_shape_support(shape, pose, (shv_vec2){1, 0}).x,
                       shv_shape_support(shape, pose, (shv_vec2){0, 1}).y}};
}

/* The angle in radians, up to a half turn, of a unit vector with y >= 0. The C library's atan2
 * differs in the last bit from one system to the next. */
static double angle_of(shv_vec2 axis) {
    enum { HALVINGS = 5, TERMS = 8 };
    for (int i = 0; i < HALVINGS; i++) {
        axis =
            vec_unit(axis.x < 0 ? (shv_vec2){axis.y, 1 - axis.x} : (shv_vec2){1 + axis.x, axis.y});
    }
    const double tangent = axis.y / axis.x;
    double series = 0;
    for (int term = TERMS; term >= 0; term--) {
        series = 1.0 / (2 * term + 1) - tangent * tangent * series;
    }
    return (1 << HALVINGS) * tangent * series;
}

/* The direction down a sector's middle, and the cosine and sine of half its spread. */
typedef struct Fan {
    shv_vec2 middle, half;
} Fan;

static Fan fan_of(const shv_shape *sector) {
    const shv_vec2 middle =
        sector_is_wide(sector) ? (shv_vec2){1, 0} : vec_unit(sector_middle(sector->as.edges));
    const shv_vec2 half = vec_unrotate(sector->as.edges[1], middle);
    return (Fan){middle, {half.x, fabs(half.y)}};
}

static shv_vec2 sector_centroid(const shv_shape *sector) {
    const Fan fan = fan_of(sector);
    const double angle = angle_of(fan.half);
    if (angle == 0) {
        return vec_scale(fan.middle, sector->radius / 2); /* a segment */
    }
    return vec_scale(fan.middle, 2 * sector->radius * fan.half.y / (3 * angle));
}

/* A sector lies narrowest on a straight edge, or if it is wide, on the mouth of its notch. */
static double sector_width(const shv_shape *sector) {
    const shv_vec2 half = fan_of(sector).half;
    if (half.x < 0) {
        return sector->radius * (1 - half.x);
    }
    return sector->radius * (half.y < half.x ? 2 * half.x * half.y : 1);
}

shv_vec2 shv_shape_centroid(const shv_shape *shape) {
    switch (kind_of(shape)) {
    case SHV_SHAPE_POLYGON:
        return shape->as.polygon->centroid;
    case SHV_SHAPE_CAPSULE:
        return vec_scale(vec_add(shape->as.ends[0], shape->as.ends[1]), 0.5);
    case SHV_SHAPE_SECTOR:
        return sector_centroid(shape);
    default:
        return (shv_vec2){0, 0};
    }
}

double shv_shape_width(const shv_shape *shape) {
    switch (kind_of(shape)) {
    case SHV_SHAPE_BOX:
        return 2 * lesser(shape->as.half_size.x, shape->as.half_size.y);
    case SHV_SHAPE_POLYGON:
        return shape->as.polygon->width;
    case SHV_SHAPE_CIRCLE:
    case SHV_SHAPE_CAPSULE:
        return 2 * shape->radius;
    case SHV_SHAPE_SECTOR:
        return sector_width(shape);
    default:
        return 0;
    }
}
