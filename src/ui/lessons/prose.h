/* A lesson's sentences. A new term stands between asterisks, and a formula is never broken. */
#ifndef UI_LESSONS_PROSE_H
#define UI_LESSONS_PROSE_H

#include "ui/gfx/label.h"

/* Draws paragraphs from the top of `box`, past its bottom if need be. Returns their height. */
double prose_draw(Canvas *canvas, Area box, const char *text, TextStyle style);

#endif
