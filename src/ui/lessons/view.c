#include "ui/lessons/view.h"

#include "ui/lessons/code_view.h"
#include "ui/lessons/layout.h"
#include "ui/lessons/prose.h"

typedef struct View {
    const Course *course;
    Canvas *canvas;
    CourseLayout layout;
} View;

static const char *words(const View *view, TextId id) {
    return context_text(view->course->context, id);
}

static TextStyle sized(const View *view, double size, Colour colour) {
    return (TextStyle){.size = size * view->layout.magnify, .colour = colour};
}

static TextStyle bold(TextStyle style, Align align) {
    style.bold = true;
    style.align = align;
    return style;
}

static bool is_hovered(const View *view, Area area) {
    return area_holds(area, view->course->context->mouse);
}

/* Keeps a part that scrolls within its frame. */
static Area clip_for(const View *view, bool scrolls) {
    const Area clip = scrolls ? view->layout.reading : canvas_bounds(view->canvas);
    canvas_clip(view->canvas, clip);
    return clip;
}

static void draw_button(const View *view, Button button, TextId name, ButtonState state) {
    const Area area = view->layout.buttons[button];
    state.hovered = is_hovered(view, area);
    clip_for(view, course_button_scrolls(&view->layout, button));
    widget_button(view->canvas, area, "", state);
    TextStyle style = sized(view, 14, state.disabled ? COLOUR_FAINT : COLOUR_TEXT);
    style.align = ALIGN_CENTRE;
    label_in(view->canvas, area, words(view, name), style);
}

static void draw_lesson_mark(const View *view, LessonId lesson) {
    const Area area = view->layout.lessons[lesson];
    const bool done = progress_has_lesson(view->course->progress, lesson);
    const bool open = lesson == view->course->lesson;
    const double radius = fmin(13 * view->layout.magnify, 0.45 * area.w);
    const Colour plain = is_hovered(view, area) ? COLOUR_WALL : COLOUR_RAISED;
    canvas_circle(
        view->canvas, area_centre(area), radius,
        (Paint){.fill = done ? COLOUR_GOAL : plain, .line = open ? COLOUR_TEXT : 0, .width = 2});
    label_at(view->canvas, area_centre(area), format_number(lesson + 1, 0).chars,
             bold(sized(view, 12, done ? COLOUR_BACKDROP : COLOUR_TEXT), ALIGN_CENTRE));
}

static void draw_header(const View *view) {
    LessonId named = view->course->lesson;
    clip_for(view, view->layout.task_scrolls);
    for (LessonId lesson = 0; lesson < LESSON_COUNT; lesson++) {
        draw_lesson_mark(view, lesson);
        named = !view->layout.task_scrolls && is_hovered(view, view->layout.lessons[lesson])
                    ? lesson
                    : named;
    }
    const Text title =
        TEXT_FORMAT(view->course->context->language, TEXT_COURSE_TITLE,
                    format_number(named + 1, 0).chars, words(view, LESSONS[named].title));
    const double size = view->layout.title.w < 400 * view->layout.magnify ? 15 : SIZE_HEADING;
    const TextStyle style = bold(
        sized(view, size, named == view->course->lesson ? COLOUR_TEXT : COLOUR_MUTED), ALIGN_LEFT);
    Area bar = view->layout.header;
    clip_for(view, false);
    canvas_fill(view->canvas, area_cut_bottom(&bar, 1), COLOUR_BORDER);
    if (view->course->context->compact &&
        label_width(view->canvas, title.chars, style) > view->layout.title.w) {
        label_wrap(view->canvas, view->layout.title, title.chars,
                   bold(sized(view, 14, COLOUR_TEXT), ALIGN_LEFT));
    } else {
        label_in(view->canvas, view->layout.title, title.chars, style);
    }
    draw_button(view, BUTTON_LANGUAGE, TEXT_DO_OTHER_LANGUAGE, (ButtonState){0});
    draw_button(view, BUTTON_CLOSE, TEXT_DO_CLOSE, (ButtonState){0});
}

