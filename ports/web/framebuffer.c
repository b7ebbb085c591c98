/* Takes the place of src/ui/platform/framebuffer.c. In a browser, SDL's surface has one pixel to a
 * unit however dense the screen is, and its renderer needs WebGL. */
#include "ui/platform/framebuffer.h"

#include "page.h"

#include <stdlib.h>

/* What the page's one canvas shows, with red and blue in the page's order. */
static struct {
    uint32_t *pixels;
    int width, height;
} shown;

double framebuffer_display_zoom(int display) {
    (void)display;
    return 1;
}

void framebuffer_free(Framebuffer *frame) {
    (void)frame;
    free(shown.pixels);
    shown.pixels = NULL;
}

bool framebuffer_measure(Framebuffer *frame) {
    framebuffer_fit(frame, page_density());
    if (!shown.pixels || shown.width != frame->width || shown.height != frame->height) {
        framebuffer_free(frame);
        shown.width = frame->width;
        shown.height = frame->height;
        shown.pixels = calloc((size_t)shown.width * (size_t)shown.height, sizeof *shown.pixels);
    }
    return shown.pixels || SDL_OutOfMemory() == 0;
}

static uint32_t in_page_order(uint32_t pixel) {
    const uint32_t red_and_blue = pixel & 0x00ff00ffU;
    return 0xff000000U | (pixel & 0xff00U) | red_and_blue << 16 | red_and_blue >> 16;
}

/* True if the row has changed. Comparing first is quicker than writing every row to memory. */
static bool update_row(uint32_t *restrict row, const uint32_t *restrict from, int width) {
    uint32_t changes = 0;
    for (int x = 0; x < width; x++) {
        changes |= row[x] ^ in_page_order(from[x]);
    }
    if (changes == 0) {
        return false;
    }
    for (int x = 0; x < width; x++) {
        row[x] = in_page_order(from[x]);
    }
    return true;
}

/* Most of a frame is as the last one was, and the browser is spared those rows. */
bool framebuffer_present(Framebuffer *frame, const uint32_t *pixels) {
    int first = -1;
    for (int y = 0; y <= frame->height; y++) {
        const size_t start = (size_t)y * (size_t)frame->width;
        const bool changed =
            y < frame->height && update_row(shown.pixels + start, pixels + start, frame->width);
        if (changed && first < 0) {
            first = y;
        } else if (y == frame->height || (!changed && first >= 0)) {
            /* The last call may have no rows. It lets the page fill a canvas that was cleared. */
            page_put_rows(shown.pixels, frame->width, frame->height, first < 0 ? y : first, y);
            first = -1;
        }
    }
    return true;
}
