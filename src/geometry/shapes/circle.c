/* A circle is a point, grown by a radius. */
#include "geometry/shapes/kind.h"

static inline int circle_part_count(const shv_shape *circle) { return is_size(circle->radius); }

static inline void circle_core(const shv_shape *circle, Core *core) {
    const shv_vec2 centre = {0, 0};
    core_set_symmetric(core, centre, centre, 1);
    core_set_size(core, centre, 0, circle->radius);
}

static shv_vec2 circle_support(const shv_shape *circle, shv_vec2 direction) {
    return vec_scale(vec_unit(direction), circle->radius);
}

static double circle_width(const shv_shape *circle) { return 2 * circle->radius; }

static double circle_reach(const shv_shape *circle) { return circle->radius; }

const ShapeKind shv_circle_kind = {.part_count = circle_part_count,
                                   .core = circle_core,
                                   .support = circle_support,
                                   .width = circle_width,
                                   .reach = circle_reach};

shv_shape shv_circle(double radius) {
    return shape_checked(&shv_circle_kind, (shv_shape){.kind = SHV_SHAPE_CIRCLE, .radius = radius});
}
