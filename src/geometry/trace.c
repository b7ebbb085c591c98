#include "geometry/trace.h"

static shv_vec2 nearest_to_origin(const Simplex *simplex) {
    if (simplex->count == 3) {
        return (shv_vec2){0, 0};
    }
    const shv_vec2 from = simplex->vertices[0].point;
    const shv_vec2 along = vec_sub(simplex->vertices[simplex->count - 1].point, from);
    return vec_add_scaled(from, along, segment_share(from, along, (shv_vec2){0, 0}));
}

/* The next step of the trace, or NULL if the buffer is full. */
static shv_step *next_step(shv_trace *trace) {
    const int index = trace->count++;
    return index < trace->capacity ? &trace->steps[index] : NULL;
}

static shv_vec2 along_world_axes(const Difference *difference, shv_vec2 vector) {
    return vec_without_negative_zero(vec_rotate(vector, difference->frame.axis));
}

void shv_trace_round(const Difference *difference, shv_step_kind kind, shv_vec2 direction,
                     const Simplex *simplex, shv_stop stop) {
    shv_step *step = next_step(difference->trace);
    if (!step) {
        return;
    }
    const shv_vec2 unit = vec_unit(direction);
    const shv_vec2 point = difference_support(difference, direction).point;
    const shv_vec2 on_a = fast_support(&difference->a, direction).point;
    const shv_vec2 nearest = nearest_to_origin(simplex);
    /* The gap along any one direction is a lower bound, and the simplex gives the upper one. */
    const double gap = -vec_dot(point, unit);
    const double lower = step == difference->trace->steps ? gap : greater(gap, step[-1].lower);
    const double upper = kind == SHV_STEP_EPA ? -vec_length(nearest) : vec_length(nearest);
    *step = (shv_step){.kind = kind,
                       .stop = stop,
                       .direction = along_world_axes(difference, unit),
                       .support_a = pose_apply(difference->frame, on_a),
                       .support_b = pose_apply(difference->frame, vec_sub(on_a, point)),
                       .point = along_world_axes(difference, point),
                       .simplex_count = simplex->count,
                       .nearest = along_world_axes(difference, nearest),
                       .lower = lower + 0.0,
                       .upper = greater(upper, lower) + 0.0};
    for (int i = 0; i < simplex->count; i++) {
        step->simplex[i] = along_world_axes(difference, simplex->vertices[i].point);
    }
}

void shv_trace_finish(const Difference *difference, shv_step_kind kind,
                      const Separation *separation) {
    shv_step *step = next_step(difference->trace);
    if (!step) {
        return;
    }
    const bool with_radii = kind == SHV_STEP_RADII;
    const double distance =
        with_radii ? shapes_distance(difference, separation) : separation->distance;
    const shv_vec2 on_a = vec_add_scaled(shv_difference_witness(difference, separation),
                                         separation->normal, with_radii ? difference->a.radius : 0);
    const shv_vec2 point = along_world_axes(difference, vec_scale(separation->normal, -distance));
    *step = (shv_step){.kind = kind,
                       .stop = separation->effort.stop,
                       .direction = along_world_axes(difference, separation->normal),
                       .support_a = pose_apply(difference->frame, on_a),
                       .support_b = pose_apply(difference->frame,
                                               vec_add_scaled(on_a, separation->normal, distance)),
                       .point = point,
                       .simplex = {point},
                       .simplex_count = 1,
                       .nearest = point,
                       .lower = distance,
                       .upper = distance};
}
