#include "world/sweep/measure.h"

shv_contact shv_standing_contact(const Bodies *bodies, int a, int b,
                                 const shv_distance_result *found) {
    const Body *body_a = bodies_at(bodies, a);
    const Body *body_b = bodies_at(bodies, b);
    shv_contact contact = make_contact(bodies, a, body_pose(body_a), b, body_pose(body_b), found);
    const shv_shape part_a = shv_shape_part(&body_a->def.shape, found->part_a);
    const shv_shape part_b = shv_shape_part(&body_b->def.shape, found->part_b);
    contact.at_joint =
        body_a->part_count * body_b->part_count > 1 &&
        measure(&part_a, contact.pose_a, &part_b, contact.pose_b, 0).distance != found->distance;
    return contact;
}

bool shv_find_neighbours(const Bodies *bodies, Work *work, int index, double reach, Ints *found) {
    const Body *body = bodies_at(bodies, index);
    if (!bodies->grid.is_off) {
        work->lookups++;
        return shv_bodies_within(bodies, &work->memory, rect_grown(body_bounds(body), reach),
                                 found);
    }
    found->count = 0;
    for (int i = 0; i < bodies->all.count; i++) {
        const Body *other = bodies_at(bodies, i);
        if (!body_lives(other) || !bodies_meet(body, other)) {
            continue;
        }
        work->queries++;
        /* Twice the reach is well clear of rounding, and the caller looks closer. */
        if (measure_bodies(body, other).distance <= 2 * reach &&
            !ARRAY_PUSH(&work->memory, *found, i)) {
            return false;
        }
    }
    return true;
}
