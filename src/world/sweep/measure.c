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

/* The ends of the face, or the corner, that looks along a normal, as measured along another way. */
typedef struct Frontage {
    double low, high, height;
} Frontage;

static Frontage frontage_of(const PlacedPart *part, shv_vec2 normal, shv_vec2 along) {
    if (part->shape.kind == SHV_SHAPE_CIRCLE) {
        const double middle = vec_dot(part->pose.position, along);
        return (Frontage){middle, middle,
                          vec_dot(part->pose.position, normal) + part->shape.radius};
    }
    const shv_vec2 low =
        shv_shape_support(&part->shape, part->pose, vec_add_scaled(normal, along, -LEAN));
    const shv_vec2 high =
        shv_shape_support(&part->shape, part->pose, vec_add_scaled(normal, along, LEAN));
    return (Frontage){vec_dot(low, along), vec_dot(high, along),
                      greater(vec_dot(low, normal), vec_dot(high, normal))};
}

Touching shv_touching(const PlacedPart *a, const PlacedPart *b, shv_vec2 normal) {
    if (a->shape.kind == SHV_SHAPE_CIRCLE) {
        return (Touching){normal, vec_add_scaled(a->pose.position, normal, a->shape.radius)};
    }
    const shv_vec2 along = vec_perp(normal);
    const Frontage of_a = frontage_of(a, normal, along);
    const Frontage of_b = frontage_of(b, vec_neg(normal), along);
    const double middle = (greater(of_a.low, of_b.low) + lesser(of_a.high, of_b.high)) / 2;
    return (Touching){normal, vec_add_scaled(vec_scale(normal, of_a.height), along,
                                             clamp(middle, of_a.low, of_a.high))};
}
