#include "base/vector.h"
#include "explain/diagram.h"
#include "explain/questions.h"
#include "explain/sentences.h"
#include "support/oracle.h"

#include <stdlib.h>
#include <string.h>

static const double TOLERANCE = 1e-8;

static bool says(const Explanation *explanation, int step, const char *words) {
    return strstr(step_sentence(explanation, step, LANGUAGE_ENGLISH).chars, words) != NULL;
}

/* The polytope must be convex, hold the origin, and have the step's edge among its own. */
static void check_polytope(const Explanation *explanation, int step) {
    shv_vec2 corners[256];
    int count = 0;
    assert_in_range(explanation->corner_count, 3, 256);
    for (int i = 0; i < explanation->corner_count; i++) {
        if (corner_in_polytope(explanation->corners[i], step)) {
            corners[count++] = explanation->corners[i].point;
        }
    }
    const shv_vec2 *edge = explanation->steps[step].simplex;
    int found = 0;
    for (int i = 0; i < count; i++) {
        const shv_vec2 from = corners[i];
        const shv_vec2 to = corners[(i + 1) % count];
        const shv_vec2 onward = vector_sub(corners[(i + 2) % count], to);
        assert_true(vector_cross(vector_sub(to, from), onward) >= -TOLERANCE);
        assert_true(vector_cross(from, to) >= -TOLERANCE);
        found += vector_equal(from, edge[0]) && vector_equal(to, edge[1]);
    }
    assert_int_equal(found, 1);
}

static void the_polytope_is_the_one_that_epa_grew(void **state) {
    (void)state;
    Random random = {4};
    int checked = 0;
    for (int pair = 0; pair < 2000; pair++) {
        Question question = random_question(&random, false);
        Explanation explanation = explained(question);
        for (int step = 0; step < explanation.step_count; step++) {
            if (step_is_kind(&explanation, step, STEP_EPA)) {
                check_polytope(&explanation, step);
                checked++;
            }
        }
        explanation_free(&explanation);
        question_free(&question);
    }
    assert_true(checked > 1000);
}

static int last_traced_step(const Explanation *explanation) {
    const int last = explanation->step_count - 1;
    return step_kind(explanation, last) == STEP_WHOLE ? last - 1 : last;
}

static void check_sentences(const Explanation *explanation) {
    for (int step = STEP_ANSWER; step < explanation->step_count; step++) {
        const Text english = step_sentence(explanation, step, LANGUAGE_ENGLISH);
        const Text korean = step_sentence(explanation, step, LANGUAGE_KOREAN);
        assert_null(strchr(english.chars, '{'));
        assert_null(strchr(korean.chars, '{'));
        assert_non_null(strstr(korean.chars, "니다."));
        assert_null(strstr(english.chars, "nan"));
    }
    assert_true(says(explanation, last_traced_step(explanation), "stops"));
}

static void every_step_has_a_sentence_and_the_last_says_why_it_stopped(void **state) {
    (void)state;
    Random random = {5};
    for (int pair = 0; pair < 1000; pair++) {
        Question question = random_question(&random, false);
        Explanation explanation = explained(question);
        const double distance =
            oracle_distance(&question.a.shape, question.a.pose, &question.b.shape, question.b.pose);
        check_sentences(&explanation);
        assert_near(explanation.of_parts.distance, distance, TOLERANCE);
        assert_true(says(&explanation, last_traced_step(&explanation),
                         brief_number(fabs(explanation.of_parts.distance), 0).chars));
        assert_int_equal(says(&explanation, STEP_ANSWER, "apart"), distance > 0);
        explanation_free(&explanation);
        question_free(&question);
    }
}

static void assert_some_step_says(Placed a, Placed b, const char *words) {
    Explanation explanation = explained((Question){.a = a, .b = b});
    bool said = false;
    for (int step = 0; step < explanation.step_count; step++) {
        said |= says(&explanation, step, words);
    }
    check_sentences(&explanation);
    explanation_free(&explanation);
    assert_true(said);
}

static void each_ending_has_its_own_words(void **state) {
    (void)state;
    const Placed box = placed_at(shv_box(40, 40), 0, 0);
    const Placed disc = placed_at(shv_circle(5), 0, 0);
    assert_some_step_says(box, placed_at(box.shape, 47, 5), "the shapes are 7 apart");
    assert_some_step_says(box, placed_at(box.shape, 40, 5), "just touch");
    assert_some_step_says(box, placed_at(box.shape, 36, 5), "from the origin, 4.");
    assert_some_step_says(box, placed_at(disc.shape, 23, 0), "the cores are 3 apart");
    assert_some_step_says(box, placed_at(disc.shape, 23, 0),
                          "by 5 all round and makes the depth 2");
    assert_some_step_says(disc, disc, "no triangle");
    assert_some_step_says(placed_at(shv_sector(50, 90), 0, 0), placed_at(shv_circle(0), 36, 15),
                          "cuts across an arc");
}

