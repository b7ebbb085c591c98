/* Ellipses, rounding and custom shapes, on cases whose answers are known by construction. */
#include "geometry/judge.h"
#include "support/oracle.h"

#include <math.h>

static const shv_pose home = {{0, 0}, {1, 0}};

static shv_vec2 support_of_shape(const void *shape, shv_vec2 direction) {
    return shv_shape_support(shape, home, direction);
}

/* The point of the ellipse 6 by 2 at a parameter, moved out along its normal there. */
static shv_vec2 off_ellipse(double parameter, double by, shv_vec2 *normal) {
    const double length = hypot(cos(parameter), 3 * sin(parameter));
    *normal = (shv_vec2){cos(parameter) / length, 3 * sin(parameter) / length};
    return (shv_vec2){3 * cos(parameter) + by * normal->x, sin(parameter) + by * normal->y};
}

/* A gap is flat at its greatest, so a search that went by it would get half of these digits. */
static void normals_and_points_have_all_their_digits(void **state) {
    (void)state;
    const shv_shape oval = shv_ellipse(6, 2);
    const shv_shape shapes[] = {oval, shv_custom(support_of_shape, &oval)};
    const shv_shape ball = shv_circle(0.5);
    const double offsets[] = {100, 1, 0.5, 0.4, 0, -0.3};
    for (int i = 0; i < 1200; i++) {
        const shv_shape *shape = &shapes[i / 600];
        shv_vec2 normal;
        const shv_vec2 touch = off_ellipse(i, 0, &normal);
        const shv_pose pose = {off_ellipse(i, offsets[i % 6], &normal), {1, 0}};
        const shv_distance_result found = shv_distance(shape, home, &ball, pose, NULL);
        assert_int_equal(found.effort.stop, SHV_STOP_CURVE);
        assert_near(found.distance, offsets[i % 6] - 0.5, 1e-12);
        assert_point(found.normal, normal.x, normal.y);
        assert_point(found.point_a, touch.x, touch.y);

        const shv_vec2 origin = off_ellipse(i, 2, &normal);
        const shv_cast_result ray =
            shv_raycast(origin, (shv_vec2){-8 * normal.x, -8 * normal.y}, shape, home);
        assert_near(ray.time, 0.25, 1e-12);
        assert_point(ray.normal, normal.x, normal.y);
    }
}

static void an_ellipse_leaves_a_concave_shape_by_the_true_vector(void **state) {
    (void)state;
    shv_shape ell = POLYGON({0, 0}, {40, 0}, {40, 10}, {10, 10}, {10, 40}, {0, 40});
    const shv_shape oval = shv_ellipse(6, 2);
    const shv_penetration_result corner =
        shv_penetration(&ell, home, &oval, shv_pose_at(12, 10.5, 0), NULL);
    assert_true(corner.exact);
    assert_near(hypot(corner.vector.x - 1, corner.vector.y - 0.5), 0, 1e-11);
    shv_shape_destroy(&ell);

    /* The ellipse lies across the cut, so neither part alone has this way out. */
    const shv_shape mouth = shv_sector(10, 270);
    const shv_penetration_result rim =
        shv_penetration(&mouth, home, &oval, shv_pose_at(9, 0, 90), NULL);
    assert_true(rim.exact);
    assert_near(hypot(rim.vector.x - 2, rim.vector.y), 0, 1e-11);
}

