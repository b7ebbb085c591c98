#include "geometry/concave/near_pieces.h"

#include "geometry/shapes/polygon.h"

#include <string.h>

static shv_vec2 half_size_of(shv_rect rect) { return vec_scale(vec_sub(rect.max, rect.min), 0.5); }

void shv_sift_parts(NearPieces *near, const shv_shape *polygon, shv_pose pose, shv_rect area,
                    shv_vec2 motion) {
    const PartTree *tree = shv_polygon_part_tree(polygon->as.polygon);
    if (tree->part_count == 0 || !(rect_extent(area) < INFINITY)) {
        return;
    }
    near->sifted_count = tree->part_count;
    memset(near->parts, 0, sizeof near->parts);

    /* From here on, all is in the polygon's frame. */
    const shv_vec2 size = half_size_of(area);
    const shv_vec2 lean = {fabs(pose.axis.x), fabs(pose.axis.y)};
    const shv_vec2 centre =
        vec_unrotate(vec_sub(vec_add(area.min, size), pose.position), pose.axis);
    const shv_vec2 way = vec_unrotate(motion, pose.axis);
    const double margin =
        polygon->radius + 1e-12 * (rect_magnitude(area) + vec_span(pose.position) + vec_span(way) +
                                   rect_magnitude(tree->boxes[1]));
    const shv_vec2 half = {vec_dot(size, lean) + margin,
                           size.x * lean.y + size.y * lean.x + margin};
    const shv_rect swept =
        rect_swept((shv_rect){vec_sub(centre, half), vec_add(centre, half)}, way);

    for (int node = 1; node > 0;) {
        const shv_rect box = tree->boxes[node];
        const shv_vec2 own = half_size_of(box);
        const bool meets = rect_meets(box, swept) &&
                           fabs(vec_cross(way, vec_sub(vec_add(box.min, own), centre))) <=
                               fabs(way.x) * (own.y + half.y) + fabs(way.y) * (own.x + half.x);
        if (meets && node < tree->first_leaf) {
            node *= 2;
            continue;
        }
        if (meets) {
            const int part = tree->parts[node - tree->first_leaf];
            near->parts[part / PARTS_A_WORD] |= (uint64_t)1 << part % PARTS_A_WORD;
        }
        while (node % 2 == 1) {
            node /= 2;
        }
        node += node > 0;
    }
}
