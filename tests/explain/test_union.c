/* Concave shapes: the union of the parts' differences, and the step from two parts to the whole. */
#include "base/vector.h"
#include "explain/marks.h"
#include "explain/questions.h"
#include "explain/sentences.h"

#include <string.h>

static bool last_step_says(const Explanation *explanation, const char *words) {
    const Text sentence = step_sentence(explanation, explanation->step_count - 1, LANGUAGE_ENGLISH);
    return strstr(sentence.chars, words) != NULL;
}

static Placed corner(void) {
    const shv_vec2 points[] = {{-50, -50}, {100, -50}, {100, 0}, {0, 0}, {0, 100}, {-50, 100}};
    return placed_at(shv_polygon_create(points, 6, NULL).shape, 0, 0);
}

static void a_vector_that_ends_in_another_difference_is_overruled(void **state) {
    (void)state;
    Question question = {.a = corner(), .b = placed_at(shv_box(40, 40), 17, 16)};
    Explanation explanation = explained(question);
    assert_int_equal(step_kind(&explanation, explanation.step_count - 2), STEP_EPA);
    assert_int_equal(step_kind(&explanation, explanation.step_count - 1), STEP_WHOLE);
    assert_true(last_step_says(&explanation, "(0, 4), ends inside another pair's difference"));
    assert_true(last_step_says(&explanation, "is (3, 4)."));
    assert_true(mark_is_shown(&explanation, STEP_ANSWER, MARK_BLOCKER));
    assert_int_equal(explanation.all.count, 2);
    explanation_free(&explanation);
    question_free(&question);
}

static void a_vector_that_leads_out_needs_no_further_step(void **state) {
    (void)state;
    Question question = {.a = corner(), .b = placed_at(shv_box(40, 40), 70, 16)};
    Explanation explanation = explained(question);
    assert_int_equal(step_kind(&explanation, explanation.step_count - 1), STEP_EPA);
    assert_true(mark_is_shown(&explanation, STEP_ANSWER, MARK_UNION));
    explanation_free(&explanation);
    question_free(&question);
}

/* The sector is cut along its axis. */
static void a_point_on_or_beside_a_cut_is_inside(void **state) {
    (void)state;
    for (int beside = 0; beside <= 1; beside++) {
        Explanation explanation = explained((Question){.a = placed_at(shv_sector(50, 270), 0, 0),
                                                       .b = placed_at(shv_circle(0), 30, beside)});
        assert_int_equal(explanation.landing, LANDS_ON_CUT);
        assert_near(explanation.answer.distance, hypot(30, beside) - 50, 1e-9);
        assert_true(last_step_says(&explanation, beside ? "ends on a cut" : "only touch"));
        explanation_free(&explanation);
    }
}

static void the_step_appears_just_when_the_parts_vector_leaves_an_overlap(void **state) {
    (void)state;
    Random random = {11};
    int overruled = 0;
    for (int pair = 0; pair < 5000; pair++) {
        Question question = random_question(&random, false);
        Explanation explanation = explained(question);
        const shv_vec2 move = explanation_parts_vector(&explanation);
        const bool stuck = placed_distance_after(question.a, question.b, move).distance < -1e-8;
        if (explanation.answer.hit) {
            assert_int_equal(explanation.landing != LANDS_OUTSIDE, stuck);
            overruled += stuck;
        }
        explanation_free(&explanation);
        question_free(&question);
    }
    assert_true(overruled > 50);
}

static void a_contact_at_a_joint_gives_the_vector_that_the_game_used(void **state) {
    (void)state;
    const Question question = {
        .a = placed_at(shv_box(40, 40), 0, 0),
        .b = placed_at(shv_box(40, 40), -39, -36),
        .parts = {.are_chosen = true, .at_joint = true, .vector = {0, -4}, .point = {-20, -20}}};
    Explanation explanation = explained(question);
    assert_near(explanation.of_parts.distance, -1, 1e-12);
    assert_true(last_step_says(&explanation, "would give the vector (-1, 0)."));
    assert_true(last_step_says(&explanation, "so it used (0, -4)."));
    explanation_free(&explanation);
    explanation = explained(question_swapped(question));
    assert_true(last_step_says(&explanation, "(0, 4)."));
    assert_true(vector_equal(explanation.answer.point_a, (shv_vec2){-20, -16}));
    explanation_free(&explanation);
}

static void of_many_pairs_those_at_the_answer_are_kept(void **state) {
    (void)state;
    enum { POINTS = 80 };
    shv_vec2 points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        points[i] = vector_scale(shv_pose_at(0, 0, 360.0 * i / POINTS).axis, i % 2 ? 70 : 100);
    }
    shv_shape star = shv_polygon_create(points, POINTS, NULL).shape;
    Explanation explanation =
        explained((Question){.a = placed_at(star, 0, 0), .b = placed_at(star, 150, 20)});
    assert_int_equal(explanation.all.count, MOST_IN_UNION);
    assert_true(mark_is_shown(&explanation, STEP_ANSWER, MARK_PARTIAL_UNION));
    /* The vector ends on the outline of the nearest. */
    const Silhouette *nearest = &explanation.all.members[0];
    double least = INFINITY;
    for (int i = 0; i < nearest->count; i++) {
        const shv_vec2 from = nearest->bends[i].centre;
        const shv_vec2 edge = vector_sub(nearest->bends[(i + 1) % nearest->count].centre, from);
        least = fmin(least, vector_cross(vector_unit(edge),
                                         vector_sub(explanation_vector(&explanation), from)));
    }
    assert_near(least, 0, 1e-7);
    explanation_free(&explanation);
    shv_shape_destroy(&star);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vector_that_ends_in_another_difference_is_overruled),
        cmocka_unit_test(a_vector_that_leads_out_needs_no_further_step),
        cmocka_unit_test(a_point_on_or_beside_a_cut_is_inside),
        cmocka_unit_test(the_step_appears_just_when_the_parts_vector_leaves_an_overlap),
        cmocka_unit_test(a_contact_at_a_joint_gives_the_vector_that_the_game_used),
        cmocka_unit_test(of_many_pairs_those_at_the_answer_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
