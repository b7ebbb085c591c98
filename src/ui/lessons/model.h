/* Where the learner is in the course, and what they have done to the figure there. */
#ifndef UI_LESSONS_MODEL_H
#define UI_LESSONS_MODEL_H

#include "play/progress.h"
#include "ui/lessons/syllabus.h"
#include "ui/shared/context.h"
#include "ui/shared/screen.h"

typedef enum Drag { DRAG_NONE, DRAG_HANDLE, DRAG_READING } Drag;

typedef struct Course {
    Screen screen;
    Context *context;
    Progress *progress;
    const char *folder; /* may be NULL */

    LessonId lesson;
    int page;
    FigureState state;
    bool answered; /* since this page was opened or reset */

    Drag drag;
    int handle;
    Vec grip; /* from the mouse to the handle */

    double scroll;
    /* As last drawn, since only a canvas can measure them. */
    double most_scroll, pixels_a_point;
} Course;

const Page *course_page(const Course *course);
void course_open_page(Course *course, LessonId lesson, int page);
/* Goes one page back or on, also into another lesson. False at either end of the course. */
bool course_turn_page(Course *course, int by);

void course_move_handle(Course *course, int handle, Vec to);
int course_step_count(const Course *course);
void course_step(Course *course, int by);
void course_scroll(Course *course, double by);

/* Notes and saves the lesson as done, if the figure answers its question. */
void course_judge(Course *course);

#endif
