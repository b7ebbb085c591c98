/* A pen that draws on the window's canvas. */
#ifndef UI_INSPECTOR_CANVAS_PEN_H
#define UI_INSPECTOR_CANVAS_PEN_H

#include "explain/pen.h"
#include "ui/gfx/canvas.h"

typedef struct CanvasPen {
    Pen pen;
    Canvas *canvas;
    Colour colours[HUE_COUNT];
} CanvasPen;

CanvasPen canvas_pen(Canvas *canvas, Language language, Colour of_a, Colour of_b);

#endif
