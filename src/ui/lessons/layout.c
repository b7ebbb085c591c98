#include "ui/lessons/layout.h"

#include "base/vector.h"

/* The fewest pixels to a point at which a page is comfortable to read. */
static const double READABLE = 0.8;

enum { CAPTION_HEIGHT = 63, COMPACT_BAR = TOUCH_TARGET + 8 }; /* three lines suit most captions */

static Area take_button(Area *row, Area (*cut)(Area *, double), double width, double magnify) {
    const Area place = cut(row, width * magnify);
    cut(row, 6 * magnify);
    return area_around(area_centre(place), place.w, BUTTON_HEIGHT * magnify);
}

static void lay_header(CourseLayout *layout, Area *rest, bool tall) {
    const double m = layout->magnify;
    layout->header = area_cut_top(rest, (tall ? 88 : 52) * m);
    Area row = area_inset(layout->header, MARGIN, tall ? 4 * m : 0);
    Area strip = tall ? area_cut_bottom(&row, 40 * m) : (Area){0};
    layout->buttons[BUTTON_CLOSE] = take_button(&row, area_cut_right, 60, m);
    layout->buttons[BUTTON_LANGUAGE] = take_button(&row, area_cut_right, 72, m);
    if (!tall) {
        area_cut_right(&row, 10 * m);
        strip = area_cut_right(&row, fmin(LESSON_COUNT * 34 * m, 0.5 * row.w));
    }
    const double pitch = strip.w / LESSON_COUNT;
    for (int i = 0; i < LESSON_COUNT; i++) {
        layout->lessons[i] = area_cut_left(&strip, pitch);
    }
    layout->title = row;
}

static void lay_footer(CourseLayout *layout, Area *rest, const Course *course) {
    const double m = layout->magnify;
    layout->footer = area_cut_bottom(rest, BAR_HEIGHT * m);
    Area row = area_inset(layout->footer, MARGIN, 0);
    layout->buttons[BUTTON_COPY] = take_button(&row, area_cut_left, 130, m);
    if (course->context->browser) {
        layout->buttons[BUTTON_LINK] = take_button(&row, area_cut_left, 64, m);
    }
    layout->buttons[BUTTON_NEXT] = take_button(&row, area_cut_right, 110, m);
    layout->buttons[BUTTON_BACK] = take_button(&row, area_cut_right, 70, m);
    for (int i = lesson_page_count(course->lesson) - 1; i >= 0; i--) {
        layout->pages[i] = area_cut_right(&row, 20 * m);
    }
}

static void lay_task(CourseLayout *layout, Area card) {
    layout->task = card;
    layout->task_text = area_inset(card, 12, 7 * layout->magnify);
    layout->task_head = area_cut_top(&layout->task_text, 20 * layout->magnify);
}

static void lay_words(CourseLayout *layout, Area *column, const Course *course) {
    layout->heading = area_cut_top(column, 34 * layout->magnify);
    layout->prose = area_cut_top(column, course->prose_height);
    area_cut_top(column, 10 * layout->magnify);
}

static void lay_figure(CourseLayout *layout, Area side, const Figure *figure) {
    const double m = layout->magnify;
    /* A narrow column needs more lines for the same words. */
    const double lines = side.w < 540 * m ? 3 : 2;
    lay_task(layout, area_inset(area_cut_bottom(&side, (lines * 21 + 60) * m), 14, 10 * m));
    layout->caption = area_inset(area_cut_bottom(&side, (lines * 21 + 18) * m), MARGIN, 0);
    area_cut_top(&layout->caption, 10 * m);
    layout->camera = camera_fit(side, *figure->bounds, 12);
    Area row = area_inset(area_cut_bottom(&side, 48 * m), 10, 0);
    layout->buttons[BUTTON_RESET] = take_button(&row, area_cut_right, 72, m);
    if (figure->step_count) {
        layout->buttons[BUTTON_STEP] = take_button(&row, area_cut_right, 84, m);
        layout->buttons[BUTTON_STEP_BACK] = take_button(&row, area_cut_right, 84, m);
        layout->step_number = area_cut_right(&row, 44 * m);
    }
}

static void lay_compact_bars(CourseLayout *layout, Area *rest, int page_count) {
    const Sheet sheet = widget_sheet_layout(*rest);
    layout->header = area_cut_top(rest, sheet.body.y);
    layout->title = sheet.title;
    layout->buttons[BUTTON_CLOSE] = sheet.close;
    layout->footer = area_cut_bottom(rest, COMPACT_BAR);
    Area row = area_inset(layout->footer, COMPACT_MARGIN, 4);
    layout->buttons[BUTTON_BACK] = area_cut_left(&row, 70);
    layout->buttons[BUTTON_NEXT] = area_cut_right(&row, 100);
    const double width = fmin(row.w - 2 * COMPACT_GAP, page_count * TOUCH_TARGET);
    for (int i = 0; i < page_count; i++) {
        layout->pages[i] =
            area_column(area_around(area_centre(row), width, row.h), i, page_count, 0);
    }
}

