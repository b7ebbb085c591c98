/* A pen that writes SVG elements, in colours for a white page. */
#ifndef EXPLAIN_SVG_PEN_H
#define EXPLAIN_SVG_PEN_H

#include "explain/pen.h"

#include <stdio.h>

typedef struct SvgPen {
    Pen pen;
    FILE *out;
    bool in_path;
    shv_vec2 written; /* the path's last point in the file */
    shv_vec2 held;    /* a corner after that one, which may prove too slight to write */
    bool holding;
} SvgPen;

typedef struct SvgType {
    double size;
    Hue hue;
    bool bold;
} SvgType;

SvgPen svg_pen(FILE *out, Language language);

/* Breaks the text into lines, from the top left corner `at`. Returns the height used. With a NULL
 * `out` it only measures. */
double svg_paragraph(FILE *out, shv_vec2 at, double width, const char *text, SvgType type);

#endif
