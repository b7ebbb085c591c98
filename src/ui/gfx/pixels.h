/* Pictures in memory. */
#ifndef UI_GFX_PIXELS_H
#define UI_GFX_PIXELS_H

#include <stdint.h>

typedef struct Pixels {
    uint32_t *data; /* 0xffRRGGBB, row after row */
    int width, height;
} Pixels;

/* A picture of opacities, such as a glyph. */
typedef struct Mask {
    uint8_t *data;
    int width, height;
} Mask;

#endif
