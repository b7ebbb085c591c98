/* shove/classic.h, as 1.0 describes it. */
#include "release/expect.h"

static const shv_rect rect = {.min = {0, 0}, .max = {40, 20}};

static void rectangles_give_what_they_share_or_their_gap(void **state) {
    (void)state;
    const shv_rect_rect_result touch = shv_rect_rect(rect, (shv_rect){{40, 5}, {50, 30}});
    assert_ok(touch.status);
    assert_true(touch.hit && touch.x_overlaps && touch.y_overlaps);
    assert_point(touch.shared.min, 40, 5);
    assert_point(touch.shared.max, 40, 20);
    const shv_rect_rect_result miss = shv_rect_rect(rect, (shv_rect){{10, 25}, {50, 30}});
    assert_true(!miss.hit && miss.x_overlaps && !miss.y_overlaps);
    assert_point(miss.shared.min, 10, 25);
    assert_point(miss.shared.max, 40, 20);
}

static void circles_compare_distance_with_reach(void **state) {
    (void)state;
    const shv_circle_circle_result miss = shv_circle_circle(xy(1, 1), 1, xy(4, 5), 2);
    assert_ok(miss.status);
    assert_false(miss.hit);
    assert_near(miss.distance, 5);
    assert_near(miss.reach, 3);
    assert_true(shv_circle_circle(xy(1, 1), 3, xy(4, 5), 2).hit);
}

static void a_touch_is_a_hit_in_spite_of_rounding(void **state) {
    (void)state;
    for (int tenths = 1; tenths < 100; tenths++) {
        const double unit = tenths / 10.0;
        const shv_vec2 centre = {-3 * unit, -4 * unit};
        assert_true(shv_circle_circle(xy(0, 0), 2 * unit, centre, 3 * unit).hit);
        assert_true(shv_circle_rect(centre, 5 * unit, rect).hit);
        assert_true(shv_stick_circle(xy(0, 0), xy(10, 0), unit, centre, 4 * unit).hit);
    }
}

static void a_circle_and_a_rectangle_have_three_cases(void **state) {
    (void)state;
    const shv_circle_rect_result side = shv_circle_rect(xy(10, 24), 5, rect);
    assert_ok(side.status);
    assert_true(side.hit && side.decided_by == SHV_CIRCLE_RECT_SIDE);
    assert_point(side.grown.min, -5, -5);
    assert_point(side.grown.max, 45, 25);
    assert_point(side.nearest, 10, 20);
    const shv_circle_rect_result corner = shv_circle_rect(xy(44, 24), 5, rect);
    assert_true(!corner.hit && corner.decided_by == SHV_CIRCLE_RECT_CORNER);
    assert_point(corner.nearest, 40, 20);
    assert_true(shv_circle_rect(xy(43, 24), 5, rect).hit);
    const shv_circle_rect_result outside = shv_circle_rect(xy(46, 10), 5, rect);
    assert_true(!outside.hit && outside.decided_by == SHV_CIRCLE_RECT_OUTSIDE);
}

static void a_stick_clamps_to_its_ends(void **state) {
    (void)state;
    const shv_stick_circle_result past = shv_stick_circle(xy(10, 1), xy(20, 1), 2, xy(23, 5), 3);
    assert_ok(past.status);
    assert_true(past.hit);
    assert_near(past.unclamped_t, 1.3);
    assert_near(past.t, 1);
    assert_point(past.nearest, 20, 1);
    assert_near(past.distance, 5);
    assert_false(shv_stick_circle(xy(10, 1), xy(20, 1), 0, xy(15, 5), 3).hit);
}

/* The sector is the quarter of a disc that lies between +x and +y. */
static shv_sector_circle_result against_quarter(double x, double y) {
    const shv_shape quarter = shv_sector(50, 90);
    return shv_sector_circle(&quarter, shv_pose_at(0, 0, 45), xy(x, y), 5);
}

static void a_sector_and_a_circle_have_four_cases(void **state) {
    (void)state;
    const shv_sector_circle_result beside = against_quarter(-3, 20);
    assert_ok(beside.status);
    assert_true(beside.hit && beside.decided_by == SHV_SECTOR_CIRCLE_EDGE);
    assert_false(beside.between_edges);
    assert_point(beside.ends[0], 50, 0);
    assert_point(beside.ends[1], 0, 50);
    assert_point(beside.nearest[0], 0, 0);
    assert_point(beside.nearest[1], 0, 20);
    assert_int_equal(beside.edge, 1);
    assert_int_equal(against_quarter(20, -3).edge, 0);
    assert_int_equal(against_quarter(1, 1).decided_by, SHV_SECTOR_CIRCLE_APEX);
    assert_int_equal(against_quarter(30, 44).decided_by, SHV_SECTOR_CIRCLE_FAN);
    const shv_sector_circle_result miss = against_quarter(60, 80);
    assert_true(!miss.hit && miss.between_edges && miss.decided_by == SHV_SECTOR_CIRCLE_MISS);
}

static void bad_arguments_get_a_status(void **state) {
    (void)state;
    const shv_vec2 origin = {0, 0};
    const shv_shape circle = shv_circle(1);
    assert_int_equal(shv_rect_rect(rect, (shv_rect){rect.max, rect.min}).status,
                     SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_circle_circle(origin, -1, origin, 1).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_circle_rect(xy(NAN, 0), 1, rect).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_stick_circle(origin, xy(INFINITY, 0), 1, origin, 1).status,
                     SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_sector_circle(&circle, at(0, 0), origin, 1).status, SHV_INVALID_SHAPE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rectangles_give_what_they_share_or_their_gap),
        cmocka_unit_test(circles_compare_distance_with_reach),
        cmocka_unit_test(a_touch_is_a_hit_in_spite_of_rounding),
        cmocka_unit_test(a_circle_and_a_rectangle_have_three_cases),
        cmocka_unit_test(a_stick_clamps_to_its_ends),
        cmocka_unit_test(a_sector_and_a_circle_have_four_cases),
        cmocka_unit_test(bad_arguments_get_a_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
