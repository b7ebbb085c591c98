/* What the lessons' figures are drawn with, in the plain code's own types and units. */
#ifndef UI_LESSONS_SKETCH_H
#define UI_LESSONS_SKETCH_H

#include "base/text.h"
#include "ui/gfx/camera.h"
#include "ui/gfx/label.h"
#include "ui/gfx/number.h"
#include "ui/lessons/plain.h"

#define COLOUR_A COLOUR_PUSHABLE
#define COLOUR_B COLOUR_PLAYER
#define COLOUR_DIFFERENCE COLOUR_GHOST

typedef struct Sketch {
    Canvas *canvas;
    Camera camera;
    Language language;
    double magnify; /* of text, in a small window */
} Sketch;

shv_vec2 sketch_point(const Sketch *sketch, Vec at);

/* The backdrop, with a line at each whole number. */
void sketch_grid(const Sketch *sketch);
void sketch_axes(const Sketch *sketch);
void sketch_origin(const Sketch *sketch);

void sketch_line(const Sketch *sketch, Vec from, Vec to, Paint paint);
/* A dashed line with no ends. */
void sketch_ruler(const Sketch *sketch, Vec through, Vec along, Colour colour);
void sketch_arrow(const Sketch *sketch, Vec from, Vec to, Colour colour);
/* An arrow of a fixed length, with a name at its tip. Returns the tip. */
Vec sketch_direction(const Sketch *sketch, Vec from, Vec d, const char *name, Colour colour);
void sketch_dot(const Sketch *sketch, Vec at, Colour colour);
void sketch_ring(const Sketch *sketch, Vec at, Colour colour);
void sketch_outline(const Sketch *sketch, const Shape *shape, Paint paint);
/* Tinted, and with its name just above it unless that is empty. */
void sketch_shape(const Sketch *sketch, const Shape *shape, const char *name, Colour colour);
/* Dashed: where a shape would be. */
void sketch_ghost(const Sketch *sketch, const Shape *shape, Colour colour);
/* A, B and A - B in one plane. */
void sketch_pair(const Sketch *sketch, const Shape *a, const Shape *b);
/* Beside a point, on the side that `away` points to. */
void sketch_label(const Sketch *sketch, Vec at, Vec away, const char *text, Colour colour);

NumberText rounded_number(double value, int decimals);
/* With up to two decimals, or as many as keep it from reading as 0. */
NumberText short_number(double value);
Text vector_text(Vec v);
/* A row of the text table that has no places to fill. */
Text sketch_words(const Sketch *sketch, TextId id);

#endif
