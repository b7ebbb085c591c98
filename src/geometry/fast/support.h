/* The support function of ../support.h, with all of a small shape's corners tried at once, and a
 * large polygon's looked up in a table. Of corners that tie, it may give another. */
#ifndef SHV_GEOMETRY_FAST_SUPPORT_H
#define SHV_GEOMETRY_FAST_SUPPORT_H

#include "geometry/support.h"

/* curve_support, kept out of line so that the polygons' loops stay small. */
CorePoint shv_curve_support(const Core *core, shv_vec2 direction);

ALWAYS_INLINE CorePoint fast_support(const Core *core, shv_vec2 direction) {
    int corner = 0;
    if (core->form == CORE_LANES) {
        corner = lanes_farthest(core->corners, LANES, direction);
    } else if (core->form == CORE_TABLE) {
        corner = hull_look_up(core->hull, vec_unrotate(direction, core->axis));
    } else if (core->form == CORE_CURVE) {
        return shv_curve_support(core, direction);
    } else if (support_is_on_arc(core, direction)) {
        return arc_support(core, direction);
    } else {
        corner = lanes_farthest(core->corners, HALF_LANES, direction);
    }
    return (CorePoint){core_corner(core, corner), corner};
}

#endif
