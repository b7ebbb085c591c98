/* shove/trace.h, as 1.0 describes it. How many steps a query takes is not promised. */
#include "release/expect.h"

static shv_step steps[SHV_MAX_STEPS];

/* Returns the number of steps. A stands at (100, 0). */
static int record(shv_shape a, shv_shape b, shv_pose pose_b, int capacity) {
    shv_trace trace = {.steps = steps, .capacity = capacity, .count = 99};
    const shv_query_options options = {.method = SHV_METHOD_GJK, .trace = &trace};
    assert_ok(shv_distance(&a, at(100, 0), &b, pose_b, &options).status);
    assert_in_range(trace.count, 1, SHV_MAX_STEPS);
    return trace.count;
}

static double dot(shv_vec2 a, shv_vec2 b) { return a.x * b.x + a.y * b.y; }

static void gjk_encloses_the_origin_and_epa_finds_the_outline(void **state) {
    (void)state;
    const shv_shape box = shv_box(40, 40);
    const int count = record(box, box, at(130, 5), SHV_MAX_STEPS);
    int enclosing = 0;
    while (steps[enclosing].stop == SHV_STOP_NONE) {
        enclosing++;
    }
    assert_int_equal(steps[enclosing].stop, SHV_STOP_ENCLOSED);
    assert_int_equal(steps[enclosing].simplex_count, 3);
    for (int i = 0; i < count; i++) {
        const shv_step *step = &steps[i];
        const shv_vec2 along = step->direction;
        const double reach = 20 * (fabs(along.x) + fabs(along.y));
        assert_int_equal(step->kind, i <= enclosing ? SHV_STEP_GJK : SHV_STEP_EPA);
        assert_int_not_equal(step->stop, SHV_STOP_LIMIT);
        assert_near(dot(along, along), 1);
        assert_near(dot(step->support_a, along), dot(xy(100, 0), along) + reach);
        assert_near(dot(step->support_b, along), dot(xy(130, 5), along) - reach);
        assert_point(step->point, step->support_a.x - step->support_b.x,
                     step->support_a.y - step->support_b.y);
        assert_true(step->lower <= -10 + 1e-7 && step->upper >= -10 - 1e-7);
        assert_true(i == 0 || step->lower >= steps[i - 1].lower);
    }
    const shv_step *last = &steps[count - 1];
    assert_int_equal(last->stop, SHV_STOP_ON_OUTLINE);
    assert_int_equal(last->simplex_count, 2);
    assert_near(last->simplex[0].x, 10);
    assert_near(last->simplex[1].x, 10);
    assert_point(last->nearest, 10, 0);
    assert_near(last->lower, -10);
    assert_near(last->upper, -10);
}

static void round_shapes_take_part_as_their_cores(void **state) {
    (void)state;
    const int count = record(shv_circle(1), shv_circle(2), at(103, 4), SHV_MAX_STEPS);
    assert_point(steps[0].point, -3, -4);
    assert_int_equal(steps[count - 1].kind, SHV_STEP_RADII);
    assert_near(steps[count - 1].upper, 2);
}

static void an_arc_is_finished_in_closed_form(void **state) {
    (void)state;
    const int count = record(shv_sector(50, 160), shv_box(4, 4), at(150, 16), SHV_MAX_STEPS);
    assert_int_equal(steps[count - 1].kind, SHV_STEP_ARC);
    assert_int_equal(steps[count - 1].stop, SHV_STOP_ARC);
    assert_point(steps[count - 1].support_a, 148, 14);
}

static void a_short_buffer_keeps_the_first_steps_and_counts_them_all(void **state) {
    (void)state;
    const shv_shape box = shv_box(40, 40);
    const int count = record(box, box, at(130, 5), SHV_MAX_STEPS);
    const shv_vec2 first = steps[0].point;
    steps[0] = steps[1] = (shv_step){.simplex_count = -1};
    assert_int_equal(record(box, box, at(130, 5), 1), count);
    assert_point(steps[0].point, first.x, first.y);
    assert_int_equal(steps[1].simplex_count, -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gjk_encloses_the_origin_and_epa_finds_the_outline),
        cmocka_unit_test(round_shapes_take_part_as_their_cores),
        cmocka_unit_test(an_arc_is_finished_in_closed_form),
        cmocka_unit_test(a_short_buffer_keeps_the_first_steps_and_counts_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