static void a_custom_shape_answers_as_the_shape_that_it_copies(void **state) {
    (void)state;
    for (int seed = 0; seed < 1500; seed++) {
        Random random = {(uint64_t)seed};
        const shv_shape plain =
            seed % 4 ? random_convex_shape(&random, 1) : random_ellipse(&random, 1);
        Case pair = case_scatter(&random, plain, random_shape(&random, 1), 1.5);
        pair = seed % 3 ? pair : case_graze(&random, pair);
        const shv_shape custom = shv_custom(support_of_shape, &plain);
        const shv_distance_result wanted =
            shv_distance(&plain, pair.pose_a, &pair.b, pair.pose_b, NULL);
        const shv_distance_result found =
            shv_distance(&custom, pair.pose_a, &pair.b, pair.pose_b, NULL);
        assert_true(found.status == SHV_OK && found.exact);
        assert_near(found.distance, wanted.distance, 1e-10);
        assert_near(shv_shape_width(&custom), shv_shape_width(&plain), 0.03);
        const shv_vec2 middle = shv_shape_centroid(&plain);
        assert_near(hypot(shv_shape_centroid(&custom).x - middle.x,
                          shv_shape_centroid(&custom).y - middle.y),
                    0, 0.02);
        case_destroy(&pair);
    }
}

static shv_vec2 nonsense(const void *data, shv_vec2 direction) {
    (void)data;
    return (shv_vec2){sin(1e3 * direction.y) + 2 * direction.x, 2 * direction.y};
}

static shv_vec2 not_a_number(const void *data, shv_vec2 direction) {
    (void)data;
    return (shv_vec2){sqrt(direction.x), 0};
}

static void a_faulty_support_function_cannot_hang_a_query(void **state) {
    (void)state;
    assert_int_equal(shv_custom(NULL, NULL).kind, SHV_SHAPE_INVALID);
    assert_int_equal(shv_custom(not_a_number, NULL).kind, SHV_SHAPE_INVALID);
    const shv_shape faulty = shv_custom(nonsense, NULL);
    const shv_shape mouth = shv_sector(3, 270);
    Random random = {1};
    for (int i = 0; i < 50; i++) {
        const shv_pose pose = random_pose(&random, 5);
        assert_true(isfinite(shv_distance(&faulty, pose, &mouth, home, NULL).distance));
        assert_true(isfinite(shv_cast(&faulty, pose, (shv_vec2){3, 1}, &mouth, home).time));
    }
}

static void rounding_grows_every_measure(void **state) {
    (void)state;
    shv_shape ell = POLYGON({0, 0}, {40, 0}, {40, 10}, {10, 10}, {10, 40}, {0, 40});
    const shv_shape plain[] = {ell, shv_box(4, 2), shv_ellipse(4, 2), shv_circle(1)};
    const shv_shape dot = shv_circle(0);
    for (size_t i = 0; i < sizeof plain / sizeof *plain; i++) {
        const shv_shape grown = shv_rounded(shv_rounded(plain[i], 1), 2);
        const shv_pose pose = shv_pose_at(1, 2, 30);
        const shv_pose far = shv_pose_at(-90, 70, 0);
        assert_near(shv_shape_width(&grown), shv_shape_width(&plain[i]) + 6, 1e-12);
        assert_near(shv_shape_bounds(&grown, pose).max.y,
                    shv_shape_bounds(&plain[i], pose).max.y + 3, 1e-12);
        assert_near(shv_distance(&grown, pose, &dot, far, NULL).distance,
                    oracle_distance(&plain[i], pose, &dot, far) - 3, 1e-11);
    }
    shv_shape_destroy(&ell);
    assert_int_equal(shv_rounded(shv_sector(1, 90), 1).kind, SHV_SHAPE_INVALID);
    assert_int_equal(shv_rounded(shv_box(1, 1), -1).kind, SHV_SHAPE_INVALID);
    assert_int_equal(shv_rounded(shv_box(-1, 1), 1).kind, SHV_SHAPE_INVALID);
    assert_int_equal(shv_ellipse(1, NAN).kind, SHV_SHAPE_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(normals_and_points_have_all_their_digits),
        cmocka_unit_test(an_ellipse_leaves_a_concave_shape_by_the_true_vector),
        cmocka_unit_test(a_custom_shape_answers_as_the_shape_that_it_copies),
        cmocka_unit_test(a_faulty_support_function_cannot_hang_a_query),
        cmocka_unit_test(rounding_grows_every_measure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
