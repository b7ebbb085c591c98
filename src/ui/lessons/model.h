/* Where the learner is in the course, and what they have done to the figure there. */
#ifndef UI_LESSONS_MODEL_H
#define UI_LESSONS_MODEL_H

#include "play/progress.h"
#include "ui/gfx/scroller.h"
#include "ui/lessons/syllabus.h"
#include "ui/shared/context.h"
#include "ui/shared/screen.h"

/* Of the figure as it now stands, as an answer to the lesson's question. */
typedef enum Grade { GRADE_NONE, GRADE_WRONG, GRADE_RIGHT } Grade;

typedef struct Course {
    Screen screen;
    Context *context;
    Progress *progress;
    const char *folder; /* may be NULL */

    LessonId lesson;
    int page;
    FigureState state;
    Grade grade;
    bool reveals_grade; /* a compact page has yet to scroll to it */

    bool holds_handle;
    int handle;
    Vec grip; /* from the mouse to the handle */

    Scroller scroller;
    /* As last drawn, since only a canvas can measure them. */
    double pixels_a_point, prose_height, task_height;
    double caption_height; /* the most on this page so far, so that the figure does not shake */
} Course;

const Page *course_page(const Course *course);
void course_open_page(Course *course, LessonId lesson, int page);
void course_reset_figure(Course *course);
/* Goes one page back or on, also into another lesson. False at either end of the course. */
bool course_turn_page(Course *course, int by);

void course_move_handle(Course *course, int handle, Vec to);
int course_step_count(const Course *course);
void course_step(Course *course, int by);

/* Grades the figure, if the page asks a question. A right answer saves the lesson as done. */
void course_judge(Course *course);

#endif
