/* A capsule is a segment, grown by a radius. */
#include "geometry/fast/checks.h"
#include "geometry/shapes/kind.h"

static inline int capsule_part_count(const shv_shape *capsule) {
    return is_size(capsule->radius) &&
           points_in_range(capsule->as.ends[0], capsule->as.ends[1], capsule->as.ends[1]);
}

static inline void capsule_core(const shv_shape *capsule, Core *core) {
    const shv_vec2 half = vec_scale(vec_sub(capsule->as.ends[1], capsule->as.ends[0]), 0.5);
    const shv_vec2 end = vec_rotate(half, core->axis);
    core->half_size = half;
    core_set_symmetric(core, end, end, vec_span(half) > SMALLEST_LENGTH ? 2 : 1);
    core_set_size(core, vec_add(capsule->as.ends[0], half), vec_span(half), capsule->radius);
}

static shv_vec2 capsule_support(const shv_shape *capsule, shv_vec2 direction) {
    return vec_add_scaled(vec_farther(capsule->as.ends[0], capsule->as.ends[1], direction),
                          vec_unit(direction), capsule->radius);
}

static shv_vec2 capsule_centroid(const shv_shape *capsule) {
    return vec_scale(vec_add(capsule->as.ends[0], capsule->as.ends[1]), 0.5);
}

static double capsule_width(const shv_shape *capsule) { return 2 * capsule->radius; }

static double capsule_reach(const shv_shape *capsule) {
    return greatest_length(capsule->as.ends, 2) + capsule->radius;
}

const ShapeKind shv_capsule_kind = {.part_count = capsule_part_count,
                                    .core = capsule_core,
                                    .support = capsule_support,
                                    .centroid = capsule_centroid,
                                    .width = capsule_width,
                                    .reach = capsule_reach,
                                    .vector_count = 2};

shv_shape shv_capsule(shv_vec2 from, shv_vec2 to, double radius) {
    const shv_shape capsule = {.kind = SHV_SHAPE_CAPSULE, .radius = radius, .as.ends = {from, to}};
    return shape_checked(&shv_capsule_kind, capsule);
}