static void swapping_turns_the_answer_and_the_claim_round(void **state) {
    (void)state;
    const Question question = {.a = placed_at(shv_box(40, 40), 0, 0),
                               .b = placed_at(shv_box(40, 40), 36, 5),
                               .claim = {CLAIM_VECTOR, {4, 0}}};
    Explanation swapped = explained(question_swapped(question));
    assert_true(says(&swapped, STEP_ANSWER, "(-4, 0)"));
    assert_string_equal(verdict_sentence(&swapped, LANGUAGE_ENGLISH).chars,
                        "Claim (-4, 0): right.");
    explanation_free(&swapped);
}

static void assert_contrast(shv_vec2 at, shv_vec2 claim, const char *answer, const char *verdict) {
    Explanation explanation = explained((Question){.a = placed_at(shv_box(4000, 4000), 0, 0),
                                                   .b = placed_at(shv_box(20, 20), at.x, at.y),
                                                   .claim = {CLAIM_VECTOR, claim}});
    assert_true(says(&explanation, STEP_ANSWER, answer));
    assert_string_equal(verdict_sentence(&explanation, LANGUAGE_ENGLISH).chars, verdict);
    explanation_free(&explanation);
}

static void a_wrong_claim_is_shown_with_the_digits_that_differ(void **state) {
    (void)state;
    assert_contrast((shv_vec2){1886.56, 0}, (shv_vec2){123.41, 0}, "(123.44, 0)",
                    "Claim (123.41, 0): it does not separate the shapes.");
    assert_contrast((shv_vec2){1886.6, 0}, (shv_vec2){123.406, 1e-7}, "(123.4, 0)",
                    "Claim (123.406, 1e-07): it separates the shapes, but is not the shortest.");
    assert_contrast((shv_vec2){10, 0}, (shv_vec2){2000.25, 0}, "(2000, 0)",
                    "Claim (2000.2, 0): it separates the shapes, but is not the shortest.");
    assert_contrast((shv_vec2){1886.6, 1886.58}, (shv_vec2){0, 123.42}, "(123.4, 0)",
                    "Claim (0, 123.42): it separates the shapes, but is not the shortest.");
    assert_contrast((shv_vec2){1886.56, 0}, (shv_vec2){123.4401, 0}, "(123.4, 0)",
                    "Claim (123.4, 0): right.");
}

static void bounds_are_called_equal_only_once_they_meet(void **state) {
    (void)state;
    Explanation explanation = explained((Question){.a = placed_at(shv_ellipse(50, 20), 0, 0),
                                                   .b = placed_at(shv_ellipse(10, 30), 40, 25)});
    for (int step = 0; step < explanation.step_count; step++) {
        const shv_step *taken = &explanation.steps[step];
        const Text bounds = step_bounds(&explanation, step, LANGUAGE_ENGLISH);
        if (strchr(bounds.chars, '=')) {
            assert_near(taken->lower, taken->upper, 1e-9 * explanation.size);
        } else {
            assert_true(strtod(bounds.chars, NULL) < strtod(strrchr(bounds.chars, ' '), NULL));
        }
    }
    explanation_free(&explanation);
}

static void a_contact_shows_its_own_parts(void **state) {
    (void)state;
    /* The ball is deep in one half of the disc, and 1 deep in a corner of the other. */
    Question question = {.a = placed_at(shv_sector(20, 360), 0, 0),
                         .b = placed_at(shv_circle(5), 20, 4)};
    Explanation whole = explained(question);
    assert_near(whole.answer.distance, hypot(20, 4) - 25, 1e-12);
    question.parts = (Parts){.are_chosen = true, .a = 1 - whole.answer.part_a};
    Explanation chosen = explained(question_swapped(question));
    assert_near(chosen.answer.distance, -1, 1e-12);
    assert_int_equal(chosen.answer.part_b, question.parts.a);
    explanation_free(&whole);
    explanation_free(&chosen);
}

static void numbers_are_short(void **state) {
    (void)state;
    assert_string_equal(brief_number(3.14159, 1).chars, "3.142");
    assert_string_equal(brief_number(1000036.2, 1).chars, "1000036");
    assert_string_equal(brief_vector((shv_vec2){-1e-15, -0.0}, 40).chars, "(0, 0)");
    assert_string_equal(brief_number(2e-15, 1e-14).chars, "2e-15");
}

