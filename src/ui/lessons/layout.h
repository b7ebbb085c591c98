/* Where the parts of a lesson go: side by side, or in a tall window one above another.
 * On a phone most of them lie in the column that scrolls. */
#ifndef UI_LESSONS_LAYOUT_H
#define UI_LESSONS_LAYOUT_H

#include "ui/lessons/model.h"

typedef enum Button {
    BUTTON_BACK,
    BUTTON_NEXT,
    BUTTON_COPY,
    BUTTON_LINK, /* only in a browser */
    BUTTON_LANGUAGE,
    BUTTON_CLOSE,
    BUTTON_RESET,
    BUTTON_STEP_BACK,
    BUTTON_STEP,
    BUTTON_COUNT
} Button;

enum { PROSE_SIZE = 16, NOTE_SIZE = 14 }; /* a note is the caption or the task */

typedef struct CourseLayout {
    double magnify; /* a small window draws a point small, so text takes more of them */
    Area header, title, footer;
    Area reading; /* the frame of what scrolls */
    Area heading, prose;
    Area code; /* its height is what is left of the frame, and may be negative */
    Area caption, task, task_head, task_text, step_number;
    bool figure_scrolls; /* with its buttons and its caption */
    bool task_scrolls; /* with the lessons' numbers, and the buttons for copying and the language */
    Camera camera;
    Area buttons[BUTTON_COUNT]; /* empty for one that this page lacks */
    Area lessons[LESSON_COUNT];
    Area pages[MOST_PAGES];
} CourseLayout;

CourseLayout course_layout(const Course *course);
bool course_button_scrolls(const CourseLayout *layout, Button button);

#endif
