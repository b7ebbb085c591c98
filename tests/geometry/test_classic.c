/* The five direct tests: each case by hand, then a million pairs of each against GJK-EPA. */
#include "geometry/judge.h"
#include "shove/classic.h"

#include <math.h>

static const shv_pose home = {{0, 0}, {1, 0}};

static void rectangles_compare_intervals(void **state) {
    (void)state;
    const shv_rect a = {{0, 0}, {3, 4}};
    const shv_rect_rect_result miss = shv_rect_rect(a, (shv_rect){{2, 5}, {5, 6}});
    assert_true(!miss.hit && miss.x_overlaps && !miss.y_overlaps);
    const shv_rect_rect_result touch = shv_rect_rect(a, (shv_rect){{2, 4}, {5, 6}});
    assert_true(touch.hit);
    assert_point(touch.shared.min, 2, 4);
    assert_point(touch.shared.max, 3, 4);
}

static void circles_compare_distance_with_reach(void **state) {
    (void)state;
    const shv_circle_circle_result touch =
        shv_circle_circle((shv_vec2){1, 1}, 2, (shv_vec2){4, 5}, 3);
    assert_true(touch.hit && touch.distance == 5 && touch.reach == 5);
}

static void a_circle_meets_a_rectangle_in_two_stages(void **state) {
    (void)state;
    const shv_rect rect = {{0, 0}, {10, 10}};
    assert_int_equal(shv_circle_rect((shv_vec2){16, 5}, 5, rect).decided_by,
                     SHV_CIRCLE_RECT_OUTSIDE);
    assert_int_equal(shv_circle_rect((shv_vec2){15, 5}, 5, rect).decided_by, SHV_CIRCLE_RECT_SIDE);
    assert_true(shv_circle_rect((shv_vec2){13, 14}, 5, rect).hit);
    const shv_circle_rect_result corner = shv_circle_rect((shv_vec2){14, 14}, 5, rect);
    assert_true(!corner.hit && corner.decided_by == SHV_CIRCLE_RECT_CORNER);
    assert_point(corner.nearest, 10, 10);
    assert_point(corner.grown.min, -5, -5);
}

static void a_stick_clamps_t(void **state) {
    (void)state;
    const shv_vec2 from = {1, 0};
    const shv_vec2 to = {5, 0};
    const shv_stick_circle_result beside = shv_stick_circle(from, to, 1, (shv_vec2){2, 3}, 2);
    assert_true(beside.hit && beside.t == 0.25 && beside.distance == 3);
    const shv_stick_circle_result past = shv_stick_circle(from, to, 1, (shv_vec2){9, 0}, 2);
    assert_true(!past.hit && past.t == 1 && past.unclamped_t == 2);
    assert_point(past.nearest, 5, 0);
    assert_true(shv_stick_circle(from, from, 0, from, 0).hit);
}

static shv_sector_circle_case sector_case(double spread, double x, double y) {
    const shv_shape sector = shv_sector(10, spread);
    return shv_sector_circle(&sector, home, (shv_vec2){x, y}, 1).decided_by;
}

static void a_sector_has_three_cases(void **state) {
    (void)state;
    assert_int_equal(sector_case(90, -1, 0), SHV_SECTOR_CIRCLE_APEX);
    assert_int_equal(sector_case(90, 11, 0), SHV_SECTOR_CIRCLE_FAN);
    assert_int_equal(sector_case(90, 4, 5), SHV_SECTOR_CIRCLE_EDGE);
    assert_int_equal(sector_case(90, 0, 5), SHV_SECTOR_CIRCLE_MISS);
    assert_int_equal(sector_case(180, -1, 5), SHV_SECTOR_CIRCLE_EDGE);
    assert_int_equal(sector_case(270, -2, 8), SHV_SECTOR_CIRCLE_FAN);
    assert_int_equal(sector_case(270, -5, 0), SHV_SECTOR_CIRCLE_MISS);
    assert_int_equal(sector_case(360, -5, 0), SHV_SECTOR_CIRCLE_FAN);
    assert_int_equal(sector_case(0, -5, 0), SHV_SECTOR_CIRCLE_MISS);
}

