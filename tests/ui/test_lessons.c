/* The course, with no window. */
#include "answers.h"
#include "fixture.h"

#include "ui/controls.h"
#include "ui/lessons/layout.h"
#include "ui/lessons/prose.h"

#include <stdlib.h>
#include <unistd.h>

static Course *course_of(const App *app) {
    assert_int_equal(app->screen_kind, SCREEN_LESSONS);
    return (Course *)app->screen;
}

static App *open_course(void) {
    App *app = open_app("demo", NULL);
    tap(app, KEYCODE_F3);
    return app;
}

static void drag_handle_to(App *app, Vec to) {
    const Course *course = course_of(app);
    const Camera camera = course_layout(course).camera;
    const shv_vec2 start = camera_to_screen(&camera, to_library(course->state.points[0]));
    const shv_vec2 end = camera_to_screen(&camera, to_library(to));
    app_event(app, &(Event){.kind = EVENT_MOUSE_DOWN, .at = start});
    app_event(app, &(Event){.kind = EVENT_MOUSE_MOVE, .at = end});
    app_event(app, &(Event){.kind = EVENT_MOUSE_UP, .at = end});
}

static void each_question_starts_open_and_is_answered_by_dragging(void **state) {
    (void)state;
    App *app = open_course();
    for (LessonId lesson = 0; lesson < LESSON_COUNT; lesson++) {
        Course *course = course_of(app);
        while (!course_page(course)->figure->answers) {
            tap(app, KEYCODE_RIGHT);
        }
        assert_int_equal(course->lesson, lesson);
        drag_handle_to(app, course->state.points[0]);
        play(app, "space space space space space");
        assert_int_equal(progress_next_lesson(&app->progress), lesson);
        for (int i = 0; i < ANSWERS[lesson].count; i++) {
            drag_handle_to(app, ANSWERS[lesson].path[i]);
        }
        if (!progress_has_lesson(&app->progress, lesson)) {
            fail_msg("lesson %d did not see its answer", lesson + 1);
        }
        tap(app, KEYCODE_RIGHT);
    }
    assert_int_equal(app->screen_kind, SCREEN_PLAY);
    app_destroy(app);
}

static void every_excerpt_is_in_its_file(void **state) {
    (void)state;
    App *app = open_course();
    Course *course = course_of(app);
    do {
        const Page *page = course_page(course);
        assert_true(page_excerpt_count(page) > 0);
        for (int i = 0; i < page_excerpt_count(page); i++) {
            const Span lines = excerpt_lines(page->code[i]);
            if (lines.start == lines.end) {
                fail_msg("%s has no \"%s\"", page->code[i].path, page->code[i].first);
            }
        }
    } while (course_turn_page(course, 1));
    app_destroy(app);
}

static void assert_page_fits(App *app, Canvas *canvas) {
    const Course *course = course_of(app);
    app_draw(app, canvas);
    const CourseLayout layout = course_layout(course);
    const TextId texts[] = {course_page(course)->task, LESSONS[course->lesson].answer};
    for (int i = 0; i < 2; i++) {
        const char *text = context_text(&app->context, texts[i]);
        const TextStyle style = {.size = NOTE_SIZE * layout.magnify};
        if (prose_draw(canvas, layout.task_text, text, style) > layout.task_text.h + 1) {
            fail_msg("too long for its card: \"%s\"", text);
        }
    }
    if (canvas_pixels(canvas).width == CANVAS_DESIGN_WIDTH && course->scroller.most > 0) {
        fail_msg("must be scrolled: \"%s\"",
                 context_text(&app->context, course_page(course)->heading));
    }
}

static void every_page_fits_in_both_languages(void **state) {
    (void)state;
    static const int sizes[][2] = {
        {CANVAS_DESIGN_WIDTH, CANVAS_DESIGN_HEIGHT}, {640, 480}, {400, 800}};
    App *app = open_course();
    for (int i = 0; i < 3; i++) {
        Canvas *canvas = canvas_create(sizes[i][0], sizes[i][1], &(Problem){0});
        assert_non_null(canvas);
        course_open_page(course_of(app), LESSON_HIT, 0);
        do {
            for (int language = 0; language < LANGUAGE_COUNT; language++) {
                assert_page_fits(app, canvas);
                tap(app, 'l');
            }
        } while (course_turn_page(course_of(app), 1));
        canvas_destroy(canvas);
    }
    app_destroy(app);
}

