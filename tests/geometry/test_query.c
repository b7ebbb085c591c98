/* What the three queries promise, on pairs whose answers can be worked out by hand. */
#include "geometry/judge.h"

#include <math.h>

static const shv_pose home = {{0, 0}, {1, 0}};
static const shv_query_options by_gjk = {.method = SHV_METHOD_GJK};

static void an_overlap_gives_the_move_of_b(void **state) {
    (void)state;
    const shv_shape box = shv_box(40, 40);
    const shv_shape ball = shv_circle(10);
    const shv_pose pose = shv_pose_at(26, 5, 0);
    assert_true(shv_overlap(&box, home, &ball, pose, NULL).hit);
    assert_point(shv_penetration(&box, home, &ball, pose, NULL).vector, 4, 0);
    assert_point(shv_penetration(&ball, pose, &box, home, NULL).vector, -4, 0);
    const shv_distance_result result = shv_distance(&box, home, &ball, pose, NULL);
    assert_near(result.distance, -4, 0);
    assert_point(result.normal, 1, 0);
    assert_point(result.point_a, 20, 5);
    assert_point(result.point_b, 16, 5);
}

static shv_stop stop_of(shv_shape a, shv_shape b, double x, const shv_query_options *options) {
    return shv_distance(&a, home, &b, shv_pose_at(x, 0.1, 0), options).effort.stop;
}

static void the_effort_says_why_it_stopped(void **state) {
    (void)state;
    const shv_shape box = shv_box(2, 2);
    const shv_shape stick = shv_capsule((shv_vec2){0, -1}, (shv_vec2){0, 1}, 1);
    assert_int_equal(stop_of(box, box, 3, &by_gjk), SHV_STOP_NEAREST);
    assert_int_equal(stop_of(box, box, 1, &by_gjk), SHV_STOP_ON_OUTLINE);
    assert_int_equal(stop_of(stick, stick, 0, &by_gjk), SHV_STOP_FLAT);
    assert_int_equal(stop_of(shv_sector(2, 170), box, 2.5, &by_gjk), SHV_STOP_ARC);
    assert_int_equal(stop_of(box, box, 1, NULL), SHV_STOP_CLOSED_FORM);
    assert_int_equal(stop_of(shv_sector(2, 170), shv_circle(1), 2.5, NULL), SHV_STOP_CLOSED_FORM);
    assert_int_equal(shv_overlap(&box, home, &box, shv_pose_at(3, 0, 0), &by_gjk).effort.stop,
                     SHV_STOP_SEPARATED);
    assert_int_equal(shv_overlap(&box, home, &box, shv_pose_at(1, 0, 0), &by_gjk).effort.stop,
                     SHV_STOP_ENCLOSED);
}

static void a_concave_shape_is_not_its_hull(void **state) {
    (void)state;
    shv_shape cup = POLYGON({0, 0}, {9, 0}, {9, 9}, {7, 9}, {7, 2}, {2, 2}, {2, 9}, {0, 9});
    const shv_shape ball = shv_circle(1);
    const shv_distance_result inside = shv_distance(&cup, home, &ball, shv_pose_at(4, 6, 0), NULL);
    assert_true(!inside.hit && inside.exact);
    assert_near(inside.distance, 1, 1e-14);
    const shv_distance_result sunk = shv_distance(&cup, home, &ball, shv_pose_at(2.5, 6, 0), NULL);
    assert_true(sunk.hit && sunk.exact);
    assert_point(sunk.normal, 1, 0);
    shv_shape_destroy(&cup);

    const shv_shape mouth = shv_sector(10, 270);
    assert_near(shv_distance(&mouth, home, &ball, shv_pose_at(-4, 0, 0), NULL).distance,
                sqrt(8) - 1, 1e-14);
}

static void points_far_from_their_origin_keep_their_digits(void **state) {
    (void)state;
    shv_shape a = POLYGON({1e6, 1e6}, {1e6 + 1, 1e6}, {1e6, 1e6 + 1});
    shv_shape b = POLYGON({1e6 + 1, 1e6 + 1}, {1e6 + 0.5, 1e6 + 0.5}, {1e6 + 2, 1e6 + 0.5});
    assert_near(shv_distance(&a, home, &b, shv_pose_at(1e-11, 0, 0), &by_gjk).distance,
                1e-11 / sqrt(2), 1e-15);
    shv_shape_destroy(&a);
    shv_shape_destroy(&b);
}

static void assert_refused(const shv_shape *shape, shv_pose pose, const shv_query_options *options,
                           shv_status status) {
    const shv_shape box = shv_box(1, 1);
    assert_int_equal(shv_overlap(shape, pose, &box, home, options).status, status);
    assert_int_equal(shv_penetration(&box, home, shape, pose, options).status, status);
    assert_int_equal(shv_distance(shape, pose, &box, home, options).status, status);
    assert_false(shv_distance(&box, home, shape, pose, options).hit);
    if (!options) {
        assert_int_equal(shv_cast(shape, pose, (shv_vec2){1, 0}, &box, home).status, status);
        assert_int_equal(shv_raycast((shv_vec2){0, 0}, (shv_vec2){1, 0}, shape, pose).status,
                         status);
    }
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    const shv_shape box = shv_box(1, 1);
    const shv_pose poses[] = {shv_pose_at(NAN, 0, 0),
                              shv_pose_at(0, -INFINITY, 0),
                              shv_pose_at(2 * SHV_MAX_COORDINATE, 0, 0),
                              shv_pose_at(0, 0, INFINITY),
                              {{0, 0}, {0, 0}},
                              {{0, 0}, {1, 0.01}}};
    for (size_t i = 0; i < sizeof poses / sizeof *poses; i++) {
        assert_refused(&box, poses[i], NULL, SHV_INVALID_ARGUMENT);
    }
    const shv_shape shapes[] = {{0},
                                shv_circle(-1),
                                shv_circle(NAN),
                                shv_box(1, INFINITY),
                                shv_sector(1, 361),
                                shv_sector(1, NAN),
                                shv_capsule((shv_vec2){NAN, 0}, (shv_vec2){0, 0}, 1),
                                {.kind = SHV_SHAPE_CIRCLE, .radius = NAN},
                                {.kind = SHV_SHAPE_POLYGON}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        assert_refused(&shapes[i], home, NULL, SHV_INVALID_SHAPE);
    }
    assert_refused(NULL, home, NULL, SHV_INVALID_ARGUMENT);
    assert_refused(&box, home, &(shv_query_options){.method = (shv_method)7}, SHV_INVALID_ARGUMENT);
    assert_refused(&box, home, &(shv_query_options){.trace = &(shv_trace){.capacity = 1}},
                   SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_cast(&box, home, (shv_vec2){NAN, 0}, &box, home).status,
                     SHV_INVALID_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_overlap_gives_the_move_of_b),
        cmocka_unit_test(the_effort_says_why_it_stopped),
        cmocka_unit_test(a_concave_shape_is_not_its_hull),
        cmocka_unit_test(points_far_from_their_origin_keep_their_digits),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
