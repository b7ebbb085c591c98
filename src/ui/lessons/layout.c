#include "ui/lessons/layout.h"

#include "base/vector.h"

/* The fewest pixels to a point at which a page is comfortable to read. */
static const double READABLE = 0.8;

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

static void lay_footer(CourseLayout *layout, Area *rest, int page_count) {
    const double m = layout->magnify;
    layout->footer = area_cut_bottom(rest, BAR_HEIGHT * m);
    Area row = area_inset(layout->footer, MARGIN, 0);
    layout->buttons[BUTTON_COPY] = take_button(&row, area_cut_left, 130, m);
    layout->buttons[BUTTON_NEXT] = take_button(&row, area_cut_right, 110, m);
    layout->buttons[BUTTON_BACK] = take_button(&row, area_cut_right, 70, m);
    for (int i = page_count - 1; i >= 0; i--) {
        layout->pages[i] = area_cut_right(&row, 20 * m);
    }
}

static void lay_figure(CourseLayout *layout, Area side, const Figure *figure) {
    const double m = layout->magnify;
    /* A narrow column needs more lines for the same words. */
    const double lines = side.w < 540 * m ? 3 : 2;
    layout->task = area_inset(area_cut_bottom(&side, (lines * 21 + 60) * m), 14, 10 * m);
    layout->task_text = area_inset(layout->task, 12, 7 * m);
    layout->task_head = area_cut_top(&layout->task_text, 20 * m);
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

CourseLayout course_layout(const Course *course) {
    Area rest = course->context->bounds;
    const bool tall = rest.h > rest.w;
    CourseLayout layout = {.magnify =
                               clamp(READABLE / course->pixels_a_point, 1, tall ? 2.2 : 1.3)};
    lay_header(&layout, &rest, tall);
    lay_footer(&layout, &rest, lesson_page_count(course->lesson));
    const Area side =
        tall ? area_cut_bottom(&rest, fmin(0.6 * rest.h, 0.6 * rest.w + 200 * layout.magnify))
             : area_cut_right(&rest, round(0.5 * rest.w));
    layout.reading = rest;
    lay_figure(&layout, side, course_page(course)->figure);
    return layout;
}
