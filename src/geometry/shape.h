/* Any shape, whatever its kind, and the checks that every query starts with. */
#ifndef SHV_GEOMETRY_SHAPE_H
#define SHV_GEOMETRY_SHAPE_H

#include "geometry/shapes/kind.h"

/* Every kind of shape, with the table that its file in shapes/ fills in. */
#define EACH_SHAPE_KIND(DO)                                                                        \
    DO(SHV_SHAPE_POLYGON, shv_polygon_kind)                                                        \
    DO(SHV_SHAPE_BOX, shv_box_kind)                                                                \
    DO(SHV_SHAPE_CIRCLE, shv_circle_kind)                                                          \
    DO(SHV_SHAPE_CAPSULE, shv_capsule_kind)                                                        \
    DO(SHV_SHAPE_SECTOR, shv_sector_kind)

#define DECLARE_KIND(tag, table) extern const ShapeKind table;
EACH_SHAPE_KIND(DECLARE_KIND)

/* NULL for a kind that is unknown. */
static inline const ShapeKind *shape_kind(const shv_shape *shape) {
#define CASE_OF_TABLE(tag, table)                                                                  \
    case tag:                                                                                      \
        return &(table);
    switch (shape->kind) {
        EACH_SHAPE_KIND(CASE_OF_TABLE)
    default:
        return NULL;
    }
}

/* Every query calls the next two. They name each table in turn, which lets the compiler inline its
 * functions. This one gives 0 for a shape that is invalid, or of no known kind. */
ALWAYS_INLINE int shape_part_count(const shv_shape *shape) {
#define COUNT_IF(tag, table)                                                                       \
    if (shape->kind == (tag)) {                                                                    \
        return (table).part_count(shape);                                                          \
    }
    EACH_SHAPE_KIND(COUNT_IF)
    return 0;
}

/* The shape must be valid and convex. */
ALWAYS_INLINE void shape_core(const shv_shape *shape, shv_vec2 axis, Core *core) {
    core->axis = axis;
    core->corners = &core->turned;
#define CORE_IF(tag, table)                                                                        \
    if (shape->kind == (tag)) {                                                                    \
        (table).core(shape, core);                                                                 \
        return;                                                                                    \
    }
    EACH_SHAPE_KIND(CORE_IF)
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
