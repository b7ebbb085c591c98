/* A box is a rectangle about its centre, which may be rounded. */
#include "geometry/shapes/kind.h"

static inline int box_part_count(const shv_shape *box) {
    return is_size(box->as.half_size.x) && is_size(box->as.half_size.y) && is_size(box->radius);
}

static inline void box_core(const shv_shape *box, Core *core) {
    const shv_vec2 half = box->as.half_size;
    core->half_size = half;
    core_set_symmetric(core, vec_rotate(half, core->axis),
                       vec_rotate((shv_vec2){half.x, -half.y}, core->axis), 4);
    core_set_size(core, (shv_vec2){0, 0}, vec_span(half), box->radius);
}

static shv_vec2 box_support(const shv_shape *box, shv_vec2 direction) {
    const shv_vec2 half = box->as.half_size;
    const shv_vec2 corner = {direction.x < 0 ? -half.x : half.x,
                             direction.y < 0 ? -half.y : half.y};
    return with_rounding_of(box, corner, direction);
}

static shv_rect box_bounds(const shv_shape *box, shv_pose pose) {
    const shv_vec2 half = box->as.half_size;
    const shv_vec2 reach = {half.x * fabs(pose.axis.x) + half.y * fabs(pose.axis.y) + box->radius,
                            half.x * fabs(pose.axis.y) + half.y * fabs(pose.axis.x) + box->radius};
    return (shv_rect){vec_sub(pose.position, reach), vec_add(pose.position, reach)};
}

static double box_width(const shv_shape *box) {
    return 2 * (lesser(box->as.half_size.x, box->as.half_size.y) + box->radius);
}

static double box_reach(const shv_shape *box) {
    return vec_length(box->as.half_size) + box->radius;
}

const ShapeKind shv_box_kind = {.part_count = box_part_count,
                                .core = box_core,
                                .support = box_support,
                                .bounds = box_bounds,
                                .width = box_width,
                                .reach = box_reach,
                                .vector_count = 1};

shv_shape shv_box(double width, double height) {
    if (!is_size(width) || !is_size(height)) {
        return (shv_shape){0};
    }
    return (shv_shape){.kind = SHV_SHAPE_BOX, .as.half_size = {width / 2, height / 2}};
}
