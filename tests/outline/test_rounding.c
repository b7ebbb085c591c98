#include "base/array.h"
#include "base/messages.h"
#include "base/vector.h"
#include "scene/shape_kind.h"
#include "shove/query.h"
#include "support/shapes.h"

static const double TOLERANCE = 1e-6;

static void assert_near(double value, double wanted, double tolerance) {
    if (!(fabs(value - wanted) <= tolerance)) {
        fail_msg("%.17g is not %.17g", value, wanted);
    }
}

static double distance_to(const shv_shape *shape, shv_pose pose, shv_vec2 place) {
    const shv_shape point = shv_circle(0);
    return shv_distance(shape, pose, &point, shv_pose_at(place.x, place.y, 0), NULL).distance;
}

static int loop_count(const Boundary *boundary) {
    int count = 1;
    for (int i = 1; i < boundary->bend_count; i++) {
        count += boundary->bends[i].begins_loop;
    }
    return count;
}

/* Checks that every arc and edge lies one radius from the plain shape, and gives the area. */
static double checked_area(const Boundary *boundary, const shv_shape *plain, shv_pose pose,
                           double radius) {
    double twice = 0;
    for (int first = 0, length = 0; first < boundary->bend_count; first += length) {
        const Bend *loop = &boundary->bends[first];
        length = bends_in_loop(loop, boundary->bend_count - first);
        for (int i = 0; i < length; i++) {
            const shv_vec2 end = bend_point(loop[i], 1);
            const shv_vec2 next = bend_point(loop[(i + 1) % length], 0);
            assert_near(distance_to(plain, pose, bend_point(loop[i], 0.4)), radius, TOLERANCE);
            assert_near(distance_to(plain, pose, vector_lerp(end, next, 0.4)), radius, TOLERANCE);
            twice += vector_cross(bend_point(loop[i], 0), end) + vector_cross(end, next) +
                     loop[i].radius * loop[i].radius * (loop[i].sweep - sin(loop[i].sweep));
        }
    }
    return twice / 2;
}

static void assert_rounds_to(const shv_vec2 *points, int count, double radius, int loops,
                             double area) {
    shv_shape plain = shv_polygon_create(points, count, NULL).shape;
    const shv_shape rounded = shv_rounded(plain, radius);
    for (int angle = 0; angle < 360; angle += 15) {
        const shv_pose pose = shv_pose_at(3, -7, angle);
        Boundary boundary;
        shape_trace(&boundary, &rounded, pose);
        assert_near(checked_area(&boundary, &plain, pose, radius), area, 100 * TOLERANCE);
        assert_true(loops == 0 || loop_count(&boundary) == loops);
    }
    shv_shape_destroy(&plain);
}

static void points_segments_and_corners_have_their_areas(void **state) {
    (void)state;
    static const shv_vec2 ell[] = {{0, 0}, {20, 0}, {20, 10}, {10, 10}, {10, 20}, {0, 20}};
    assert_rounds_to(ell, 1, 2, 1, 4 * HALF_TURN);
    assert_rounds_to(ell, 2, 2, 1, 80 + 4 * HALF_TURN);
    assert_rounds_to(ell, COUNT_OF(ell), 2, 1, 300 + 160 - 4 + 5 * HALF_TURN);
}

static void a_mouth_that_grows_shut_leaves_a_pocket(void **state) {
    (void)state;
    static const shv_vec2 ring[] = {{-9, -9}, {9, -9}, {9, -1}, {6, -1}, {6, -6}, {-6, -6},
                                    {-6, 6},  {6, 6},  {6, 1},  {9, 1},  {9, 9},  {-9, 9}};
    /* What two circles of radius 2 leave open at each end of a mouth 2 wide. */
    const double notch = 4 - sqrt(3) - 2 * HALF_TURN / 3;
    const double outside = 324 + 144 + 4 * HALF_TURN;
    assert_rounds_to(ring, COUNT_OF(ring), 2, 2, outside - 64 - 2 * notch);
    /* Its two sides only just meet, so rounding decides how the loops join. */
    assert_rounds_to(ring, COUNT_OF(ring), 1, 0, 324 + 72 + HALF_TURN - 100 - (4 - HALF_TURN));
}

static void any_polygon_is_outlined_one_radius_away(void **state) {
    (void)state;
    Random random = {1};
    int concave = 0;
    for (int i = 0; i < 3000; i++) {
        shv_shape plain = random_shape(&random, 10);
        if (plain.kind == SHV_SHAPE_POLYGON && plain.radius == 0) {
            const double radius =
                pow(10, random_between(&random, i % 2 ? -2 : -14, i % 2 ? 1.5 : 4));
            const shv_shape rounded = shv_rounded(plain, radius);
            const shv_pose pose = random_pose(&random, 10);
            Boundary boundary;
            shape_trace(&boundary, &rounded, pose);
            assert_true(boundary.bend_count > 0);
            assert_true(checked_area(&boundary, &plain, pose, radius) >
                        3.14 * radius * radius - TOLERANCE);
            concave += shv_shape_part_count(&plain) > 1;
        }
        shv_shape_destroy(&plain);
    }
    assert_true(concave > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_segments_and_corners_have_their_areas),
        cmocka_unit_test(a_mouth_that_grows_shut_leaves_a_pocket),
        cmocka_unit_test(any_polygon_is_outlined_one_radius_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
