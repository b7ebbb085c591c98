/* The font files, and a cache of the glyphs rendered from them. */
#ifndef UI_GFX_FONTS_H
#define UI_GFX_FONTS_H

#include "base/problem.h"
#include "ui/gfx/pixels.h"

typedef struct Fonts Fonts;

typedef struct Face {
    int pixels; /* the em size */
    bool bold;
} Face;

typedef struct Glyph {
    Mask mask;
    int left, top; /* from the pen, on the baseline, to the mask's corner */
    int advance;
} Glyph;

/* Opens the font that the variable SHOVE_FONT names, or else the one that CMake found. NULL on
 * failure. */
Fonts *fonts_open(Problem *problem);
void fonts_close(Fonts *fonts);

/* The glyph lasts until the next call. */
const Glyph *fonts_glyph(Fonts *fonts, Face face, uint32_t code_point);

bool fonts_can_draw(Fonts *fonts, uint32_t code_point);

#endif
