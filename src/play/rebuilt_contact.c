#include "play/rebuilt_contact.h"

#include "base/vector.h"

/* In widths of the body that gives way: the depth shown where neither was held back or moved. */
static const double LEAST_DEPTH = 1e-3;

shv_contact rebuilt_contact(const shv_event *hit, PressedBody a, PressedBody b) {
    const double gave =
        fmax(vector_dot(b.given_way, hit->normal), -vector_dot(a.given_way, hit->normal));
    const double width = shv_shape_width(b.shape);
    shv_contact found = {.a = hit->a,
                         .b = hit->b,
                         .vector =
                             vector_scale(hit->normal, clamp(gave, LEAST_DEPTH * width, width / 4)),
                         .point = shv_shape_support(b.shape, b.pose, vector_scale(hit->normal, -1)),
                         .pose_a = a.pose,
                         .pose_b = b.pose};
    found.pose_b.position = vector_sub(found.pose_b.position, found.vector);
    return found;
}

shv_contact rebuilt_contact_measured(shv_contact rough, const shv_shape *a, const shv_shape *b) {
    const shv_query_options by_gjk = {.method = SHV_METHOD_GJK};
    shv_contact found = rough;

    /* The two may have ended a little apart, so the gap is closed first. */
    shv_pose ended = found.pose_b;
    ended.position = vector_add(ended.position, found.vector);
    const shv_distance_result gap = shv_distance(a, found.pose_a, b, ended, NULL);
    const double sinking = gap.distance + vector_length(found.vector);
    found.pose_b.position = vector_sub(ended.position, vector_scale(gap.normal, sinking));

    const shv_shape part_a = shv_shape_part(a, gap.part_a);
    const shv_shape part_b = shv_shape_part(b, gap.part_b);
    const shv_distance_result depth =
        shv_distance(&part_a, found.pose_a, &part_b, found.pose_b, &by_gjk);
    found.vector = vector_scale(depth.normal, -depth.distance);
    found.point = depth.point_a;
    found.part_a = gap.part_a;
    found.part_b = gap.part_b;
    found.effort = depth.effort;
    return found;
}
