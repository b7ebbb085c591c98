/* shove/query.h, as 1.0 describes it. */
#include "release/expect.h"

static const shv_query_options by_default = {.method = SHV_METHOD_AUTO};
static const shv_query_options by_gjk = {.method = SHV_METHOD_GJK};

/* A circle of radius 10 whose centre lies along (3, 4) from the corner of a box. */
static void check_circle_off_corner(double centre_distance, const shv_query_options *options) {
    const shv_shape box = shv_box(20, 40);
    const shv_shape circle = shv_circle(10);
    const shv_pose box_pose = shv_pose_at(100, 0, 90);
    const shv_pose pose = at(120 + 0.6 * centre_distance, 10 + 0.8 * centre_distance);
    const double gap = centre_distance - 10;

    const shv_overlap_result overlap = shv_overlap(&box, box_pose, &circle, pose, options);
    assert_ok(overlap.status);
    assert_int_equal(overlap.hit, gap <= 0);

    const shv_penetration_result way_out = shv_penetration(&box, box_pose, &circle, pose, options);
    assert_ok(way_out.status);
    assert_int_equal(way_out.hit, gap <= 0);
    assert_true(way_out.exact);
    assert_point(way_out.vector, 0.6 * fmax(-gap, 0), 0.8 * fmax(-gap, 0));

    const shv_distance_result found = shv_distance(&box, box_pose, &circle, pose, options);
    assert_ok(found.status);
    assert_int_equal(found.hit, gap <= 0);
    assert_true(found.exact);
    assert_near(found.distance, gap);
    assert_point(found.normal, 0.6, 0.8);
    assert_point(found.point_a, 120, 10);
    assert_point(found.point_b, 120 + 0.6 * gap, 10 + 0.8 * gap);
    assert_true(found.part_a == 0 && found.part_b == 0);
}

static void an_overlap_a_touch_and_a_gap_by_every_method(void **state) {
    (void)state;
    for (int centre_distance = 5; centre_distance <= 15; centre_distance += 5) {
        check_circle_off_corner(centre_distance, NULL);
        check_circle_off_corner(centre_distance, &by_default);
        check_circle_off_corner(centre_distance, &by_gjk);
    }
}

static void a_notch_is_empty_and_the_nearest_part_is_named(void **state) {
    (void)state;
    shv_shape shape = create_l(NULL);
    const shv_shape circle = shv_circle(5);
    const shv_pose poses[] = {at(45, 28), at(28, 45)};
    for (int i = 0; i < 2; i++) {
        const shv_distance_result found = shv_distance(&shape, at(0, 0), &circle, poses[i], NULL);
        assert_true(!found.hit && found.exact);
        assert_near(found.distance, 3);
        assert_int_equal(found.part_b, 0);
        const shv_shape part = shv_shape_part(&shape, found.part_a);
        assert_near(shv_distance(&part, at(0, 0), &circle, poses[i], NULL).distance, 3);
        assert_int_equal(shv_distance(&circle, poses[i], &shape, at(0, 0), NULL).part_b,
                         found.part_a);
    }
    assert_true(shv_overlap(&shape, at(0, 0), &circle, at(45, 22), NULL).hit);
    shv_shape_destroy(&shape);
}

static void the_effort_says_how_an_answer_was_reached(void **state) {
    (void)state;
    const shv_shape box = shv_box(40, 40);
    const shv_shape circle = shv_circle(5);
    const shv_shape point = shv_circle(0);
    const shv_pose origin = at(0, 0);

    const shv_effort deep = shv_penetration(&box, origin, &box, at(30, 5), &by_gjk).effort;
    assert_int_equal(deep.stop, SHV_STOP_ON_OUTLINE);
    assert_true(deep.gjk_iterations > 0 && deep.epa_iterations > 0);
    const shv_effort apart = shv_distance(&box, origin, &box, at(90, 5), &by_gjk).effort;
    assert_int_equal(apart.stop, SHV_STOP_NEAREST);
    assert_true(apart.gjk_iterations > 0 && apart.epa_iterations == 0);
    const shv_effort direct = shv_distance(&circle, origin, &circle, at(3, 4), NULL).effort;
    assert_int_equal(direct.stop, SHV_STOP_CLOSED_FORM);
    assert_true(direct.gjk_iterations == 0 && direct.epa_iterations == 0);
    assert_int_equal(shv_overlap(&box, origin, &box, at(90, 5), &by_gjk).effort.stop,
                     SHV_STOP_SEPARATED);
    assert_int_equal(shv_distance(&point, origin, &point, origin, &by_gjk).effort.stop,
                     SHV_STOP_FLAT);
}

static void a_cast_gives_time_point_and_normal(void **state) {
    (void)state;
    const shv_shape circle = shv_circle(5);
    const shv_shape box = shv_box(40, 40);
    const shv_cast_result cast = shv_cast(&circle, at(0, 3), xy(100, 0), &box, at(50, 0));
    assert_ok(cast.status);
    assert_true(cast.hit);
    assert_near(cast.time, 0.25);
    assert_point(cast.point, 30, 3);
    assert_point(cast.normal, -1, 0);

    const shv_cast_result ray = shv_raycast(xy(3, -14), xy(0, 20), &circle, at(0, 0));
    assert_true(ray.hit);
    assert_near(ray.time, 0.5);
    assert_point(ray.point, 3, -4);
    assert_point(ray.normal, 0.6, -0.8);

    const shv_cast_result miss = shv_cast(&circle, at(0, 3), xy(24, 0), &box, at(50, 0));
    assert_ok(miss.status);
    assert_true(!miss.hit && miss.time == 1);
}

static void a_cast_that_starts_in_contact_hits_at_once(void **state) {
    (void)state;
    const shv_shape box = shv_box(40, 40);
    const shv_cast_result leaving = shv_cast(&box, at(0, 0), xy(-10, 0), &box, at(40, 0));
    assert_true(leaving.hit && leaving.time == 0);
    const shv_cast_result still = shv_raycast(xy(1, 2), xy(0, 0), &box, at(0, 0));
    assert_true(still.hit && still.time == 0);
}

static void bad_arguments_get_a_status(void **state) {
    (void)state;
    const shv_shape box = shv_box(40, 40);
    const shv_shape unbuilt = {0};
    const shv_pose pose = at(0, 0);
    const shv_query_options unknown = {.method = (shv_method)99};
    assert_int_equal(shv_overlap(NULL, pose, &box, pose, NULL).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_overlap(&box, pose, &box, pose, &unknown).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_penetration(&box, pose, &unbuilt, pose, NULL).status, SHV_INVALID_SHAPE);
    assert_int_equal(shv_distance(&box, at(NAN, 0), &box, pose, NULL).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_cast(&box, pose, xy(INFINITY, 0), &box, pose).status,
                     SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_raycast(xy(0, 0), xy(1, 0), &unbuilt, pose).status, SHV_INVALID_SHAPE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_overlap_a_touch_and_a_gap_by_every_method),
        cmocka_unit_test(a_notch_is_empty_and_the_nearest_part_is_named),
        cmocka_unit_test(the_effort_says_how_an_answer_was_reached),
        cmocka_unit_test(a_cast_gives_time_point_and_normal),
        cmocka_unit_test(a_cast_that_starts_in_contact_hits_at_once),
        cmocka_unit_test(bad_arguments_get_a_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
