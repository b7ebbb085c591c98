/* The part of the help that says what the marks in a scene mean. */
#ifndef UI_PLAY_LEGEND_H
#define UI_PLAY_LEGEND_H

#include "base/text.h"
#include "ui/gfx/canvas.h"

double legend_height(double width);
void legend_draw(Canvas *canvas, Area legend, Language language, int magnification);

#endif
