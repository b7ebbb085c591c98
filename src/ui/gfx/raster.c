#include "ui/gfx/raster.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { OPAQUE = 256, WORD_BITS = 64 };

static const PixelBox NOTHING = {INT_MAX, INT_MAX, 0, 0};

static int lesser(int a, int b) { return a < b ? a : b; }
static int greater(int a, int b) { return a > b ? a : b; }
static double within(double x, double low, double high) {
    return x < low ? low : x > high ? high : x;
}

bool raster_init(Raster *raster, int width, int height) {
    /* An edge on the right border spills two steps past it. */
    const int words = (width + 2) / WORD_BITS + 1;
    const size_t all_words = (size_t)words * (size_t)height;
    *raster = (Raster){
        .pixels = {calloc((size_t)width * (size_t)height, sizeof(uint32_t)), width, height},
        .clip = {0, 0, width, height},
        .touched = NOTHING,
        .steps = calloc(all_words * WORD_BITS, sizeof(float)),
        .marks = calloc(all_words, sizeof(uint64_t)),
        .words = words,
    };
    raster->own_pixels = raster->pixels.data;
    if (!raster->pixels.data || !raster->steps || !raster->marks) {
        raster_free(raster);
        return false;
    }
    return true;
}

void raster_free(Raster *raster) {
    free(raster->own_pixels);
    free(raster->steps);
    free(raster->marks);
    *raster = (Raster){0};
}

/* A piece of edge inside one pixel covers the part of it to the right of `middle`, and the whole
 * of every later pixel, over its signed `height`. */
static inline void add_piece(Raster *raster, size_t row, int x, double middle, double height) {
    const size_t at = row + (size_t)x;
    const double spill = height * (middle - x);
    raster->steps[at] += (float)(height - spill);
    raster->steps[at + 1] += (float)spill;
    raster->marks[at / WORD_BITS] |= UINT64_C(1) << at % WORD_BITS;
    raster->marks[(at + 1) / WORD_BITS] |= UINT64_C(1) << (at + 1) % WORD_BITS;
}

static inline void add_row(Raster *raster, int y, double from, double to, double height) {
    const size_t row = (size_t)y * (size_t)raster->words * WORD_BITS;
    double left = from < to ? from : to;
    const double right = from < to ? to : from;
    int x = (int)left;
    if (right <= x + 1) {
        add_piece(raster, row, x, (left + right) / 2, height);
        return;
    }
    const double slope = height / (right - left);
    for (; left < right; x++) {
        const double next = right < x + 1 ? right : x + 1;
        add_piece(raster, row, x, (left + next) / 2, slope * (next - left));
        left = next;
    }
}

/* Both ends lie within the clip. */
static void add_edge(Raster *raster, shv_vec2 top, shv_vec2 bottom, double sign) {
    if (bottom.y <= top.y) {
        return;
    }
    const double left = top.x < bottom.x ? top.x : bottom.x;
    const double right = top.x < bottom.x ? bottom.x : top.x;
    const double slope = (bottom.x - top.x) / (bottom.y - top.y);
    int y = (int)top.y;
    PixelBox *touched = &raster->touched;
    touched->left = lesser(touched->left, (int)left);
    touched->right = greater(touched->right, (int)right + 2);
    touched->top = lesser(touched->top, y);
    for (shv_vec2 at = top; at.y < bottom.y; y++) {
        const double next_y = bottom.y < y + 1 ? bottom.y : y + 1;
        const double next_x = within(top.x + slope * (next_y - top.y), left, right);
        add_row(raster, y, at.x, next_x, sign * (next_y - at.y));
        at = (shv_vec2){next_x, next_y};
    }
    touched->bottom = greater(touched->bottom, y);
}

/* What lies beside the clip still decides what is inside, so it is pressed onto the border. */
static void add_clipped_edge(Raster *raster, shv_vec2 top, shv_vec2 bottom, double sign) {
    const PixelBox clip = raster->clip;
    const double slope = (bottom.x - top.x) / (bottom.y - top.y);
    const double first = fmax(top.y, clip.top);
    const double last = fmin(bottom.y, clip.bottom);
    if (!isfinite(slope) || first >= last) {
        return;
    }
    double cuts[] = {first, first, last, last};
    if (slope != 0) {
        cuts[slope > 0 ? 1 : 2] = within(top.y + (clip.left - top.x) / slope, first, last);
        cuts[slope > 0 ? 2 : 1] = within(top.y + (clip.right - top.x) / slope, first, last);
    }
    shv_vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        const double x = top.x + slope * (cuts[i] - top.y);
        corners[i] = (shv_vec2){within(x, clip.left, clip.right), cuts[i]};
    }
    for (int i = 0; i < 3; i++) {
        add_edge(raster, corners[i], corners[i + 1], sign);
    }
}

static bool inside(PixelBox box, shv_vec2 point) {
    return point.x >= box.left && point.x <= box.right && point.y >= box.top &&
           point.y <= box.bottom;
}

