#include "base/vector.h"
#include "explain/questions.h"
#include "support/oracle.h"

static const double TOLERANCE = 1e-9;

/* How far the silhouette reaches along a unit vector. */
static double reach(const Silhouette *silhouette, shv_vec2 direction) {
    double most = -INFINITY;
    for (int i = 0; i < silhouette->count; i++) {
        const Bend bend = silhouette->bends[i];
        const double from_middle =
            remainder(atan2(direction.y, direction.x) - bend.start - bend.sweep / 2, 2 * HALF_TURN);
        if (fabs(from_middle) <= bend.sweep / 2) {
            most = fmax(most, vector_dot(bend.centre, direction) + bend.radius);
        }
        most = fmax(most, vector_dot(bend_point(bend, 0), direction));
        most = fmax(most, vector_dot(bend_point(bend, 1), direction));
    }
    return most;
}

static double area(const Silhouette *silhouette) {
    double twice = 0;
    for (int i = 0; i < silhouette->count; i++) {
        const Bend bend = silhouette->bends[i];
        const shv_vec2 end = bend_point(bend, 1);
        twice += vector_cross(bend_point(bend, 0), end) +
                 bend.radius * bend.radius * (bend.sweep - sin(bend.sweep));
        twice += vector_cross(end, bend_point(silhouette->bends[(i + 1) % silhouette->count], 0));
    }
    return twice / 2;
}

static void assert_b_touches_when_moved_by(const Question *question, shv_vec2 move) {
    shv_pose moved = question->b.pose;
    moved.position = vector_add(moved.position, move);
    assert_near(oracle_distance(&question->a.shape, question->a.pose, &question->b.shape, moved), 0,
                TOLERANCE);
}

static void reaches_as_far_as_the_shapes_do(void **state) {
    (void)state;
    Random random = {1};
    for (int pair = 0; pair < 2000; pair++) {
        Question question = random_question(&random, true);
        Silhouette silhouette;
        assert_true(silhouette_of_difference(&silhouette, question.a, question.b));
        for (int i = 0; i < 16; i++) {
            const shv_vec2 direction = shv_pose_at(0, 0, random_between(&random, 0, 360)).axis;
            const double gap = oracle_gap_along(&question.a.shape, question.a.pose,
                                                &question.b.shape, question.b.pose, direction);
            assert_near(reach(&silhouette, direction), -gap, TOLERANCE);
        }
        silhouette_free(&silhouette);
        question_free(&question);
    }
}

static void every_point_is_a_move_that_leaves_the_shapes_touching(void **state) {
    (void)state;
    Random random = {2};
    for (int pair = 0; pair < 200; pair++) {
        Question question = random_question(&random, true);
        Silhouette silhouette;
        assert_true(silhouette_of_difference(&silhouette, question.a, question.b));
        for (int i = 0; i < silhouette.count; i++) {
            const Bend bend = silhouette.bends[i];
            const shv_vec2 next = bend_point(silhouette.bends[(i + 1) % silhouette.count], 0);
            assert_b_touches_when_moved_by(&question, bend_point(bend, 0.3));
            assert_b_touches_when_moved_by(&question, vector_lerp(bend_point(bend, 1), next, 0.3));
        }
        silhouette_free(&silhouette);
        question_free(&question);
    }
}

static void assert_difference(Placed a, Placed b, int bends, double expected_area) {
    Silhouette silhouette;
    assert_true(silhouette_of_difference(&silhouette, a, b));
    assert_int_equal(silhouette.count, bends);
    assert_near(area(&silhouette), expected_area, TOLERANCE);
    silhouette_free(&silhouette);
}

static void arcs_stay_arcs_and_corners_are_not_repeated(void **state) {
    (void)state;
    const Placed box = placed_at(shv_box(4, 2), 1, 1);
    const Placed point = placed_at(shv_circle(0), 5, 0);
    assert_difference(box, placed_at(shv_box(2, 2), 5, 0), 4, 6 * 4);
    assert_difference(box, placed_at(shv_circle(1), 5, 0), 4, 8 + 12 + HALF_TURN);
    assert_difference(placed_at(shv_box(4, 0), 0, 0), point, 2, 0);
    assert_difference(point, point, 1, 0);
}

static void a_sector_of_any_spread_has_its_area(void **state) {
    (void)state;
    for (int spread = 0; spread <= 360; spread += 30) {
        Silhouette silhouette;
        assert_true(silhouette_of_shape(&silhouette,
                                        (Placed){shv_sector(2, spread), shv_pose_at(3, 1, 50)}));
        assert_near(area(&silhouette), 4 * HALF_TURN * spread / 360, TOLERANCE);
        silhouette_free(&silhouette);
    }
}

static void an_ellipses_difference_is_close_all_round_and_exact_where_asked(void **state) {
    (void)state;
    Random random = {3};
    for (int pair = 0; pair < 300; pair++) {
        Question question = random_question(&random, true);
        const double height = pair % 30 == 0 ? 0 : 10 * pow(10, random_between(&random, -6, 0));
        const Placed oval = {shv_ellipse(10, pair % 30 == 1 ? 10 : height), question.a.pose};
        const Placed b = pair % 3 == 2 ? (Placed){shv_ellipse(3, 8), question.b.pose} : question.b;
        const shv_vec2 asked = vector_at_angle(random_between(&random, 0, 7));
        Silhouette silhouette;
        assert_true(silhouette_of_difference_facing(&silhouette, oval, b, asked));
        for (int i = 0; i < 200; i++) {
            const shv_vec2 way = i == 0 ? asked : vector_at_angle(random_between(&random, 0, 7));
            const shv_vec2 farthest =
                vector_sub(shv_shape_support(&oval.shape, oval.pose, way),
                           shv_shape_support(&b.shape, b.pose, vector_scale(way, -1)));
            assert_near(reach(&silhouette, way), vector_dot(farthest, way), i == 0 ? 1e-7 : 2e-4);
        }
        silhouette_free(&silhouette);
        question_free(&question);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reaches_as_far_as_the_shapes_do),
        cmocka_unit_test(every_point_is_a_move_that_leaves_the_shapes_touching),
        cmocka_unit_test(arcs_stay_arcs_and_corners_are_not_repeated),
        cmocka_unit_test(a_sector_of_any_spread_has_its_area),
        cmocka_unit_test(an_ellipses_difference_is_close_all_round_and_exact_where_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
