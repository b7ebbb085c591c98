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
    DO(SHV_SHAPE_SECTOR, shv_sector_kind)                                                          \
    DO(SHV_SHAPE_ELLIPSE, shv_ellipse_kind)                                                        \
    DO(SHV_SHAPE_CUSTOM, shv_custom_kind)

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

/* The next three need a valid shape. */
static inline int shape_patch_count(const shv_shape *shape) {
    const ShapeKind *kind = shape_kind(shape);
    return kind->patch_count ? kind->patch_count(shape) : 0;
}

/* A part, or with an index past the parts a patch. */
static inline shv_shape shape_piece(const shv_shape *shape, int index) {
    const ShapeKind *kind = shape_kind(shape);
    return kind->piece ? kind->piece(shape, index) : *shape;
}

/* The width of its thinnest part. */
double shv_shape_least_width(const shv_shape *shape);

/* A shape and where it stands. */
typedef struct Placed {
    const shv_shape *shape;
    const shv_pose *pose;
} Placed;

/* An axis made by cosf and sinf has a length of 1 only to a float's precision. This makes such an
 * axis exact, and leaves any other as it is. */
static inline shv_pose pose_normalised(shv_pose pose) {
    if (!is_unit(pose.axis) && fabs(vec_dot(pose.axis, pose.axis) - 1) <= 1e-5) {
        pose.axis = vec_unit(pose.axis);
    }
    return pose;
}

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

/* Checks a query's arguments, and normalises the poses. */
ALWAYS_INLINE PairCheck check_pair(const shv_shape *a, shv_pose *pose_a, const shv_shape *b,
                                   shv_pose *pose_b) {
    const int parts_a = a ? shape_part_count(a) : 0;
    const int parts_b = b ? shape_part_count(b) : 0;
    PairCheck check = {SHV_OK, parts_a == 1 && parts_b == 1};
    if (parts_a == 0 || parts_b == 0 || !pose_is_valid(*pose_a) || !pose_is_valid(*pose_b)) {
        *pose_a = pose_normalised(*pose_a);
        *pose_b = pose_normalised(*pose_b);
        check.status = placement_status(a, *pose_a);
        check.status = check.status != SHV_OK ? check.status : placement_status(b, *pose_b);
    }
    return check;
}

#endif
