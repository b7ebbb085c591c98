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
        return work_look_round(work, index, rect_grown(body_bounds(body), reach), found);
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

/* A corner of the commonest shapes before they are rounded, with no call and no square root. */
ALWAYS_INLINE shv_vec2 corner_toward(const shv_shape *shape, shv_vec2 direction) {
    return shape->kind == SHV_SHAPE_BOX ? (shv_vec2){copysign(shape->as.half_size.x, direction.x),
                                                     copysign(shape->as.half_size.y, direction.y)}
           : shape->kind == SHV_SHAPE_CAPSULE
               ? vec_farther(shape->as.ends[0], shape->as.ends[1], direction)
               : (shv_vec2){0, 0};
}

ALWAYS_INLINE Frontage frontage_of(const PlacedPart *part, shv_vec2 normal, shv_vec2 along) {
    const shv_shape *shape = &part->shape;
    const shv_vec2 own_normal = vec_unrotate(normal, part->pose.axis);
    const shv_vec2 own_along = vec_unrotate(along, part->pose.axis);
    const shv_vec2 to_low = vec_add_scaled(own_normal, own_along, -LEAN);
    const shv_vec2 to_high = vec_add_scaled(own_normal, own_along, LEAN);
    const bool is_common = shape->kind == SHV_SHAPE_BOX || shape->kind == SHV_SHAPE_CAPSULE ||
                           shape->kind == SHV_SHAPE_CIRCLE;
    const shv_vec2 low =
        is_common ? corner_toward(shape, to_low) : shape_kind(shape)->support(shape, to_low);
    const shv_vec2 high =
        is_common ? corner_toward(shape, to_high) : shape_kind(shape)->support(shape, to_high);
    const double middle = vec_dot(part->pose.position, along);
    return (Frontage){middle + vec_dot(low, own_along), middle + vec_dot(high, own_along),
                      vec_dot(part->pose.position, normal) + (is_common ? shape->radius : 0) +
                          greater(vec_dot(low, own_normal), vec_dot(high, own_normal))};
}

Touching shv_touching(const PlacedPart *a, const PlacedPart *b, shv_vec2 normal) {
    if (a->shape.kind == SHV_SHAPE_CIRCLE) {
        return touching_of_ball(a->pose.position, a->shape.radius, normal);
    }
    const shv_vec2 along = vec_perp(normal);
    const Frontage of_a = frontage_of(a, normal, along);
    const Frontage of_b = frontage_of(b, vec_neg(normal), along);
    const double middle = (greater(of_a.low, of_b.low) + lesser(of_a.high, of_b.high)) / 2;
    return (Touching){normal, vec_add_scaled(vec_scale(normal, of_a.height), along,
                                             clamp(middle, of_a.low, of_a.high))};
}
