#include "ui/lessons/model.h"

#include "base/vector.h"

const Page *course_page(const Course *course) {
    return &LESSONS[course->lesson].pages[course->page];
}

void course_reset_figure(Course *course) {
    const Figure *figure = course_page(course)->figure;
    course->state = figure->start;
    if (figure->follow) {
        figure->follow(&course->state);
    }
    course->grade = GRADE_NONE;
    course->reveals_grade = course->holds_handle = false;
}

void course_open_page(Course *course, LessonId lesson, int page) {
    course->lesson = lesson;
    course->page = page;
    /* Keys may scroll it before it is first drawn. */
    course->scroller = (Scroller){.most = INFINITY};
    course->caption_height = 0;
    course_reset_figure(course);
}

bool course_turn_page(Course *course, int by) {
    const int page = course->page + by;
    const int other = (int)course->lesson + by;
    if (page >= 0 && page < lesson_page_count(course->lesson)) {
        course_open_page(course, course->lesson, page);
    } else if (other >= 0 && other < LESSON_COUNT) {
        const LessonId lesson = (LessonId)other;
        course_open_page(course, lesson, by > 0 ? 0 : lesson_page_count(lesson) - 1);
    } else {
        return false;
    }
    return true;
}

int course_step_count(const Course *course) {
    const Figure *figure = course_page(course)->figure;
    return figure->step_count ? figure->step_count(&course->state) : 1;
}

void course_step(Course *course, int by) {
    course->state.step = (int)clamp(course->state.step + by, 0, course_step_count(course) - 1);
    if (course->grade == GRADE_WRONG ||
        (course->grade == GRADE_RIGHT && !course_page(course)->figure->answers(&course->state))) {
        course->grade = GRADE_NONE;
    }
}

void course_move_handle(Course *course, int handle, Vec to) {
    const Figure *figure = course_page(course)->figure;
    const shv_rect *bounds = figure->bounds;
    /* One who has stepped to the end sees the end of every run, however long it is. */
    const bool at_end =
        course->state.step > 0 && course->state.step == course_step_count(course) - 1;
    course->state.points[handle] =
        (Vec){round(clamp(to.x, bounds->min.x, bounds->max.x) / figure->snap) * figure->snap,
              round(clamp(to.y, bounds->min.y, bounds->max.y) / figure->snap) * figure->snap};
    if (figure->follow) {
        figure->follow(&course->state);
    }
    course_step(course, at_end ? LAST_ROUND : 0);
}

void course_judge(Course *course) {
    const Figure *figure = course_page(course)->figure;
    const bool has_steps_left = course->state.step < course_step_count(course) - 1;
    if (course->grade != GRADE_NONE || !figure->answers || has_steps_left) {
        return;
    }
    course->grade = figure->answers(&course->state) ? GRADE_RIGHT : GRADE_WRONG;
    course->reveals_grade = course->context->compact;
    Problem problem = {0};
    if (course->grade == GRADE_RIGHT &&
        !progress_add_lesson(course->progress, course->lesson, course->folder, &problem)) {
        context_say_problem(course->context, TEXT_CANNOT_SAVE_PROGRESS, &problem);
    }
}
