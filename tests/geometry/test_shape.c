/* Poses, and the measures of one shape. */
#include "geometry/judge.h"
#include "support/oracle.h"

#include <math.h>

static const long double pi = 3.14159265358979323846264L;

static void axes_match_the_c_library(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 100000; i++) {
        const double degrees = random_between(&random, -800, 800);
        const shv_vec2 axis = shv_pose_at(0, 0, degrees).axis;
        const long double radians = remainderl(degrees, 360) * pi / 180;
        assert_near(axis.x, (double)cosl(radians), 5e-16);
        assert_near(axis.y, (double)sinl(radians), 5e-16);
    }
}

static void right_angles_are_exact(void **state) {
    (void)state;
    const shv_vec2 axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int quarters = -8; quarters <= 8; quarters++) {
        const shv_vec2 axis = shv_pose_at(0, 0, 90.0 * quarters).axis;
        assert_memory_equal(&axis, &axes[(quarters + 8) % 4], sizeof axis);
    }
    assert_true(shv_pose_at(0, 0, 360e12 + 90).axis.y == 1);
    assert_point(shv_pose_apply(shv_pose_at(10, 20, 90), (shv_vec2){1, 2}), 8, 21);
}

static double oracle_reach(const shv_shape *shape, shv_pose pose, shv_vec2 direction) {
    const shv_shape dot = shv_circle(0);
    double reach = -INFINITY;
    for (int i = 0; i < shv_shape_part_count(shape); i++) {
        const shv_shape part = shv_shape_part(shape, i);
        reach = fmax(reach, -oracle_gap_along(&part, pose, &dot, shv_pose_at(0, 0, 0), direction));
    }
    return reach;
}

static shv_shape any_shape(Random *random, int index) {
    if (index % 10 != 0) {
        return random_shape(random, 1);
    }
    /* Large polygons, some so flat that many edges share a bearing. */
    shv_vec2 points[SHV_MAX_POLYGON_POINTS];
    const int counts[] = {9, 31, 32, 33, 64, 500, 1023, 1024};
    const int count = counts[random_below(random, 8)];
    random_convex_points(random, points, count, 1, pow(10, -random_below(random, 6)));
    return shv_polygon_create(points, count, NULL).shape;
}

static void supports_and_bounds_match_the_oracle(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 3000; i++) {
        shv_shape shape = any_shape(&random, i);
        const shv_pose pose = i % 4 ? random_pose(&random, 5) : shv_pose_at(0, 0, 0);
        for (int j = 0; j < 10; j++) {
            const shv_vec2 unit = random_pose(&random, 0).axis;
            const double length = pow(10, random_between(&random, -200, 200));
            const shv_vec2 point =
                shv_shape_support(&shape, pose, (shv_vec2){unit.x * length, unit.y * length});
            assert_near(point.x * unit.x + point.y * unit.y, oracle_reach(&shape, pose, unit),
                        1e-13);
        }
        const shv_rect bounds = shv_shape_bounds(&shape, pose);
        assert_point(bounds.min, -oracle_reach(&shape, pose, (shv_vec2){-1, 0}),
                     -oracle_reach(&shape, pose, (shv_vec2){0, -1}));
        assert_point(bounds.max, oracle_reach(&shape, pose, (shv_vec2){1, 0}),
                     oracle_reach(&shape, pose, (shv_vec2){0, 1}));
        shv_shape_destroy(&shape);
    }
}

static void the_width_is_the_narrowest_of_all_directions(void **state) {
    (void)state;
    const shv_pose home = shv_pose_at(0, 0, 0);
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        shv_shape whole = random_shape(&random, 1);
        const shv_shape shape = i % 2 ? whole : shv_shape_part(&whole, 0);
        double least = INFINITY;
        for (int step = 0; step < 720; step++) {
            least = fmin(least,
                         oracle_reach(&shape, home, shv_pose_at(0, 0, step / 4.0).axis) +
                             oracle_reach(&shape, home, shv_pose_at(0, 0, 180 + step / 4.0).axis));
        }
        assert_near(shv_shape_width(&shape), least - 0.005, 0.005 + 1e-12);
        shv_shape_destroy(&whole);
    }
}

static void centroids_are_centres_of_area(void **state) {
    (void)state;
    shv_shape ell = POLYGON({0, 0}, {4, 0}, {4, 2}, {2, 2}, {2, 4}, {0, 4});
    assert_point(shv_shape_centroid(&ell), 5.0 / 3, 5.0 / 3);
    shv_shape_destroy(&ell);
    const shv_shape capsule = shv_capsule((shv_vec2){1, 1}, (shv_vec2){3, 5}, 1);
    assert_point(shv_shape_centroid(&capsule), 2, 3);
    for (int spread = 5; spread <= 360; spread += 5) {
        const shv_shape sector = shv_sector(3, spread);
        const double half = (double)(spread * pi / 360);
        assert_point(shv_shape_centroid(&sector), 2 * sin(half) / half, 0);
    }
    const shv_shape disc = shv_sector(3, 360);
    const shv_shape half_disc = shv_shape_part(&disc, 1);
    assert_point(shv_shape_centroid(&half_disc), 0, (double)(4 / pi));
}

static void an_invalid_shape_is_harmless(void **state) {
    (void)state;
    shv_shape invalid = shv_box(-1, 1);
    assert_int_equal(invalid.kind, SHV_SHAPE_INVALID);
    assert_int_equal(shv_shape_part_count(&invalid), 0);
    assert_int_equal(shv_shape_part(NULL, 0).kind, SHV_SHAPE_INVALID);
    assert_near(shv_shape_width(NULL), 0, 0);
    assert_point(shv_shape_bounds(&invalid, shv_pose_at(1, 2, 3)).max, 1, 2);
    assert_null(shv_polygon_points(&invalid, NULL));
    shv_shape_destroy(&invalid);
    shv_shape_destroy(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(axes_match_the_c_library),
        cmocka_unit_test(right_angles_are_exact),
        cmocka_unit_test(supports_and_bounds_match_the_oracle),
        cmocka_unit_test(the_width_is_the_narrowest_of_all_directions),
        cmocka_unit_test(centroids_are_centres_of_area),
        cmocka_unit_test(an_invalid_shape_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