static App *open_question(LessonId lesson) {
    App *app = open_course();
    course_open_page(course_of(app), lesson, lesson_page_count(lesson) - 1);
    course_step(course_of(app), LAST_ROUND);
    return app;
}

static void the_grade_is_always_of_the_figure_as_it_stands(void **state) {
    (void)state;
    for (LessonId lesson = 0; lesson < LESSON_COUNT; lesson++) {
        App *app = open_question(lesson);
        Course *course = course_of(app);
        const Vec start = course->state.points[0];
        const shv_vec2 prose = area_centre(course_layout(course).reading);
        app_event(app, &(Event){.kind = EVENT_MOUSE_DOWN, .at = prose});
        app_event(app, &(Event){.kind = EVENT_MOUSE_UP, .at = prose});
        assert_int_equal(course->grade, GRADE_NONE);
        drag_handle_to(app, start);
        assert_int_equal(course->grade, GRADE_WRONG);
        for (int i = 0; i < ANSWERS[lesson].count; i++) {
            drag_handle_to(app, ANSWERS[lesson].path[i]);
        }
        assert_int_equal(course->grade, GRADE_RIGHT);
        const Vec away = lesson == LESSON_PUSHING ? (Vec){4.5, 4} : start;
        course_move_handle(course, 0, away);
        assert_int_equal(course->grade, GRADE_NONE);
        drag_handle_to(app, away);
        assert_int_equal(course->grade, GRADE_WRONG);
        assert_true(progress_has_lesson(&app->progress, lesson));
        app_destroy(app);
    }
}

static void a_run_is_graded_only_at_its_last_step(void **state) {
    (void)state;
    App *app = open_question(LESSON_GJK);
    drag_handle_to(app, ANSWERS[LESSON_GJK].path[0]);
    tap(app, 'z');
    assert_int_equal(course_of(app)->grade, GRADE_NONE);
    tap(app, KEYCODE_SPACE);
    assert_int_equal(course_of(app)->grade, GRADE_RIGHT);
    app_destroy(app);
}

static void a_lesson_goes_back_to_the_inspector_that_led_to_it(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    tap(app, 'i');
    const Screen *inspector = app->screen;
    controls_perform(app, (Request){REQUEST_OPEN_LESSON, .lesson = LESSON_EPA});
    assert_int_equal(course_of(app)->lesson, LESSON_EPA);
    tap(app, KEYCODE_ESC);
    assert_ptr_equal(app->screen, inspector);
    controls_perform(app, (Request){REQUEST_OPEN_LESSON, .lesson = LESSON_GJK});
    app_destroy(app);
}

static bool is_offered(const char *scene, const char *folder, Keycode then) {
    App *app = open_app(scene, folder);
    const bool offered = app->offers_course;
    tap(app, then);
    app_destroy(app);
    return offered;
}

static void the_course_is_offered_until_it_is_opened_and_never_over_a_named_scene(void **state) {
    (void)state;
    char folder[] = "/tmp/shove-course-XXXXXX";
    assert_non_null(mkdtemp(folder));
    assert_false(is_offered("demo", folder, 'p'));
    assert_true(is_offered(NULL, folder, 'p'));
    assert_true(is_offered(NULL, folder, KEYCODE_F3));
    assert_false(is_offered(NULL, folder, 'p'));
    char path[64];
    snprintf(path, sizeof path, "%s/progress.json", folder);
    assert_int_equal(unlink(path) + rmdir(folder), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_question_starts_open_and_is_answered_by_dragging),
        cmocka_unit_test(every_excerpt_is_in_its_file),
        cmocka_unit_test(every_page_fits_in_both_languages),
        cmocka_unit_test(the_grade_is_always_of_the_figure_as_it_stands),
        cmocka_unit_test(a_run_is_graded_only_at_its_last_step),
        cmocka_unit_test(a_lesson_goes_back_to_the_inspector_that_led_to_it),
        cmocka_unit_test(the_course_is_offered_until_it_is_opened_and_never_over_a_named_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
