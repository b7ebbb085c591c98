/* A lesson's sentences. A new term stands between asterisks, and a formula is broken only
 * if it is longer than a line. */
#ifndef UI_LESSONS_PROSE_H
#define UI_LESSONS_PROSE_H

#include "ui/gfx/label.h"

/* Draws paragraphs from the top of `box`, past its bottom if need be. Returns their height. */
double prose_draw(Canvas *canvas, Area box, const char *text, TextStyle style);

/* The width of the longest line, and the height. */
shv_vec2 prose_size(Canvas *canvas, double width, const char *text, TextStyle style);

#endif
