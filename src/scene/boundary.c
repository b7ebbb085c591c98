#include "scene/boundary.h"

#include "base/vector.h"

shv_vec2 bend_point(Bend bend, double share) {
    const shv_vec2 direction = vector_at_angle(bend.start + bend.sweep * share);
    return vector_add(bend.centre, vector_scale(direction, bend.radius));
}

bool bend_is_full_turn(Bend bend) { return bend.sweep >= 2 * HALF_TURN; }

void boundary_add_bend(Boundary *boundary, Bend bend) {
    boundary->bends[boundary->bend_count++] = bend;
}

void boundary_add_corner(Boundary *boundary, shv_pose pose, shv_vec2 corner) {
    boundary_add_bend(boundary, (Bend){.centre = shv_pose_apply(pose, corner)});
}

void boundary_add_normal(Boundary *boundary, shv_pose pose, shv_vec2 normal) {
    boundary->normals[boundary->normal_count++] = vector_turned(pose, normal);
}

void boundary_add_edge_normal(Boundary *boundary, shv_pose pose, shv_vec2 from, shv_vec2 to) {
    boundary_add_normal(boundary, pose, vector_perp(vector_sub(from, to)));
}

void boundary_add_polygon(Boundary *boundary, shv_pose pose, const shv_vec2 *points, int count) {
    for (int i = 0; i < count; i++) {
        boundary_add_corner(boundary, pose, points[i]);
        boundary_add_edge_normal(boundary, pose, points[i], points[(i + 1) % count]);
    }
}
