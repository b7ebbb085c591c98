/* The course on a phone, from its first page to its last by touch. */
#include "answers.h"
#include "phone.h"

#include "ui/lessons/code_view.h"
#include "ui/lessons/layout.h"
#include "ui/lessons/lessons.h"
#include "ui/lessons/prose.h"

static const Course *course_of(Phone phone) {
    assert_int_equal(phone.app->screen_kind, SCREEN_LESSONS);
    return (const Course *)phone.app->screen;
}

static Area scroll_to(Phone phone, Area part) {
    const Course *course = course_of(phone);
    return phone_scroll_to(phone, course_layout(course).reading, part, &course->scroller.offset);
}

static void tap_button(Phone phone, Button button) {
    const CourseLayout layout = course_layout(course_of(phone));
    const Area area = layout.buttons[button];
    assert_finger_sized(area);
    phone_tap(phone, course_button_scrolls(&layout, button) ? scroll_to(phone, area) : area);
}

static void assert_prose_fits(Phone phone, Area box, const char *text, double size) {
    const shv_vec2 needed = prose_size(phone.canvas, box.w, text, (TextStyle){.size = size});
    if (needed.x > box.w || needed.y > box.h + 1e-6) {
        fail_msg("\"%s\" needs %g by %g, and has %g by %g", text, needed.x, needed.y, box.w, box.h);
    }
}

static void assert_caption_fits(Phone phone) {
    phone_draw(phone, NULL);
    const Course *course = course_of(phone);
    const CourseLayout layout = course_layout(course);
    assert_true(layout.camera.viewport.h >= 160);
    const Sketch sketch = {phone.canvas, layout.camera, course->context->language, 1};
    const Area old_clip = canvas_clip(phone.canvas, (Area){0});
    assert_prose_fits(phone, layout.caption,
                      course_page(course)->figure->draw(&sketch, &course->state).chars, NOTE_SIZE);
    canvas_clip(phone.canvas, old_clip);
}

static void assert_parts_apart(const CourseLayout *layout, Area bounds) {
    enum { FIXED, SCROLLING, MOST_PARTS = 32 };
    Area parts[2][MOST_PARTS] = {{layout->title, layout->reading},
                                 {layout->heading, layout->prose, layout->task}};
    int count = 3;
    parts[layout->figure_scrolls][count++] = layout->camera.viewport;
    parts[layout->figure_scrolls][count++] = layout->caption;
    parts[layout->figure_scrolls][count++] = layout->step_number;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        parts[course_button_scrolls(layout, button)][count++] = layout->buttons[button];
    }
    for (int i = 0; i < LESSON_COUNT; i++) {
        parts[SCROLLING][count++] = layout->lessons[i];
    }
    for (int i = 0; i < MOST_PAGES; i++) {
        parts[FIXED][count++] = layout->pages[i];
    }
    const double top = layout->lessons[0].y;
    assert_apart(bounds, parts[FIXED], count);
    assert_apart((Area){0, top, layout->reading.w, layout->code.y - top}, parts[SCROLLING], count);
}

static void assert_page_fits(Phone phone) {
    const Course *course = course_of(phone);
    const Context *context = course->context;
    const CourseLayout layout = course_layout(course);
    const Page *page = course_page(course);
    assert_parts_apart(&layout, context->bounds);
    assert_true(label_wrap_height(phone.canvas, layout.title.w,
                                  lessons_title(&course->screen).chars,
                                  (TextStyle){.size = 14, .bold = true}) <= layout.title.h);
    assert_fits(phone, layout.heading.w, context_text(context, page->heading),
                (TextStyle){.size = PROSE_SIZE, .bold = true});
    assert_prose_fits(phone, layout.prose, context_text(context, page->prose), PROSE_SIZE);
    assert_prose_fits(phone, layout.task_text,
                      context_text(context, course->grade == GRADE_RIGHT
                                                ? LESSONS[course->lesson].answer
                                                : page->task),
                      NOTE_SIZE);
    assert_caption_fits(phone);
}

