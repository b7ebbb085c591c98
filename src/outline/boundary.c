#include "outline/boundary.h"

#include "base/vector.h"

/* Neither of a curve's two arcs takes less of the turn than this, so that no radius is infinite. */
static const double LEAST_SHARE = 1e-3;

Bend bend_arc(shv_vec2 centre, double radius, double start, double sweep) {
    return (Bend){.centre = centre, .radius = radius, .start = start, .sweep = sweep};
}

/* The arcs meet where they run parallel to the chord, which keeps both radii positive. The law of
 * sines then gives each arc's own chord. */
void bends_along_curve(Bend arcs[2], shv_vec2 from, shv_vec2 to, double start, double sweep) {
    const shv_vec2 chord = vector_sub(to, from);
    const shv_vec2 normal = vector_at_angle(start);
    const double first = clamp(atan2(-vector_dot(normal, chord), vector_cross(normal, chord)),
                               LEAST_SHARE * sweep, (1 - LEAST_SHARE) * sweep);
    const double mean = vector_length(chord) / (2 * sin(sweep / 2));
    const double ratio = sin((sweep - first) / 2) / sin(first / 2);
    arcs[0] =
        bend_arc(vector_sub(from, vector_scale(normal, mean * ratio)), mean * ratio, start, first);
    arcs[1] = bend_arc(vector_sub(to, vector_scale(vector_at_angle(start + sweep), mean / ratio)),
                       mean / ratio, start + first, sweep - first);
}

int bends_in_loop(const Bend *bends, int count) {
    int length = 1;
    while (length < count && !bends[length].begins_loop) {
        length++;
    }
    return length < count ? length : count;
}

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
