/* Builds two shapes from the bytes, asks every question of them, and checks that the answers
 * agree with each other. */
#include "shove/shove.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Bytes {
    const uint8_t *at, *end;
} Bytes;

static int next_byte(Bytes *bytes) { return bytes->at < bytes->end ? *bytes->at++ : 0; }

/* Mostly small whole numbers, which touch and line up. Some are a hair off, and some any bits. */
static double next_number(Bytes *bytes) {
    const int lead = next_byte(bytes);
    const double whole = lead % 16 - 4;
    if (lead < 192) {
        return whole;
    }
    if (lead < 240) {
        return whole + ldexp(lead < 224 ? 1 : -1, -next_byte(bytes) % 64);
    }
    uint8_t bits[sizeof(double)];
    for (size_t i = 0; i < sizeof bits; i++) {
        bits[i] = (uint8_t)next_byte(bytes);
    }
    double number = 0;
    memcpy(&number, bits, sizeof number);
    return number;
}

static shv_vec2 next_point(Bytes *bytes) {
    const double x = next_number(bytes);
    return (shv_vec2){x, next_number(bytes)};
}

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

static shv_shape next_polygon(Bytes *bytes) {
    shv_vec2 points[UINT8_MAX];
    const int count = next_byte(bytes);
    for (int i = 0; i < count; i++) {
        points[i] = next_point(bytes);
    }
    const shv_polygon_result result = shv_polygon_create(points, count, NULL);
    require((result.status == SHV_OK) == (shv_shape_part_count(&result.shape) > 0));
    require(result.status != SHV_SELF_CROSSING ||
            (result.crossing[0] < result.crossing[1] && result.crossing[1] < count));
    return result.shape;
}

static shv_shape next_plain_shape(Bytes *bytes) {
    const int kind = next_byte(bytes) % 8;
    if (kind > 5) {
        return next_polygon(bytes);
    }
    const shv_vec2 sizes = next_point(bytes);
    switch (kind) {
    case 0:
        return shv_circle(sizes.x);
    case 1:
        return shv_box(sizes.x, sizes.y);
    case 2:
        return shv_sector(sizes.x, 45 * sizes.y);
    case 3:
    case 4:
        return shv_ellipse(sizes.x, sizes.y);
    default: {
        const shv_vec2 to = next_point(bytes);
        return shv_capsule(sizes, to, next_number(bytes));
    }
    }
}

static shv_vec2 support_of_shape(const void *shape, shv_vec2 direction) {
    return shv_shape_support(shape, (shv_pose){{0, 0}, {1, 0}}, direction);
}

/* A plain shape as it is, rounded, or behind a support function. */
static shv_shape next_guise(Bytes *bytes, const shv_shape *plain) {
    switch (next_byte(bytes) % 4) {
    case 1:
        return shv_rounded(*plain, next_number(bytes));
    case 2:
        return shv_custom(support_of_shape, plain);
    default:
        return *plain;
    }
}

static shv_pose next_pose(Bytes *bytes) {
    const shv_vec2 position = next_point(bytes);
    return shv_pose_at(position.x, position.y, 15 * next_number(bytes));
}

/* How far the shape reaches from the world's origin, which is what rounding goes by. */
static double magnitude_of(const shv_shape *shape, shv_pose pose) {
    const shv_rect box = shv_shape_bounds(shape, (shv_pose){{0, 0}, pose.axis});
    return hypot(box.min.x, box.min.y) + hypot(box.max.x, box.max.y) +
           hypot(pose.position.x, pose.position.y);
}

static void check_parted(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b,
                         double slack) {
    for (int i = 0; i < shv_shape_part_count(a); i++) {
        for (int j = 0; j < shv_shape_part_count(b); j++) {
            const shv_shape part_a = shv_shape_part(a, i);
            const shv_shape part_b = shv_shape_part(b, j);
            require(shv_distance(&part_a, pose_a, &part_b, pose_b, NULL).distance >= -slack);
        }
    }
}

static void check_answer(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b,
                         shv_distance_result result, double slack) {
    const shv_shape part_a = shv_shape_part(a, result.part_a);
    const shv_shape part_b = shv_shape_part(b, result.part_b);
    const shv_vec2 normal = result.normal;
    const shv_vec2 from = shv_shape_support(&part_a, pose_a, normal);
    const shv_vec2 to = shv_shape_support(&part_b, pose_b, (shv_vec2){-normal.x, -normal.y});
    require(result.status == SHV_OK && fabs(hypot(normal.x, normal.y) - 1) < 1e-9);
    if (!result.hit || shv_shape_part_count(a) + shv_shape_part_count(b) == 2) {
        require(fabs((to.x - from.x) * normal.x + (to.y - from.y) * normal.y - result.distance) <=
                slack);
    } else {
        /* No line need part concave shapes, but their vector must. */
        pose_b.position.x -= normal.x * result.distance;
        pose_b.position.y -= normal.y * result.distance;
        check_parted(a, pose_a, b, pose_b, slack);
    }
    require(isfinite(result.point_a.x + result.point_a.y + result.point_b.x + result.point_b.y));
}

static void check_pair(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b,
                       shv_vec2 motion) {
    shv_step steps[8];
    const shv_query_options by_gjk = {SHV_METHOD_GJK, &(shv_trace){steps, 8, 0}};
    const shv_distance_result slow = shv_distance(a, pose_a, b, pose_b, &by_gjk);
    if (slow.status == SHV_INVALID_ARGUMENT || slow.status == SHV_INVALID_SHAPE) {
        return;
    }
    const shv_distance_result fast = shv_distance(a, pose_a, b, pose_b, NULL);
    const double slack = 1e-11 * (magnitude_of(a, pose_a) + magnitude_of(b, pose_b)) + 1e-50;
    check_answer(a, pose_a, b, pose_b, slow, slack);
    check_answer(a, pose_a, b, pose_b, fast, slack);
    require(fabs(slow.distance - fast.distance) <= slack || !slow.exact || !fast.exact);
    require(shv_overlap(a, pose_a, b, pose_b, &by_gjk).hit == slow.hit);
    require(shv_penetration(a, pose_a, b, pose_b, NULL).hit == fast.hit);

    const shv_vec2 centroid = shv_shape_centroid(a);
    require(isfinite(centroid.x + centroid.y) && shv_shape_width(a) >= 0);
    const shv_cast_result cast = shv_cast(a, pose_a, motion, b, pose_b);
    require(cast.status == SHV_INVALID_ARGUMENT ||
            (cast.status == SHV_OK && cast.time >= 0 && cast.time <= 1 && (cast.hit || !fast.hit)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes bytes = {data, data + size};
    const shv_pose pose_a = next_pose(&bytes);
    const shv_pose pose_b = next_pose(&bytes);
    const shv_vec2 motion = next_point(&bytes);
    shv_shape plain_a = next_plain_shape(&bytes);
    const shv_shape a = next_guise(&bytes, &plain_a);
    shv_shape plain_b = next_plain_shape(&bytes);
    const shv_shape b = next_guise(&bytes, &plain_b);
    check_pair(&a, pose_a, &b, pose_b, motion);
    shv_shape_destroy(&plain_a);
    shv_shape_destroy(&plain_b);
    return 0;
}
