#include "geometry/difference.h"

void shv_difference_init(Difference *difference, Placed a, Placed b) {
    const shv_vec2 axis = a.pose->axis;
    const Core *core_a = &difference->a;
    const Core *core_b = &difference->b;
    shape_core(a.shape, (shv_vec2){1, 0}, &difference->a);
    shape_core(b.shape, vec_unrotate(b.pose->axis, axis), &difference->b);
    const shv_vec2 between = vec_unrotate(vec_sub(b.pose->position, a.pose->position), axis);
    difference->offset =
        vec_add(between, vec_sub(vec_rotate(core_b->centre, core_b->axis), core_a->centre));
    /* Sixteen units in the last place of the largest coordinate that the search can meet. */
    const double size = (core_a->extent + core_a->radius) + (core_b->extent + core_b->radius);
    difference->tolerance = 0x1p-48 * (size + vec_span(difference->offset)) + SMALLEST_LENGTH;
    difference->frame = (shv_pose){pose_apply(*a.pose, core_a->centre), axis};
    difference->trace = NULL;
}

/* The point of A that a vertex came from. */
static shv_vec2 source_on_a(const Difference *difference, SupportPoint vertex) {
    if (vertex.corner_a != ON_ARC) {
        return core_corner(&difference->a, vertex.corner_a);
    }
    const shv_vec2 from_b = vec_add(vertex.point, difference->offset);
    if (vertex.corner_b != ON_ARC) {
        return vec_add(from_b, core_corner(&difference->b, vertex.corner_b));
    }
    const double radii = difference->a.arc_radius + difference->b.arc_radius;
    return radii > 0 ? vec_scale(from_b, difference->a.arc_radius / radii) : from_b;
}

shv_vec2 shv_difference_witness(const Difference *difference, const Separation *separation) {
    const SupportPoint from = separation->from;
    const SupportPoint to = separation->to;
    if (from.corner_a == AT_WITNESS) {
        return from.point;
    }
    if (from.corner_a == AT_NORMAL) {
        return vec_scale(separation->normal, difference->a.arc_radius);
    }
    if (from.corner_b == AT_NORMAL) {
        return vec_add_scaled(difference->offset, separation->normal,
                              -difference->b.arc_radius - separation->distance);
    }
    /* The origin's place along the difference's edge is also the place along the shape's. */
    const double share = segment_share(from.point, vec_sub(to.point, from.point), (shv_vec2){0, 0});
    const shv_vec2 start = source_on_a(difference, from);
    return vec_add_scaled(start, vec_sub(source_on_a(difference, to), start), share);
}