static double caption_height(const Course *course) {
    return fmax(CAPTION_HEIGHT, course->caption_height);
}

/* From the top: the figure, its caption and its buttons. */
static void lay_compact_figure(CourseLayout *layout, Area side, const Course *course) {
    const Figure *figure = course_page(course)->figure;
    Area row = area_inset(area_cut_bottom(&side, COMPACT_BAR), COMPACT_MARGIN, 4);
    layout->caption = area_inset(area_cut_bottom(&side, caption_height(course)), COMPACT_MARGIN, 0);
    area_cut_bottom(&side, COMPACT_GAP);
    layout->camera = camera_fit(side, *figure->bounds, COMPACT_MARGIN);
    layout->buttons[BUTTON_RESET] = area_cut_right(&row, 68);
    area_cut_right(&row, COMPACT_GAP);
    if (figure->step_count) {
        layout->buttons[BUTTON_STEP_BACK] = area_cut_left(&row, 76);
        layout->step_number = area_cut_left(&row, fmin(56, row.w - 76));
        layout->buttons[BUTTON_STEP] = area_cut_left(&row, 76);
    }
}

static CourseLayout compact_layout(const Course *course) {
    Area rest = course->context->bounds;
    CourseLayout layout = {.magnify = 1, .figure_scrolls = rest.h > rest.w, .task_scrolls = true};
    if (!layout.figure_scrolls) {
        lay_compact_figure(&layout, area_cut_right(&rest, round(rest.w / 2)), course);
    }
    lay_compact_bars(&layout, &rest, lesson_page_count(course->lesson));
    layout.reading = rest;
    Area column = area_inset(rest, COMPACT_MARGIN, 0);
    column.y -= course->scroller.offset;
    const Area numbers = area_cut_top(&column, TOUCH_TARGET);
    for (int i = 0; i < LESSON_COUNT; i++) {
        layout.lessons[i] = area_column(numbers, i, LESSON_COUNT, 0);
    }
    lay_words(&layout, &column, course);
    if (layout.figure_scrolls) {
        const double height =
            round(fmin(0.7 * rest.w, 0.5 * rest.h)) + caption_height(course) + COMPACT_BAR;
        lay_compact_figure(&layout, area_inset(area_cut_top(&column, height), -COMPACT_MARGIN, 0),
                           course);
        area_cut_top(&column, COMPACT_GAP);
    }
    lay_task(&layout, area_cut_top(&column, course->task_height + 34));
    const Area row =
        area_inset(area_cut_top(&column, TOUCH_TARGET + 2 * COMPACT_MARGIN), 0, COMPACT_MARGIN);
    const int count = course->context->browser ? 3 : 2;
    layout.buttons[BUTTON_COPY] = area_column(row, 0, count, COMPACT_GAP);
    layout.buttons[BUTTON_LANGUAGE] = area_column(row, 1, count, COMPACT_GAP);
    if (course->context->browser) {
        layout.buttons[BUTTON_LINK] = area_column(row, 2, count, COMPACT_GAP);
    }
    layout.code = column;
    return layout;
}

bool course_button_scrolls(const CourseLayout *layout, Button button) {
    if (button == BUTTON_RESET || button == BUTTON_STEP || button == BUTTON_STEP_BACK) {
        return layout->figure_scrolls;
    }
    return layout->task_scrolls && button != BUTTON_BACK && button != BUTTON_NEXT &&
           button != BUTTON_CLOSE;
}

CourseLayout course_layout(const Course *course) {
    if (course->context->compact) {
        return compact_layout(course);
    }
    Area rest = course->context->bounds;
    const bool tall = rest.h > rest.w;
    CourseLayout layout = {.magnify =
                               clamp(READABLE / course->pixels_a_point, 1, tall ? 2.2 : 1.3)};
    lay_header(&layout, &rest, tall);
    lay_footer(&layout, &rest, course);
    const Area side =
        tall ? area_cut_bottom(&rest, fmin(0.6 * rest.h, 0.6 * rest.w + 200 * layout.magnify))
             : area_cut_right(&rest, round(0.5 * rest.w));
    layout.reading = rest;
    layout.code = area_inset(rest, MARGIN, 8 * layout.magnify);
    layout.code.y -= course->scroller.offset;
    layout.code.w -= 4 * layout.magnify; /* for the scroll bar */
    lay_words(&layout, &layout.code, course);
    lay_figure(&layout, side, course_page(course)->figure);
    return layout;
}
