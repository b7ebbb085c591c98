#include "base/vector.h"
#include "explain/questions.h"
#include "support/oracle.h"

static Verdict judge(Placed a, Placed b, double x, double y) {
    return claim_judge(&a.shape, a.pose, &b.shape, b.pose, &(shv_vec2){x, y});
}

static Verdict judge_no_hit(Placed a, Placed b) {
    return claim_judge(&a.shape, a.pose, &b.shape, b.pose, NULL);
}

static Placed square_at(double x, double y) { return placed_at(shv_box(40, 40), x, y); }

static void each_verdict_is_given(void **state) {
    (void)state;
    const Placed a = square_at(0, 0);
    const Placed b = square_at(36, 10);
    assert_int_equal(judge(a, b, 4, 0), VERDICT_RIGHT);
    assert_int_equal(judge(a, b, -4, 0), VERDICT_REVERSED);
    assert_int_equal(judge(a, b, 0, 30), VERDICT_NOT_SHORTEST);
    assert_int_equal(judge(a, b, 4, 1), VERDICT_NOT_SHORTEST);
    assert_int_equal(judge(a, b, 1e12, 0), VERDICT_NOT_SHORTEST);
    assert_int_equal(judge(a, b, 0, 4), VERDICT_DOES_NOT_SEPARATE);
    assert_int_equal(judge(a, b, 0, 0), VERDICT_DOES_NOT_SEPARATE);
    assert_int_equal(judge_no_hit(a, b), VERDICT_MISSED_HIT);
    assert_int_equal(judge_no_hit(a, square_at(41, 0)), VERDICT_RIGHT);
    assert_int_equal(judge(a, square_at(41, 0), 1, 0), VERDICT_FALSE_HIT);
}

static void ties_count(void **state) {
    (void)state;
    const Placed disc = placed_at(shv_circle(2.5), 7, 7);
    assert_int_equal(judge(square_at(0, 0), square_at(36, 36), 4, 0), VERDICT_RIGHT);
    assert_int_equal(judge(square_at(0, 0), square_at(36, 36), 0, 4), VERDICT_RIGHT);
    assert_int_equal(judge(disc, disc, -3, 4), VERDICT_RIGHT);
    assert_int_equal(judge(square_at(0, 0), square_at(40, 0), 0, 0), VERDICT_RIGHT);
    assert_int_equal(judge_no_hit(square_at(0, 0), square_at(40, 0)), VERDICT_RIGHT);
}

static void the_tolerance_follows_the_smaller_shape_and_the_coordinates(void **state) {
    (void)state;
    const Placed wall = placed_at(shv_box(40, 4000), 0, 0);
    assert_int_equal(judge(wall, square_at(36, 0), 3.997, 0), VERDICT_RIGHT);
    assert_int_equal(judge(wall, square_at(36, 0), 4.003, 0), VERDICT_RIGHT);
    assert_int_equal(judge(wall, square_at(36, 0), 3.99, 0), VERDICT_DOES_NOT_SEPARATE);
    assert_int_equal(judge(wall, square_at(36, 0), 4.01, 0), VERDICT_NOT_SHORTEST);
    /* Floats are 1/16 apart a million units out. */
    assert_int_equal(judge(square_at(1e6, 0), square_at(1e6 + 36, 0), 4.125, 0), VERDICT_RIGHT);
    assert_int_equal(judge(square_at(1e6, 0), square_at(1e6 + 36, 0), 5, 0), VERDICT_NOT_SHORTEST);
}

/* The square is 3 into one arm of an L and 4 into the other, so its way out is 5 long. */
static void concave_shapes_are_judged_whole(void **state) {
    (void)state;
    const shv_vec2 points[] = {{-50, -50}, {100, -50}, {100, 0}, {0, 0}, {0, 100}, {-50, 100}};
    Placed corner = placed_at(shv_polygon_create(points, 6, NULL).shape, 0, 0);
    const Placed square = square_at(17, 16);
    assert_int_equal(judge(corner, square, 3, 4), VERDICT_RIGHT);
    assert_int_equal(judge(corner, square, -3, -4), VERDICT_REVERSED);
    assert_int_equal(judge(corner, square, 3.1, 4), VERDICT_NOT_SHORTEST);
    assert_int_equal(judge(corner, square, 0, 4), VERDICT_DOES_NOT_SEPARATE);
    shv_shape_destroy(&corner.shape);
}

/* The only short way out is into a slot that the square fits exactly. */
static void a_slot_that_fits_exactly_is_the_way_out(void **state) {
    (void)state;
    const shv_vec2 points[] = {{-90, -90}, {90, -90},  {90, 90},  {20, 90},
                               {20, -30},  {-20, -30}, {-20, 90}, {-90, 90}};
    Placed slot = placed_at(shv_polygon_create(points, 8, NULL).shape, 0, 0);
    assert_int_equal(judge(slot, square_at(3, -14), -3, 4), VERDICT_RIGHT);
    assert_int_equal(judge(slot, square_at(3, -14), 0, -96), VERDICT_NOT_SHORTEST);
    shv_shape_destroy(&slot.shape);
}

static void an_overshoot_is_caught_however_many_the_parts(void **state) {
    (void)state;
    shv_vec2 points[SHV_MAX_POLYGON_POINTS];
    for (int i = 0; i < SHV_MAX_POLYGON_POINTS; i++) {
        const shv_vec2 way = shv_pose_at(0, 0, 360.0 * i / SHV_MAX_POLYGON_POINTS).axis;
        points[i] = vector_scale(way, i % 2 ? 70 : 100);
    }
    shv_shape star = shv_polygon_create(points, SHV_MAX_POLYGON_POINTS, NULL).shape;
    assert_int_equal(judge(placed_at(star, 0, 0), placed_at(star, 150, 20), 55, 5),
                     VERDICT_NOT_SHORTEST);
    shv_shape_destroy(&star);
}

static void our_own_vector_is_right_in_single_precision(void **state) {
    (void)state;
    Random random = {3};
    int hits = 0;
    for (int pair = 0; pair < 2000; pair++) {
        Question question = random_question(&random, true);
        const Placed a = question.a;
        const Placed b = question.b;
        const shv_vec2 ours = shv_penetration(&a.shape, a.pose, &b.shape, b.pose, NULL).vector;
        if (oracle_distance(&a.shape, a.pose, &b.shape, b.pose) < -0.5) {
            assert_int_equal(judge(a, b, (float)ours.x, (float)ours.y), VERDICT_RIGHT);
            assert_int_equal(judge(a, b, ours.x * 0.98, ours.y * 0.98), VERDICT_DOES_NOT_SEPARATE);
            assert_int_equal(judge(a, b, ours.x * 1.02, ours.y * 1.02), VERDICT_NOT_SHORTEST);
            hits++;
        }
        question_free(&question);
    }
    assert_true(hits > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_verdict_is_given),
        cmocka_unit_test(ties_count),
        cmocka_unit_test(the_tolerance_follows_the_smaller_shape_and_the_coordinates),
        cmocka_unit_test(concave_shapes_are_judged_whole),
        cmocka_unit_test(a_slot_that_fits_exactly_is_the_way_out),
        cmocka_unit_test(an_overshoot_is_caught_however_many_the_parts),
        cmocka_unit_test(our_own_vector_is_right_in_single_precision),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