static void draw_footer(const View *view) {
    const Course *course = view->course;
    const int count = lesson_page_count(course->lesson);
    Area bar = view->layout.footer;
    clip_for(view, false);
    canvas_fill(view->canvas, area_cut_top(&bar, 1), COLOUR_BORDER);
    for (int i = 0; i < count && count > 1; i++) {
        canvas_circle(view->canvas, area_centre(view->layout.pages[i]), 4 * view->layout.magnify,
                      (Paint){.fill = i == course->page ? COLOUR_PLAYER : COLOUR_WALL});
    }
    const bool asks = course->page == count - 1;
    const TextId next = !asks                               ? TEXT_COURSE_NEXT
                        : course->lesson + 1 < LESSON_COUNT ? TEXT_COURSE_NEXT_LESSON
                                                            : TEXT_COURSE_FINISH;
    draw_button(view, BUTTON_COPY, TEXT_COURSE_COPY, (ButtonState){0});
    if (course->context->browser) {
        draw_button(view, BUTTON_LINK, TEXT_DO_LINK, (ButtonState){0});
    }
    draw_button(view, BUTTON_BACK, TEXT_COURSE_BACK,
                (ButtonState){.disabled = course->lesson == 0 && course->page == 0});
    draw_button(view, BUTTON_NEXT, next,
                (ButtonState){.selected = !asks || course->grade == GRADE_RIGHT});
}

/* Returns the height of all that scrolls. */
static double draw_reading(const View *view) {
    const Page *page = course_page(view->course);
    const CourseLayout *layout = &view->layout;
    const double size = layout->task_scrolls ? PROSE_SIZE : 18;
    clip_for(view, true);
    label_in(view->canvas, layout->heading, words(view, page->heading),
             bold(sized(view, size, COLOUR_PLAYER), ALIGN_LEFT));
    prose_draw(view->canvas, layout->prose, words(view, page->prose),
               sized(view, PROSE_SIZE, COLOUR_TEXT));
    const double code =
        code_view_draw(view->canvas, layout->code, page, SIZE_SMALL * layout->magnify);
    return layout->reading.h - layout->code.h + code + (layout->task_scrolls ? COMPACT_MARGIN : 0);
}

static void draw_handles(const View *view, const Sketch *sketch) {
    const Course *course = view->course;
    const double radius = (course->context->touch ? 13 : 11) * sketch->magnify;
    for (int i = 0; i < course_page(course)->figure->handle_count; i++) {
        const shv_vec2 at = sketch_point(sketch, course->state.points[i]);
        const bool lit = course->holds_handle
                             ? course->handle == i
                             : is_hovered(view, area_around(at, 4 * radius, 4 * radius));
        canvas_circle(view->canvas, at, radius,
                      (Paint){.fill = colour_fade(COLOUR_TEXT, lit ? 0.35 : 0.12),
                              .line = colour_fade(COLOUR_TEXT, 0.85)});
    }
}

static void draw_steps(const View *view) {
    const int step = view->course->state.step;
    const int count = course_step_count(view->course);
    const Text number =
        TEXT_FORMAT(view->course->context->language, TEXT_COURSE_STEP_OF,
                    format_number(step + 1, 0).chars, format_number(count, 0).chars);
    label_in(view->canvas, view->layout.step_number, number.chars,
             bold(sized(view, 14, COLOUR_MUTED), ALIGN_CENTRE));
    draw_button(view, BUTTON_STEP_BACK, TEXT_COURSE_STEP_BACK,
                (ButtonState){.disabled = step == 0});
    draw_button(view, BUTTON_STEP, TEXT_COURSE_STEP,
                (ButtonState){.selected = true, .disabled = step == count - 1});
}