static void a_curve_is_finished_by_bisection(void **state) {
    (void)state;
    const Placed oval = placed_at(shv_ellipse(80, 40), 0, 0);
    const shv_shape pebble = shv_rounded(shv_box(10, 10), 2);
    assert_some_step_says(oval, placed_at(shv_box(10, 10), 2, 28), "the shapes are 3 apart");
    assert_some_step_says(oval, placed_at(pebble, 2, 21), "the cores overlap by 4");
    assert_some_step_says(oval, placed_at(pebble, 2, 21), "by 2 all round and makes the depth 6");
    assert_some_step_says(oval, placed_at(pebble, 40, 30), "GJK stops at about");
    assert_some_step_says(oval, placed_at(pebble, 25, 15), "EPA stops at about");
    /* The library searches a round ellipse as it does a circle. */
    assert_some_step_says(placed_at(shv_ellipse(40, 40), 0, 0), placed_at(shv_box(10, 10), 0, 24),
                          "by 20 all round and makes the depth 1");
    Random random = {6};
    for (int pair = 0; pair < 500; pair++) {
        Question question = random_question(&random, false);
        Explanation explanation =
            explained((Question){.a = {shv_ellipse(14, 6), question.a.pose}, .b = question.b});
        check_sentences(&explanation);
        for (int step = 0; step < explanation.step_count; step++) {
            if (step_is_kind(&explanation, step, STEP_EPA)) {
                check_polytope(&explanation, step);
            }
        }
        explanation_free(&explanation);
        question_free(&question);
    }
}

static void a_yes_or_no_gjk_stops_at_the_first_proof(void **state) {
    (void)state;
    Random random = {9};
    int early = 0;
    for (int pair = 0; pair < 1000; pair++) {
        Question question = random_question(&random, true);
        Explanation explanation = explained(question);
        const int stop = explanation_yes_or_no_step(&explanation);
        assert_true(step_is_kind(&explanation, stop, STEP_GJK));
        for (int step = 0; step < stop; step++) {
            assert_true(explanation.steps[step].lower <= explanation.radii + TOLERANCE);
            assert_true(explanation.steps[step].upper >= explanation.radii - TOLERANCE);
        }
        if (stop + 1 < explanation.step_count && step_is_kind(&explanation, stop + 1, STEP_GJK)) {
            const shv_step *last = &explanation.steps[stop];
            assert_true(explanation.answer.hit ? last->upper <= explanation.radii + TOLERANCE
                                               : last->lower >= explanation.radii - TOLERANCE);
            early++;
        }
        explanation_free(&explanation);
        question_free(&question);
    }
    assert_true(early > 100);
}

/* Notes where the label of the search arrow is anchored, which is at the arrow's tip. */
typedef struct TipPen {
    Pen pen;
    shv_vec2 tip;
} TipPen;

static void skip_bend(Pen *pen, Bend bend) { (void)pen, (void)bend; }
static void skip_text(Pen *pen, shv_vec2 at, const char *text, Hue hue) {
    (void)pen, (void)at, (void)text, (void)hue;
}
static shv_vec2 no_size(Pen *pen, const char *text) {
    (void)pen, (void)text;
    return (shv_vec2){0, 0};
}

static void note_tip(Pen *pen, Ink ink, bool closed) {
    (void)ink, (void)closed;
    for (int i = 0; i < pen->label_count; i++) {
        if (strcmp(pen->labels[i].text, text_get(pen->language, TEXT_LABEL_SEARCH)) == 0) {
            ((TipPen *)pen)->tip = pen->labels[i].anchor;
        }
    }
}

static void the_search_arrow_runs_from_the_simplex_toward_the_origin(void **state) {
    (void)state;
    Explanation explanation = explained((Question){.a = placed_at(shv_box(40, 90), 200, 30),
                                                   .b = placed_at(shv_box(20, 20), 0, 0)});
    const Medium medium = {skip_bend, note_tip, skip_text, no_size};
    TipPen pen = {
        .pen = {.medium = &medium, .view = {{{-999, -999}, {999, 999}}, {0, 0}, .zoom = 1}}};
    diagram_difference(&pen.pen, &explanation, 1);
    const shv_vec2 simplex = explanation.steps[0].point;
    assert_near(vector_cross(simplex, pen.tip), 0, 1e-6);
    assert_true(vector_dot(simplex, pen.tip) > 0);
    assert_true(vector_length(pen.tip) < vector_length(simplex));
    explanation_free(&explanation);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_polytope_is_the_one_that_epa_grew),
        cmocka_unit_test(every_step_has_a_sentence_and_the_last_says_why_it_stopped),
        cmocka_unit_test(each_ending_has_its_own_words),
        cmocka_unit_test(swapping_turns_the_answer_and_the_claim_round),
        cmocka_unit_test(a_wrong_claim_is_shown_with_the_digits_that_differ),
        cmocka_unit_test(bounds_are_called_equal_only_once_they_meet),
        cmocka_unit_test(a_contact_shows_its_own_parts),
        cmocka_unit_test(numbers_are_short),
        cmocka_unit_test(a_curve_is_finished_by_bisection),
        cmocka_unit_test(a_yes_or_no_gjk_stops_at_the_first_proof),
        cmocka_unit_test(the_search_arrow_runs_from_the_simplex_toward_the_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