/* Code that ran over would leave ink between its panel's padding and its border. */
static void assert_code_fits(Phone phone) {
    const Page *page = course_page(course_of(phone));
    const double width = course_layout(course_of(phone)).code.w;
    const Area bounds = canvas_bounds(phone.canvas);
    const Pixels pixels = canvas_pixels(phone.canvas);
    const int column = (int)((width - 8) * canvas_scale(phone.canvas));
    const Area old_clip = canvas_clip(phone.canvas, (Area){width - 9, 0, 2, bounds.h});
    for (double top = 0, height = 1; top < height;) {
        canvas_fill(phone.canvas, bounds, COLOUR_BACKDROP);
        height = code_view_draw(phone.canvas, (Area){0, -top, width, 0}, page, SIZE_SMALL);
        for (int y = 0; y < pixels.height; y++) {
            assert_true(brightness(phone.canvas, column, y) <= (COLOUR_BORDER & 0xffU) / 255.0);
        }
        top += bounds.h;
    }
    canvas_clip(phone.canvas, old_clip);
}

static void drag_handle_to(Phone phone, Vec to) {
    const Course *course = course_of(phone);
    if (course_layout(course).figure_scrolls) {
        scroll_to(phone, course_layout(course).camera.viewport);
    }
    const Camera camera = course_layout(course).camera;
    shv_vec2 end = camera_to_screen(&camera, to_library(to));
    end.x = fmin(end.x, course->context->bounds.w - 1);
    phone_drag(phone, camera_to_screen(&camera, to_library(course->state.points[0])), end);
    assert_caption_fits(phone);
}

static void work_page(Phone phone) {
    const Course *course = course_of(phone);
    char name[32];
    snprintf(name, sizeof name, "lesson%02d.%d", course->lesson + 1, course->page + 1);
    phone_draw(phone, name);
    assert_page_fits(phone);
    assert_code_fits(phone);
    for (int step = course->state.step + 1; step < course_step_count(course); step++) {
        tap_button(phone, BUTTON_STEP);
        assert_int_equal(course->state.step, step);
        assert_caption_fits(phone);
    }
    const bool asks = course_page(course)->figure->answers != NULL;
    for (int i = 0; asks && i < ANSWERS[course->lesson].count; i++) {
        drag_handle_to(phone, ANSWERS[course->lesson].path[i]);
    }
    assert_int_equal(course->grade == GRADE_RIGHT, asks);
    if (!asks) {
        scroll_to(phone, course_layout(course).task);
    }
    snprintf(name, sizeof name, "worked%02d.%d", course->lesson + 1, course->page + 1);
    phone_draw(phone, name);
    assert_page_fits(phone);
}

static void take_course(Phone phone) {
    phone_choose(phone, (MenuPlace){MENU_COMMANDS, ROW_COURSE});
    for (LessonId lesson = 0; lesson < LESSON_COUNT; lesson++) {
        for (int page = 0; page < lesson_page_count(lesson); page++) {
            assert_int_equal(course_of(phone)->lesson, lesson);
            assert_int_equal(course_of(phone)->page, page);
            work_page(phone);
            tap_button(phone, BUTTON_NEXT);
        }
        assert_true(progress_has_lesson(&phone.app->progress, lesson));
    }
    assert_int_equal(phone.app->screen_kind, SCREEN_PLAY);
}

static void every_page_fits_and_every_question_is_answered_by_touch(void **state) {
    (void)state;
    on_each_phone(take_course);
}

static void a_flick_runs_on_and_chooses_nothing(void **state) {
    (void)state;
    const Phone phone = phone_open("demo", PHONE_SIZES[2], LANGUAGE_ENGLISH);
    assert_true(app_open_lesson(phone.app, LESSON_GJK, 1));
    phone_draw(phone, NULL);
    const Course *course = course_of(phone);
    const Area number = course_layout(course).lessons[LESSON_EPA];
    const shv_vec2 to = {area_centre(number).x, area_centre(number).y - 20};
    phone_finger(phone, EVENT_FINGER_DOWN, 0, area_centre(number));
    phone_finger(phone, EVENT_FINGER_MOVE, 0, to);
    app_update(phone.app, 0.02);
    phone_finger(phone, EVENT_FINGER_UP, 0, to);
    for (int frame = 0; frame < 100; frame++) {
        app_update(phone.app, 0.02);
    }
    assert_int_equal(course->lesson, LESSON_GJK);
    assert_true(course->scroller.offset > 100);

    scroll_to(phone, (Area){0, course_layout(course).code.y, 1, 250});
    phone_draw(phone, "code");
    phone_tap(phone, scroll_to(phone, course_layout(course).lessons[LESSON_EPA]));
    assert_int_equal(course->lesson, LESSON_EPA);
    tap_button(phone, BUTTON_CLOSE);
    assert_int_equal(phone.app->screen_kind, SCREEN_PLAY);
    phone_close(phone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_fits_and_every_question_is_answered_by_touch),
        cmocka_unit_test(a_flick_runs_on_and_chooses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
