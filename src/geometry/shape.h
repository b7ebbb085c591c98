/* Any shape, whatever its kind, and the checks that every query starts with. */
#ifndef SHV_GEOMETRY_SHAPE_H
#define SHV_GEOMETRY_SHAPE_H

#include "geometry/shapes/kind.h"

/* By shv_shape_kind. */
extern const ShapeKind *const shv_shape_kinds[];
extern const unsigned shv_shape_kind_count;

/* The shape must be valid. */
static inline const ShapeKind *shape_kind(const shv_shape *shape) {
    return shv_shape_kinds[shape->kind];
}

/* 0 for a shape that is invalid, or of no known kind. */
static inline int shape_part_count(const shv_shape *shape) {
    const bool is_known =
        shape->kind != SHV_SHAPE_INVALID && (unsigned)shape->kind < shv_shape_kind_count;
    return is_known ? shape_kind(shape)->part_count(shape) : 0;
}

/* A shape and where it stands. */
typedef struct Placed {
    const shv_shape *shape;
    const shv_pose *pose;
} Placed;

static inline bool pose_is_valid(shv_pose pose) {
    return vec_in_range(pose.position) && is_unit(pose.axis);
}

static inline shv_status placement_status(const shv_shape *shape, shv_pose pose) {
    if (!shape || !pose_is_valid(pose)) {
        return SHV_INVALID_ARGUMENT;
    }
    return shape_part_count(shape) > 0 ? SHV_OK : SHV_INVALID_SHAPE;
}

typedef struct PairCheck {
    shv_status status;
    bool is_convex; /* both shapes are */
} PairCheck;

ALWAYS_INLINE PairCheck check_pair(Placed a, Placed b) {
    const int parts_a = a.shape ? shape_part_count(a.shape) : 0;
    const int parts_b = b.shape ? shape_part_count(b.shape) : 0;
    if (parts_a > 0 && parts_b > 0 && pose_is_valid(*a.pose) && pose_is_valid(*b.pose)) {
        return (PairCheck){SHV_OK, parts_a == 1 && parts_b == 1};
    }
    const shv_status of_a = placement_status(a.shape, *a.pose);
    return (PairCheck){.status = of_a != SHV_OK ? of_a : placement_status(b.shape, *b.pose)};
}

#endif
