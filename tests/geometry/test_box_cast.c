/* The shortcuts for boxes, against the general cast, which is what a polygon of four points gets.
 */
#include "geometry/fast/near_miss.h"
#include "geometry/judge.h"

static shv_shape as_polygon(const shv_shape *box) {
    const shv_vec2 half = box->as.half_size;
    return POLYGON({-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y});
}

static void boxes_are_cast_as_their_polygons_are(void **state) {
    (void)state;
    Random random = {1};
    int hits = 0;
    int ruled_out = 0;
    for (int i = 0; i < 40000; i++) {
        const shv_shape a = random_box(&random, i % 3 ? 1 : 1e-3);
        const shv_shape b = i % 7 ? random_box(&random, 1) : shv_box(0, 2);
        const shv_pose from = random_pose(&random, 3);
        const shv_pose at = random_pose(&random, 1);
        const shv_vec2 motion = random_pose(&random, i % 5 ? 6 : 1e6).position;
        shv_shape plain_a = as_polygon(&a);
        shv_shape plain_b = as_polygon(&b);
        const shv_cast_result expected = shv_cast(&plain_a, from, motion, &plain_b, at);
        const shv_cast_result found = shv_cast(&a, from, motion, &b, at);
        assert_int_equal(found.hit, expected.hit);
        const bool is_ruled_out =
            surely_misses(&a, from, motion, vec_unit(vec_perp(motion)), &b, at);
        assert_false(is_ruled_out && expected.hit);
        ruled_out += is_ruled_out;
        if (expected.hit && expected.time > 0) {
            assert_near((found.time - expected.time) * vec_dot(motion, found.normal), 0, 1e-12);
            assert_near(vec_length(vec_sub(found.point, expected.point)), 0, 1e-9);
            assert_near(vec_length(vec_sub(found.normal, expected.normal)), 0, 1e-9);
            hits++;
        }
        shv_shape_destroy(&plain_a);
        shv_shape_destroy(&plain_b);
    }
    assert_true(hits > 2000 && ruled_out > 20000);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(boxes_are_cast_as_their_polygons_are)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
