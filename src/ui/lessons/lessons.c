#include "ui/lessons/lessons.h"

#include "base/array.h"
#include "ui/lessons/layout.h"
#include "ui/lessons/view.h"
#include "ui/platform/system.h"

/* In a figure that scrolls with the page, a press further than this from any handle scrolls. */
enum { GRAB_REACH = 64 };

static const struct {
    const char *caps;
    Keycode key;
    bool ctrl;
    Button button;
    TextId meaning;
} KEYS[] = {
    {"→", KEYCODE_RIGHT, false, BUTTON_NEXT, TEXT_COURSE_HELP_NEXT},
    {"←", KEYCODE_LEFT, false, BUTTON_BACK, TEXT_COURSE_HELP_BACK},
    {"Space", KEYCODE_SPACE, false, BUTTON_STEP, TEXT_COURSE_HELP_STEP},
    {"Z", 'z', false, BUTTON_STEP_BACK, TEXT_COURSE_HELP_STEP_BACK},
    {"R", 'r', false, BUTTON_RESET, TEXT_COURSE_HELP_RESET},
    {"Ctrl+C", 'c', true, BUTTON_COPY, TEXT_COURSE_HELP_COPY},
    {"L", 'l', false, BUTTON_LANGUAGE, TEXT_HELP_LANGUAGE},
    {"Esc", KEYCODE_ESC, false, BUTTON_CLOSE, TEXT_DO_CLOSE},
};

static void copy_code(const Course *course) {
    const char *path = course_page(course)->code[0].path;
    const bool copied = system_set_clipboard_text(listing_text(path));
    context_say(course->context, copied ? TONE_GOOD : TONE_BAD,
                TEXT_FORMAT(course->context->language,
                            copied ? TEXT_COURSE_COPIED : TEXT_COURSE_NOT_COPIED, path)
                    .chars);
}

static Request press_button(Course *course, Button button) {
    switch (button) {
    case BUTTON_NEXT:
        return (Request){.kind = course_turn_page(course, 1) ? REQUEST_HANDLED : REQUEST_BACK};
    case BUTTON_LANGUAGE:
        return (Request){.kind = REQUEST_NEXT_LANGUAGE};
    case BUTTON_LINK:
        return (Request){.kind = REQUEST_COPY_LINK};
    case BUTTON_CLOSE:
        return (Request){.kind = REQUEST_BACK};
    case BUTTON_BACK:
        course_turn_page(course, -1);
        break;
    case BUTTON_COPY:
        copy_code(course);
        break;
    case BUTTON_RESET:
        course_reset_figure(course);
        break;
    case BUTTON_STEP:
    case BUTTON_STEP_BACK:
        if (course_page(course)->figure->step_count) {
            course_step(course, button == BUTTON_STEP ? 1 : -1);
            course_judge(course);
        }
        break;
    case BUTTON_COUNT:
        break;
    }
    return request_handled_if(true);
}

static Request press_key(Course *course, const Event *event) {
    const int down = (event->key == KEYCODE_DOWN) - (event->key == KEYCODE_UP);
    scroller_move(&course->scroller, down * SCROLL_STEP);
    for (size_t i = 0; i < COUNT_OF(KEYS) && !event->repeat; i++) {
        if (KEYS[i].key == event->key && KEYS[i].ctrl == event->ctrl) {
            return press_button(course, KEYS[i].button);
        }
    }
    return request_handled_if(down != 0);
}

static Vec in_figure(const CourseLayout *layout, shv_vec2 point) {
    return from_library(camera_to_world(&layout->camera, point));
}

/* A press anywhere takes the nearest handle, so that a finger need not cover what it moves. */
static bool grab_handle(Course *course, const CourseLayout *layout, shv_vec2 point) {
    const Vec at = in_figure(layout, point);
    const Vec *points = course->state.points;
    course->handle = 0;
    for (int i = 1; i < course_page(course)->figure->handle_count; i++) {
        if (length(sub(points[i], at)) < length(sub(points[course->handle], at))) {
            course->handle = i;
        }
    }
    course->grip = sub(points[course->handle], at);
    course->holds_handle =
        area_holds(layout->camera.viewport, point) &&
        (!layout->figure_scrolls || (area_holds(layout->reading, point) &&
                                     length(course->grip) * layout->camera.zoom < GRAB_REACH));
    return course->holds_handle;
}

