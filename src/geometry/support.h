/* The support function: a shape's farthest point along a direction. It is all that GJK and EPA ever
 * ask of a shape. The direction may have any length but zero.
 *
 * This is its plain form. fast/support.h finds the same point without trying the corners one by
 * one.
 */
#ifndef SHV_GEOMETRY_SUPPORT_H
#define SHV_GEOMETRY_SUPPORT_H

#include "geometry/core.h"

/* An arc bulges past every corner, for each direction that points at it. */
static inline bool support_is_on_arc(const Core *core, shv_vec2 direction) {
    return core->form == CORE_SECTOR && fan_holds(core->edges, direction);
}

static inline CorePoint arc_support(const Core *core, shv_vec2 direction) {
    return (CorePoint){vec_scale(vec_unit(direction), core->arc_radius), ON_ARC};
}

static inline CorePoint curve_support(const Core *core, shv_vec2 direction) {
    /* An ellipse's function is given its size, wherever the core has been copied to. */
    const void *data = core->is_ellipse ? &core->half_size : core->data;
    const shv_vec2 point = point_of_curve(core->support, data, vec_unrotate(direction, core->axis));
    return (CorePoint){vec_rotate(point, core->axis), ON_CURVE};
}

static inline CorePoint plain_support(const Core *core, shv_vec2 direction) {
    if (core->form == CORE_CURVE) {
        return curve_support(core, direction);
    }
    if (support_is_on_arc(core, direction)) {
        return arc_support(core, direction);
    }
    CorePoint farthest = {core_corner(core, 0), 0};
    for (int i = 1; i < core->count; i++) {
        const shv_vec2 corner = core_corner(core, i);
        if (vec_dot(corner, direction) > vec_dot(farthest.point, direction)) {
            farthest = (CorePoint){corner, i};
        }
    }
    return farthest;
}

#endif
