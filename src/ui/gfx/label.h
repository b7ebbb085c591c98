/* Text on a canvas. Any bytes are safe, and each glyph is rendered only once. */
#ifndef UI_GFX_LABEL_H
#define UI_GFX_LABEL_H

#include "ui/gfx/canvas.h"

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

enum { SIZE_SMALL = 13, SIZE_BODY = 15, SIZE_HEADING = 19, SIZE_TITLE = 30 };

/* Zero is the default of each field: body size, regular, COLOUR_TEXT, to the left. */
typedef struct TextStyle {
    double size;
    bool bold;
    Colour colour;
    Align align;
} TextStyle;

/* Decodes the character at `*text` and steps past it. A control character reads as a space, and a
 * byte that is not UTF-8 as a question mark. */
uint32_t label_next_character(const char **text);

double label_width(Canvas *canvas, const char *text, TextStyle style);
double label_line_height(TextStyle style);

/* One line, whose left end, middle or right end is at `at.x`, centred on `at.y`. Returns its
 * width. */
double label_at(Canvas *canvas, shv_vec2 at, const char *text, TextStyle style);

/* One line, centred on the height of `box`, and ended with an ellipsis if it is too long for it.
 * Returns its width. */
double label_in(Canvas *canvas, Area box, const char *text, TextStyle style);

/* Lines broken between words, from the top of `box`. If they do not all fit, the last that does
 * ends with an ellipsis. Returns the height used. */
double label_wrap(Canvas *canvas, Area box, const char *text, TextStyle style);
double label_wrap_height(Canvas *canvas, double width, const char *text, TextStyle style);

#endif