/* Chooses among the controls that scroll, or among those that do not. */
static Request choose(Course *course, const CourseLayout *layout, shv_vec2 at, bool scrolls) {
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if (course_button_scrolls(layout, button) == scrolls &&
            area_holds(layout->buttons[button], at)) {
            return press_button(course, button);
        }
    }
    for (LessonId lesson = 0; lesson < LESSON_COUNT; lesson++) {
        if (layout->task_scrolls == scrolls && area_holds(layout->lessons[lesson], at)) {
            course_open_page(course, lesson, 0);
        }
    }
    for (int page = 0; page < MOST_PAGES; page++) {
        if (area_holds(layout->pages[page], at)) {
            course_open_page(course, course->lesson, page);
        }
    }
    return request_handled_if(false);
}

static Request use_mouse(Course *course, const Event *event) {
    const CourseLayout layout = course_layout(course);
    if (event->kind == EVENT_MOUSE_DOWN && event->button == MOUSE_LEFT) {
        const Request request = choose(course, &layout, event->at, false);
        if (request.kind != REQUEST_UNHANDLED || grab_handle(course, &layout, event->at)) {
            course->scroller.speed = 0;
            return request;
        }
    } else if (event->kind == EVENT_MOUSE_MOVE && course->holds_handle) {
        course_move_handle(course, course->handle,
                           add(in_figure(&layout, event->at), course->grip));
    } else if (event->kind == EVENT_MOUSE_UP && course->holds_handle) {
        /* Only on letting go, since sweeping past the answer is not finding it. */
        course_judge(course);
        course->holds_handle = false;
    }
    return scroller_event(&course->scroller, layout.reading, event)
               ? choose(course, &layout, event->at, true)
               : request_handled_if(true);
}

static Request handle_event(Screen *screen, const Event *event) {
    return (event->kind == EVENT_KEY_DOWN ? press_key : use_mouse)((Course *)screen, event);
}

static void update(Screen *screen, double seconds) {
    scroller_coast(&((Course *)screen)->scroller, seconds);
}

static void draw(Screen *screen, Canvas *canvas) { course_draw((Course *)screen, canvas); }

static Area viewport(const Screen *screen) {
    const CourseLayout layout = course_layout((const Course *)screen);
    return layout.figure_scrolls ? layout.reading : layout.camera.viewport;
}

static HelpPage help(const Screen *screen) {
    const Context *context = ((const Course *)screen)->context;
    HelpPage page = {.about = context_text(context, TEXT_COURSE_ABOUT)};
    key_hints_add(&page.keys, (KeyHint){.keys = "↑ ↓",
                                        .meaning = context_text(context, TEXT_COURSE_HELP_SCROLL)});
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        key_hints_add(&page.keys, (KeyHint){.keys = KEYS[i].caps,
                                            .meaning = context_text(context, KEYS[i].meaning)});
    }
    return page;
}

static void destroy(Screen *screen) { free(screen); }

Screen *lessons_open(Context *context, Progress *progress, const char *folder, LessonId lesson) {
    Course *course = malloc(sizeof *course);
    if (!course) {
        return NULL;
    }
    *course = (Course){.screen = {.event = handle_event,
                                  .update = update,
                                  .draw = draw,
                                  .viewport = viewport,
                                  .help = help,
                                  .destroy = destroy},
                       .context = context,
                       .progress = progress,
                       .folder = folder,
                       .pixels_a_point = 1};
    course_open_page(course, lesson, 0);
    return &course->screen;
}

bool lessons_show_page(Screen *screen, int page) {
    Course *course = (Course *)screen;
    if (page < 1 || page > lesson_page_count(course->lesson)) {
        return false;
    }
    course_open_page(course, course->lesson, page - 1);
    return true;
}

LessonId lessons_current(const Screen *screen) { return ((const Course *)screen)->lesson; }

Text lessons_title(const Screen *screen) {
    const Course *course = (const Course *)screen;
    return TEXT_FORMAT(course->context->language, TEXT_COURSE_TITLE,
                       format_number(course->lesson + 1, 0).chars,
                       context_text(course->context, LESSONS[course->lesson].title));
}