/* Returns the height of the caption. */
static double draw_figure(const View *view) {
    const Figure *figure = course_page(view->course)->figure;
    const Sketch sketch = {view->canvas, view->layout.camera, view->course->context->language,
                           view->layout.magnify};
    const Area old_clip = clip_for(view, view->layout.figure_scrolls);
    canvas_clip(view->canvas, area_shared(old_clip, sketch.camera.viewport));
    sketch_grid(&sketch);
    const Text caption = figure->draw(&sketch, &view->course->state);
    draw_handles(view, &sketch);
    canvas_clip(view->canvas, old_clip);
    const double height = prose_draw(view->canvas, view->layout.caption, caption.chars,
                                     sized(view, NOTE_SIZE, COLOUR_TEXT));
    draw_button(view, BUTTON_RESET, TEXT_COURSE_RESET, (ButtonState){0});
    if (figure->step_count) {
        draw_steps(view);
    }
    return height;
}

static const char *task_words(const Course *course) {
    return context_text(course->context, course->grade == GRADE_RIGHT
                                             ? LESSONS[course->lesson].answer
                                             : course_page(course)->task);
}

static void draw_task(const View *view) {
    const Course *course = view->course;
    const Page *page = course_page(course);
    const double m = view->layout.magnify;
    const bool asks = page->figure->answers != NULL;
    static const struct {
        TextId kind;
        Colour colour;
    } cards[] = {[GRADE_NONE] = {TEXT_COURSE_QUESTION, COLOUR_PUSHABLE},
                 [GRADE_WRONG] = {TEXT_COURSE_WRONG, COLOUR_ERROR},
                 [GRADE_RIGHT] = {TEXT_COURSE_RIGHT, COLOUR_GOAL}};
    const Colour colour = asks ? cards[course->grade].colour : COLOUR_FAINT;
    const TextId kind = asks ? cards[course->grade].kind : TEXT_COURSE_TRY;
    clip_for(view, view->layout.task_scrolls);
    canvas_box(view->canvas, view->layout.task, 8,
               (Paint){.fill = colour_mix(COLOUR_PANEL, colour, 0.1), .line = colour, .width = 1});
    const Area head = view->layout.task_head;
    const double width =
        label_in(view->canvas, head, words(view, kind),
                 bold(sized(view, SIZE_SMALL, asks ? colour : COLOUR_MUTED), ALIGN_LEFT));
    if (asks && course->grade != GRADE_WRONG &&
        progress_has_lesson(course->progress, course->lesson)) {
        widget_check(view->canvas, (shv_vec2){head.x + width + 14 * m, area_centre(head).y}, 5 * m,
                     COLOUR_GOAL);
    }
    prose_draw(view->canvas, view->layout.task_text, task_words(course),
               sized(view, NOTE_SIZE, COLOUR_TEXT));
}

static void measure(Course *course, Canvas *canvas) {
    course->pixels_a_point = canvas_scale(canvas) / course->context->density;
    const View view = {course, canvas, course_layout(course)};
    course->prose_height =
        prose_size(canvas, view.layout.prose.w, words(&view, course_page(course)->prose),
                   sized(&view, PROSE_SIZE, 0))
            .y;
    course->task_height =
        prose_size(canvas, view.layout.task_text.w, task_words(course), sized(&view, NOTE_SIZE, 0))
            .y;
}

void course_draw(Course *course, Canvas *canvas) {
    measure(course, canvas);
    if (course->reveals_grade) {
        const CourseLayout layout = course_layout(course);
        course->scroller.most = INFINITY; /* the answer may be longer than the question */
        scroller_reveal(&course->scroller, layout.reading,
                        area_inset(layout.task, 0, -COMPACT_GAP));
        course->reveals_grade = false;
    }
    const View view = {course, canvas, course_layout(course)};
    canvas_fill(canvas, canvas_bounds(canvas), COLOUR_PANEL);
    const double height = draw_reading(&view);
    course->caption_height = fmax(course->caption_height, draw_figure(&view));
    draw_task(&view);
    draw_header(&view);
    draw_footer(&view);
    clip_for(&view, false);
    scroller_finish(&course->scroller, canvas, view.layout.reading, height);
}
