/* The shapes that need no memory, and the convex parts of any shape. */
#include "geometry/shape.h"

static shv_shape checked(shv_shape shape) {
    return shape_is_valid(&shape) ? shape : (shv_shape){0};
}

shv_shape shv_circle(double radius) {
    return checked((shv_shape){.kind = SHV_SHAPE_CIRCLE, .radius = radius});
}

shv_shape shv_capsule(shv_vec2 from, shv_vec2 to, double radius) {
    return checked((shv_shape){.kind = SHV_SHAPE_CAPSULE, .radius = radius, .as.ends = {from, to}});
}

shv_shape shv_box(double width, double height) {
    if (!is_size(width) || !is_size(height)) {
        return (shv_shape){0};
    }
    return (shv_shape){.kind = SHV_SHAPE_BOX, .as.half_size = {width / 2, height / 2}};
}

shv_shape shv_sector(double radius, double spread) {
    if (!(spread >= 0 && spread <= 360)) {
        return (shv_shape){0};
    }
    const shv_vec2 edge = shv_pose_at(0, 0, spread / 2).axis;
    return checked((shv_shape){
        .kind = SHV_SHAPE_SECTOR, .radius = radius, .as.edges = {{edge.x, -edge.y}, edge}});
}

int shv_shape_part_count(const shv_shape *shape) {
    return shape && shape_is_valid(shape) ? shape_part_count(shape) : 0;
}

shv_shape shv_shape_part(const shv_shape *shape, int index) {
    const int count = shv_shape_part_count(shape);
    if (index < 0 || index >= count) {
        return (shv_shape){0};
    }
    shv_shape part = *shape;
    if (shape->kind == SHV_SHAPE_POLYGON) {
        part.as.polygon = &shape->as.polygon->parts[index];
    } else if (count == 2) {
        part.as.edges[1 - index] = (shv_vec2){1, 0}; /* a wide sector is cut down its middle */
    }
    return part;
}