static void bad_numbers_are_refused(void **state) {
    (void)state;
    const shv_vec2 good = {0, 0};
    const shv_vec2 bad = {0, NAN};
    const shv_shape box = shv_box(1, 1);
    const shv_shape sector = shv_sector(1, 90);
    assert_int_equal(shv_rect_rect((shv_rect){good, good}, (shv_rect){{1, 1}, good}).status,
                     SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_circle_circle(good, -1, good, 1).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_circle_rect(good, 1, (shv_rect){good, bad}).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_stick_circle(good, bad, 1, good, 1).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_sector_circle(&sector, home, good, INFINITY).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_sector_circle(&box, home, good, 1).status, SHV_INVALID_SHAPE);
}

typedef struct Form {
    shv_shape (*make_a)(Random *random, double size);
    shv_shape (*make_b)(Random *random, double size);
    bool upright;
    bool (*hits)(const Case *pair);
} Form;

static shv_rect rect_of_a(const Case *pair) { return shv_shape_bounds(&pair->a, pair->pose_a); }

static bool rects_hit(const Case *pair) {
    return shv_rect_rect(rect_of_a(pair), shv_shape_bounds(&pair->b, pair->pose_b)).hit;
}

static bool circles_hit(const Case *pair) {
    return shv_circle_circle(pair->pose_a.position, pair->a.radius, pair->pose_b.position,
                             pair->b.radius)
        .hit;
}

static bool rect_hits(const Case *pair) {
    return shv_circle_rect(pair->pose_b.position, pair->b.radius, rect_of_a(pair)).hit;
}

static bool stick_hits(const Case *pair) {
    return shv_stick_circle(shv_pose_apply(pair->pose_a, pair->a.as.ends[0]),
                            shv_pose_apply(pair->pose_a, pair->a.as.ends[1]), pair->a.radius,
                            pair->pose_b.position, pair->b.radius)
        .hit;
}

static bool sector_hits(const Case *pair) {
    return shv_sector_circle(&pair->a, pair->pose_a, pair->pose_b.position, pair->b.radius).hit;
}

static shv_shape any_sector(Random *random, double size) {
    return random_sector(random, size, 360);
}

/* Every other pair is a hair from touching. Only those that GJK-EPA rounds to a touch may go
 * either way. */
static void hold_against_gjk(Form form) {
    const shv_query_options by_gjk = {.method = SHV_METHOD_GJK};
    Random random = {1};
    for (int i = 0; i < 1000000; i++) {
        const shv_shape a = form.make_a(&random, 1);
        Case pair = case_scatter(&random, a, form.make_b(&random, 1), 2);
        if (form.upright) {
            pair.pose_a.axis = pair.pose_b.axis = home.axis;
        }
        pair = i % 2 ? case_graze(&random, pair) : pair;
        const shv_distance_result slow =
            shv_distance(&pair.a, pair.pose_a, &pair.b, pair.pose_b, &by_gjk);
        const shv_distance_result fast =
            shv_distance(&pair.a, pair.pose_a, &pair.b, pair.pose_b, NULL);
        if ((slow.distance != 0 && form.hits(&pair) != slow.hit) ||
            !(fabs(fast.distance - slow.distance) <= 1e-12)) {
            fail_msg("pair %d: GJK-EPA gives %g, and the closed form %g", i, slow.distance,
                     fast.distance);
        }
    }
}

static void each_form_agrees_with_gjk(void **state) {
    (void)state;
    hold_against_gjk((Form){random_box, random_box, true, rects_hit});
    hold_against_gjk((Form){random_circle, random_circle, false, circles_hit});
    hold_against_gjk((Form){random_box, random_circle, true, rect_hits});
    hold_against_gjk((Form){random_capsule, random_circle, false, stick_hits});
    hold_against_gjk((Form){any_sector, random_circle, false, sector_hits});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rectangles_compare_intervals),
        cmocka_unit_test(circles_compare_distance_with_reach),
        cmocka_unit_test(a_circle_meets_a_rectangle_in_two_stages),
        cmocka_unit_test(a_stick_clamps_t),
        cmocka_unit_test(a_sector_has_three_cases),
        cmocka_unit_test(bad_numbers_are_refused),
        cmocka_unit_test(each_form_agrees_with_gjk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
