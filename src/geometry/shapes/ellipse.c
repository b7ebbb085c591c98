/* An ellipse is a circle that has been stretched along its own axes. */
#include "geometry/shapes/kind.h"

static inline int ellipse_part_count(const shv_shape *ellipse) {
    return is_size(ellipse->as.half_size.x) && is_size(ellipse->as.half_size.y) &&
           is_size(ellipse->radius);
}

/* Stretch the direction, take the circle's point for it, and stretch that. */
static shv_vec2 point_of_ellipse(const void *half_size, shv_vec2 direction) {
    const shv_vec2 half = *(const shv_vec2 *)half_size;
    const shv_vec2 stretched = {half.x * direction.x, half.y * direction.y};
    const shv_vec2 on_circle =
        vec_span(stretched) > SMALLEST_LENGTH ? vec_unit(stretched) : (shv_vec2){0, 0};
    return (shv_vec2){half.x * on_circle.x, half.y * on_circle.y};
}

/* A round or a flat one has corners for a core, which is quicker. */
static inline void ellipse_core(const shv_shape *ellipse, Core *core) {
    const shv_vec2 half = ellipse->as.half_size;
    const double least = lesser(half.x, half.y);
    if (half.x != half.y && least > SMALLEST_LENGTH) {
        core_set_curve(core, point_of_ellipse, NULL);
        core->is_ellipse = true;
        core->half_size = half;
        core_set_size(core, (shv_vec2){0, 0}, greater(half.x, half.y), ellipse->radius);
        return;
    }
    core->half_size = (shv_vec2){half.x - least, half.y - least};
    const shv_vec2 end = vec_rotate(core->half_size, core->axis);
    core_set_symmetric(core, end, end, vec_span(core->half_size) > SMALLEST_LENGTH ? 2 : 1);
    core_set_size(core, (shv_vec2){0, 0}, vec_span(core->half_size), least + ellipse->radius);
}

static shv_vec2 ellipse_support(const shv_shape *ellipse, shv_vec2 direction) {
    return with_rounding_of(ellipse, point_of_ellipse(&ellipse->as.half_size, vec_unit(direction)),
                            direction);
}

static double ellipse_width(const shv_shape *ellipse) {
    return 2 * (lesser(ellipse->as.half_size.x, ellipse->as.half_size.y) + ellipse->radius);
}

static double ellipse_reach(const shv_shape *ellipse) {
    return greater(ellipse->as.half_size.x, ellipse->as.half_size.y) + ellipse->radius;
}

const ShapeKind shv_ellipse_kind = {.part_count = ellipse_part_count,
                                    .core = ellipse_core,
                                    .support = ellipse_support,
                                    .width = ellipse_width,
                                    .reach = ellipse_reach,
                                    .vector_count = 1};

shv_shape shv_ellipse(double width, double height) {
    shv_shape ellipse = shv_box(width, height);
    ellipse.kind = ellipse.kind == SHV_SHAPE_BOX ? SHV_SHAPE_ELLIPSE : SHV_SHAPE_INVALID;
    return ellipse;
}
