/* Where the parts of a lesson go: side by side, or in a tall window one above another. */
#ifndef UI_LESSONS_LAYOUT_H
#define UI_LESSONS_LAYOUT_H

#include "ui/lessons/model.h"

typedef enum Button {
    BUTTON_BACK,
    BUTTON_NEXT,
    BUTTON_COPY,
    BUTTON_LANGUAGE,
    BUTTON_CLOSE,
    BUTTON_RESET,
    BUTTON_STEP_BACK,
    BUTTON_STEP,
    BUTTON_COUNT
} Button;

enum { NOTE_SIZE = 14 }; /* of the caption and the task */

typedef struct CourseLayout {
    double magnify; /* a small window draws a point small, so text takes more of them */
    Area header, title, reading, caption, task, task_head, task_text, footer, step_number;
    Camera camera;
    Area buttons[BUTTON_COUNT]; /* empty for one that this page lacks */
    Area lessons[LESSON_COUNT];
    Area pages[MOST_PAGES];
} CourseLayout;

CourseLayout course_layout(const Course *course);

#endif
