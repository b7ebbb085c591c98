/* Turns outlines into pixels. Each pixel is coloured by the exact share of it that is covered. */
#ifndef UI_GFX_RASTER_H
#define UI_GFX_RASTER_H

#include "shove/base.h"
#include "ui/gfx/palette.h"
#include "ui/gfx/pixels.h"

/* The pixels from `left` up to but not including `right`, and likewise down. */
typedef struct PixelBox {
    int left, top, right, bottom;
} PixelBox;

typedef struct Raster {
    Pixels pixels;
    uint32_t *own_pixels; /* which `pixels` are, unless others were lent */
    PixelBox clip;
    PixelBox touched; /* by the edges added since the last paint */
    /* For each pixel, how much more of it is covered than of its left neighbour. Only pixels on
     * an edge differ, and `marks` has a bit for each of those, so painting skips the rest. */
    float *steps;
    uint64_t *marks;
    int words; /* of marks in a row; a row of steps is 64 times as long */
} Raster;

typedef struct Brush {
    Colour colour;
    Colour stripe;
    int stripe_period; /* in pixels */
    int stripe_phase;  /* from 0 up to the period */
} Brush;

bool raster_init(Raster *raster, int width, int height);
void raster_free(Raster *raster);

/* Add the edges of closed outlines, in pixels and in any order, then paint them. */
void raster_edge(Raster *raster, shv_vec2 from, shv_vec2 to);
void raster_paint(Raster *raster, Brush brush);

PixelBox raster_clipped(const Raster *raster, PixelBox box);
void raster_fill(Raster *raster, PixelBox box, Colour colour);
void raster_stamp(Raster *raster, const Mask *mask, int x, int y, Colour colour);

#endif
