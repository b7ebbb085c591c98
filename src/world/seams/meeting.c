#include "world/seams/meeting.h"

bool shv_is_above(const Body *shelf, const shv_shape *shape, shv_pose pose) {
    const shv_vec2 down = vec_perp(shelf->axis);
    const shv_pose own = {{0, 0}, shelf->axis};
    pose.position = vec_sub(pose.position, shelf->def.position);
    const shv_vec2 top = shv_shape_support(&shelf->def.shape, own, vec_neg(down));
    const double depth = vec_dot(down, vec_sub(shv_shape_support(shape, pose, down), top));
    const double size = rect_extent(shv_shape_bounds(shape, pose));
    return depth <= flush_against(shelf, size, tolerance_for(size, body_magnitude(shelf)));
}
