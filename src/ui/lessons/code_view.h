/* The lines of code on a page, coloured, under the names of their files. */
#ifndef UI_LESSONS_CODE_VIEW_H
#define UI_LESSONS_CODE_VIEW_H

#include "ui/gfx/label.h"
#include "ui/lessons/syllabus.h"

/* Draws from the top of `box`, past its bottom if need be. Returns the height used. */
double code_view_draw(Canvas *canvas, Area box, const Page *page, double size);

#endif
