/* A custom shape is known only by the user's support function, so its measures are sampled. */
#include "geometry/shapes/kind.h"

enum { SAMPLES = 128, NARROWINGS = 64 };

static const double DEGREES_PER_SAMPLE = 360.0 / SAMPLES;

static inline int custom_part_count(const shv_shape *custom) {
    return custom->as.custom.support && is_size(custom->as.custom.reach) &&
           is_size(custom->as.custom.width) && is_size(custom->radius);
}

static inline void custom_core(const shv_shape *custom, Core *core) {
    core_set_curve(core, custom->as.custom.support, custom->as.custom.data);
    core_set_size(core, (shv_vec2){0, 0}, custom->as.custom.reach, custom->radius);
}

static shv_vec2 custom_point(const shv_shape *custom, shv_vec2 direction) {
    return point_of_curve(custom->as.custom.support, custom->as.custom.data, direction);
}

static shv_vec2 custom_support(const shv_shape *custom, shv_vec2 direction) {
    return with_rounding_of(custom, custom_point(custom, direction), direction);
}

static shv_vec2 custom_centroid(const shv_shape *custom) {
    const shv_vec2 turn = shv_pose_at(0, 0, DEGREES_PER_SAMPLE).axis;
    shv_vec2 direction = {1, 0};
    const shv_vec2 first = custom_point(custom, direction);
    shv_vec2 from = {0, 0};
    shv_vec2 moment = {0, 0};
    shv_vec2 sum = {0, 0};
    double area = 0;
    for (int i = 1; i < SAMPLES; i++) {
        direction = vec_rotate(direction, turn);
        const shv_vec2 to = vec_sub(custom_point(custom, direction), first);
        moment = vec_add_scaled(moment, vec_add(from, to), vec_cross(from, to));
        area += vec_cross(from, to);
        sum = vec_add(sum, to);
        from = to;
    }
    const bool has_area = custom->as.custom.width > 0 && area > 0;
    return has_area ? vec_add_scaled(first, moment, 1 / (3 * area))
                    : vec_add_scaled(first, sum, 1.0 / SAMPLES);
}

static double custom_width(const shv_shape *custom) {
    return custom->as.custom.width + 2 * custom->radius;
}

static double custom_reach(const shv_shape *custom) {
    return custom->as.custom.reach + custom->radius;
}

const ShapeKind shv_custom_kind = {.part_count = custom_part_count,
                                   .core = custom_core,
                                   .support = custom_support,
                                   .centroid = custom_centroid,
                                   .width = custom_width,
                                   .reach = custom_reach};

static double width_at(const shv_shape *custom, double degrees) {
    const shv_vec2 direction = shv_pose_at(0, 0, degrees).axis;
    return vec_dot(direction, vec_sub(custom_point(custom, direction),
                                      custom_point(custom, vec_neg(direction))));
}

/* Takes the narrowest sample, and then closes in on the least width near it. */
static double measure_width(const shv_shape *custom) {
    double best = 0;
    double least = INFINITY;
    for (int i = 0; i < SAMPLES / 2; i++) {
        const double width = width_at(custom, i * DEGREES_PER_SAMPLE);
        best = width < least ? i * DEGREES_PER_SAMPLE : best;
        least = lesser(width, least);
    }
    double step = DEGREES_PER_SAMPLE;
    for (int i = 0; i < NARROWINGS; i++) {
        step /= 2;
        const double before = width_at(custom, best - step);
        const double after = width_at(custom, best + step);
        best += lesser(before, after) >= least ? 0 : before < after ? -step : step;
        least = lesser(lesser(before, after), least);
    }
    return least;
}

shv_shape shv_custom(shv_support_function support, const void *data) {
    shv_shape custom = {.kind = SHV_SHAPE_CUSTOM, .as.custom = {support, data, 0, 0}};
    double farthest = 0;
    for (int i = 0; support && i < SAMPLES; i++) {
        const shv_vec2 point = support(data, shv_pose_at(0, 0, i * DEGREES_PER_SAMPLE).axis);
        if (!vec_in_range(point)) {
            return (shv_shape){0};
        }
        farthest = greater(farthest, vec_length(point));
    }
    /* No point can hide between two samples by more than this. */
    custom.as.custom.reach = farthest / shv_pose_at(0, 0, DEGREES_PER_SAMPLE / 2).axis.x;
    const double width = support ? measure_width(&custom) : 0;
    custom.as.custom.width = fabs(width) <= 1e-14 * farthest ? 0 : width;
    return shape_checked(&shv_custom_kind, custom);
}
