/* Anti-aliased drawing into a pixel buffer, the same with or without a window.
 *
 * Everything is measured in points. A point is one pixel at 1280x720 and 1.5 at 1920x1080. Unless
 * its scale is set, a canvas is never smaller than CANVAS_LEAST_WIDTH by CANVAS_LEAST_HEIGHT
 * points, so a layout that fits that fits every window. Figures may reach any distance outside the
 * canvas.
 */
#ifndef UI_GFX_CANVAS_H
#define UI_GFX_CANVAS_H

#include "base/problem.h"
#include "ui/gfx/area.h"
#include "ui/gfx/fonts.h"
#include "ui/gfx/palette.h"
#include "ui/gfx/pixels.h"

enum { CANVAS_DESIGN_WIDTH = 1280, CANVAS_DESIGN_HEIGHT = 720 };
enum { CANVAS_LEAST_WIDTH = 1024, CANVAS_LEAST_HEIGHT = 640 };

typedef struct Canvas Canvas;

/* How to draw a figure. What is left zero is not drawn. */
typedef struct Paint {
    Colour fill;
    Colour line;
    double width; /* of the line; 0 means 1.5 */
    double dash;  /* the length of a dash; 0 for an unbroken line */
    Colour hatch; /* diagonal stripes over the fill */
} Paint;

/* NULL if the font or memory is missing. */
Canvas *canvas_create(int width, int height, Problem *problem);
void canvas_destroy(Canvas *canvas);
bool canvas_resize(Canvas *canvas, int width, int height, Problem *problem);

/* The pixels to a point that a canvas of this size starts with. */
double canvas_scale_for(double width, double height);
/* Holds until the canvas is resized. */
void canvas_set_scale(Canvas *canvas, double scale);

/* Draws into these pixels, which must be as many as the canvas has, or with NULL into its own. */
void canvas_draw_into(Canvas *canvas, uint32_t *pixels);

Pixels canvas_pixels(const Canvas *canvas);
double canvas_scale(const Canvas *canvas); /* pixels to a point */
Area canvas_bounds(const Canvas *canvas);
Fonts *canvas_fonts(const Canvas *canvas);

/* Confines drawing to `area`, and returns the old area, to be restored by another call. */
Area canvas_clip(Canvas *canvas, Area area);

/* A path is one outline: add points and arcs, then paint it, which also empties it. */
void canvas_path_point(Canvas *canvas, shv_vec2 point);
/* Angles are in radians and turn +x toward +y. `sweep` may be negative. With a radius of 0
 * it adds the centre. */
void canvas_path_arc(Canvas *canvas, shv_vec2 centre, double radius, double start, double sweep);
void canvas_path_close(Canvas *canvas, Paint paint);
void canvas_path_stroke(Canvas *canvas, Paint paint); /* leaves it open and unfilled */

void canvas_line(Canvas *canvas, shv_vec2 from, shv_vec2 to, Paint paint);
void canvas_arrow(Canvas *canvas, shv_vec2 from, shv_vec2 to, Paint paint);
void canvas_polygon(Canvas *canvas, const shv_vec2 *points, int count, Paint paint);
void canvas_circle(Canvas *canvas, shv_vec2 centre, double radius, Paint paint);
/* A rectangle with round corners, its edges moved onto whole pixels. */
void canvas_box(Canvas *canvas, Area area, double corner, Paint paint);
/* A fast way to draw a turned box. False, with nothing drawn, unless it is small and opaque. */
bool canvas_tile(Canvas *canvas, shv_pose pose, shv_vec2 half_size, Paint paint);
/* The fast way to colour a plain rectangle, on whole pixels: at least one each way. */
void canvas_fill(Canvas *canvas, Area area, Colour colour);

/* Paints `colour` through a mask whose top left corner is at pixel x, y. */
void canvas_stamp(Canvas *canvas, const Mask *mask, int x, int y, Colour colour);

#endif
