/* Draws the open page of the course. */
#ifndef UI_LESSONS_VIEW_H
#define UI_LESSONS_VIEW_H

#include "ui/lessons/model.h"

void course_draw(Course *course, Canvas *canvas);

#endif
