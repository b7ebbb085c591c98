#include "base/vector.h"
#include "explain/questions.h"
#include "explain/svg.h"
#include "explain/svg_pen.h"

#include <stdlib.h>
#include <string.h>

typedef struct Page {
    FILE *out;
    char *text;
    size_t size;
} Page;

static void page_open(Page *page) {
    page->out = open_memstream(&page->text, &page->size);
    assert_non_null(page->out);
}

static const char *page_text(Page *page) {
    assert_int_equal(fflush(page->out), 0);
    return page->text;
}

static void page_close(Page *page) {
    assert_int_equal(fclose(page->out), 0);
    free(page->text);
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == *part && strncmp(text, part, strlen(part)) == 0;
    }
    return count;
}

static void text_stays_text(void **state) {
    (void)state;
    Page page;
    page_open(&page);
    svg_paragraph(page.out, (shv_vec2){0, 0}, 500, "<b>&amp; %s", (SvgType){.size = 10});
    assert_non_null(strstr(page_text(&page), ">&#60;b&#62;&#38;amp; %s</text>"));
    page_close(&page);
}

static void lines_break_between_words(void **state) {
    (void)state;
    Page page;
    page_open(&page);
    svg_paragraph(page.out, (shv_vec2){0, 0}, 60, "충돌 벡터 민코프스키", (SvgType){.size = 10});
    assert_non_null(strstr(page_text(&page), ">충돌 벡터</text>"));
    assert_non_null(strstr(page_text(&page), ">민코프스키</text>"));
    page_close(&page);
}

static void labels_on_one_place_keep_apart(void **state) {
    (void)state;
    Page page;
    page_open(&page);
    SvgPen svg = svg_pen(page.out, LANGUAGE_ENGLISH);
    svg.pen.view = (View){.frame = {{0, 0}, {200, 200}}, .zoom = 1};
    pen_label(&svg.pen, (shv_vec2){0, 0}, (shv_vec2){1, 0}, "origin", HUE_PLAIN);
    pen_label(&svg.pen, (shv_vec2){0, 0}, (shv_vec2){1, 0}, "origin", HUE_PLAIN);
    pen_finish(&svg.pen);
    assert_int_equal(count_of(page_text(&page), ">origin<"), 2);
    const char *first = strstr(page_text(&page), "<text");
    assert_memory_not_equal(first, strstr(first + 1, "<text"), strcspn(first, ">"));
    page_close(&page);
}

/* Returns the figure's size in bytes for each step. */
static size_t check_figure(Question question, int least_steps) {
    Explanation explanation = explained(question);
    Page page;
    page_open(&page);
    explanation_write_svg(&explanation, LANGUAGE_KOREAN, page.out);
    const char *text = page_text(&page);
    assert_true(explanation.step_count >= least_steps);
    assert_int_equal(count_of(text, "<g id=\"step-"), explanation.step_count);
    assert_int_equal(count_of(text, "<svg"), count_of(text, "</svg>"));
    assert_int_equal(count_of(text, "<"), count_of(text, ">"));
    assert_int_equal(count_of(text, "nan") + count_of(text, "inf"), 0);
    const size_t size = page.size / (size_t)explanation.step_count;
    page_close(&page);
    explanation_free(&explanation);
    return size;
}

static void any_pair_gets_a_panel_a_step(void **state) {
    (void)state;
    Random random = {6};
    for (int pair = 0; pair < 100; pair++) {
        Question question = random_question(&random, false);
        question.claim = (Claim){CLAIM_VECTOR, {1, 2}};
        check_figure(question, 1);
        question_free(&question);
    }
    const Placed point = placed_at(shv_circle(0), 3, 3);
    check_figure((Question){.a = point, .b = point}, 1);
}

static void thousands_of_steps_make_a_file_that_can_be_opened(void **state) {
    (void)state;
    shv_vec2 rim[SHV_MAX_POLYGON_POINTS];
    for (int i = 0; i < SHV_MAX_POLYGON_POINTS; i++) {
        rim[i] = vector_scale(shv_pose_at(0, 0, 360.0 * i / SHV_MAX_POLYGON_POINTS).axis, 100);
    }
    shv_shape wheel = shv_polygon_create(rim, SHV_MAX_POLYGON_POINTS, NULL).shape;
    const Question question = {.a = placed_at(wheel, 0, 0), .b = {wheel, shv_pose_at(0, 0, 0.1)}};
    assert_true(check_figure(question, 2000) < 10000);
    shv_shape_destroy(&wheel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(lines_break_between_words),
        cmocka_unit_test(labels_on_one_place_keep_apart),
        cmocka_unit_test(any_pair_gets_a_panel_a_step),
        cmocka_unit_test(thousands_of_steps_make_a_file_that_can_be_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
