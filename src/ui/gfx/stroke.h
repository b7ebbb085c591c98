/* Gives a line its width: adds the outline of a stroke to a raster. Lengths are in pixels. */
#ifndef UI_GFX_STROKE_H
#define UI_GFX_STROKE_H

#include "ui/gfx/raster.h"

typedef struct Stroke {
    const shv_vec2 *points; /* no two neighbours are the same */
    int count;
    bool closed;
    double width;
    double dash; /* 0 for an unbroken line */
} Stroke;

void stroke_outline(Raster *raster, const Stroke *stroke);

#endif