void raster_edge(Raster *raster, shv_vec2 from, shv_vec2 to) {
    const bool down = from.y < to.y;
    const shv_vec2 top = down ? from : to;
    const shv_vec2 bottom = down ? to : from;
    if (inside(raster->clip, from) && inside(raster->clip, to)) {
        add_edge(raster, top, bottom, down ? 1 : -1);
    } else if (isfinite(from.x + from.y + to.x + to.y)) {
        add_clipped_edge(raster, top, bottom, down ? 1 : -1);
    }
}

/* Red and blue lie far enough apart to share one multiplication. */
static inline uint32_t blend(uint32_t under, Colour colour, uint32_t opacity) {
    const uint32_t rest = OPAQUE - opacity;
    const uint32_t outer = (under & 0xff00ffU) * rest + (colour & 0xff00ffU) * opacity + 0x800080U;
    const uint32_t green = (under & 0x00ff00U) * rest + (colour & 0x00ff00U) * opacity + 0x008000U;
    return 0xff000000U | ((outer & 0xff00ff00U) | (green & 0x00ff0000U)) >> 8;
}

static uint32_t opacity_of(Colour colour) { return (colour >> 24) + (colour >> 31); }

static inline void blend_run(uint32_t *line, int from, int to, Colour colour, uint32_t opacity) {
    if (opacity == OPAQUE) {
        for (int x = from; x < to; x++) {
            line[x] = colour;
        }
    } else if (opacity > 0) {
        for (int x = from; x < to; x++) {
            line[x] = blend(line[x], colour, opacity);
        }
    }
}

static void blend_stripes(uint32_t *line, int from, int to, int y, const Brush *brush,
                          float cover) {
    const uint32_t opacity = (uint32_t)(cover * (float)opacity_of(brush->stripe));
    const int period = brush->stripe_period;
    int x = from - (from + y + period - brush->stripe_phase) % period;
    for (; x < to; x += period) {
        blend_run(line, greater(x, from), lesser(x + 1, to), brush->stripe, opacity / 2);
        blend_run(line, greater(x + 1, from), lesser(x + 2, to), brush->stripe, opacity);
        blend_run(line, greater(x + 2, from), lesser(x + 3, to), brush->stripe, opacity / 2);
    }
}

static inline void paint_run(Raster *raster, int from, int to, int y, const Brush *brush,
                             float sum) {
    uint32_t *line = raster->pixels.data + (size_t)y * (size_t)raster->pixels.width;
    const float cover = fabsf(sum) < 1 ? fabsf(sum) : 1;
    const uint32_t opacity = (uint32_t)lrintf(cover * (float)opacity_of(brush->colour));
    const int end = lesser(to, raster->clip.right);
    if (end - from == 1) {
        line[from] = blend(line[from], brush->colour, opacity);
    } else {
        blend_run(line, from, end, brush->colour, opacity);
    }
    if (brush->stripe) {
        blend_stripes(line, from, end, y, brush, cover);
    }
}

static void paint_row(Raster *raster, int y, const Brush *brush) {
    uint64_t *marks = raster->marks + (size_t)y * (size_t)raster->words;
    float *steps = raster->steps + (size_t)y * (size_t)raster->words * WORD_BITS;
    float sum = 0;
    int from = -1;
    for (int word = raster->touched.left / WORD_BITS; word * WORD_BITS < raster->touched.right;
         word++) {
        for (uint64_t bits = marks[word]; bits; bits &= bits - 1) {
            const int x = word * WORD_BITS + __builtin_ctzll(bits);
            if (from >= 0) {
                paint_run(raster, from, x, y, brush, sum);
            }
            sum += steps[x];
            steps[x] = 0;
            from = x;
        }
        marks[word] = 0;
    }
}

void raster_paint(Raster *raster, Brush brush) {
    for (int y = raster->touched.top; y < raster->touched.bottom; y++) {
        paint_row(raster, y, &brush);
    }
    raster->touched = NOTHING;
}

PixelBox raster_clipped(const Raster *raster, PixelBox box) {
    const PixelBox clip = raster->clip;
    return (PixelBox){greater(box.left, clip.left), greater(box.top, clip.top),
                      lesser(box.right, clip.right), lesser(box.bottom, clip.bottom)};
}

void raster_fill(Raster *raster, PixelBox box, Colour colour) {
    const PixelBox seen = raster_clipped(raster, box);
    for (int y = seen.top; y < seen.bottom; y++) {
        blend_run(raster->pixels.data + (size_t)y * (size_t)raster->pixels.width, seen.left,
                  seen.right, colour, opacity_of(colour));
    }
}

void raster_stamp(Raster *raster, const Mask *mask, int x, int y, Colour colour) {
    const PixelBox seen =
        raster_clipped(raster, (PixelBox){x, y, x + mask->width, y + mask->height});
    const uint32_t opacity = opacity_of(colour);
    for (int row = seen.top; row < seen.bottom; row++) {
        uint32_t *line = raster->pixels.data + (size_t)row * (size_t)raster->pixels.width;
        const uint8_t *covers = mask->data + (size_t)(row - y) * (size_t)mask->width;
        for (int column = seen.left; column < seen.right; column++) {
            line[column] = blend(line[column], colour, (covers[column - x] * opacity + 255) >> 8);
        }
    }
}
