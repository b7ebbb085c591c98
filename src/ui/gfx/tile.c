#include "ui/gfx/tile.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_SIDE = 72, LANES = 8, WHOLE = 256, FINE = WHOLE * WHOLE };

/* Red and blue lie far enough apart to share one multiplication. */
enum { RED_BLUE = 0xff00ff, GREEN = 0x00ff00 };

/* So that each caller compiles the loop for its own instructions. */
#define INLINE static inline __attribute__((always_inline))

/* A row of pixels, in the box's own frame. Lengths are in 1/FINE of a pixel. */
typedef struct Row {
    int32_t u, v; /* of the first pixel */
    int32_t u_step, v_step;
    int32_t half_u, half_v;
    int32_t outer, inner; /* how far outside the box the line's two rims fade to nothing */
    Colour line;
} Row;

INLINE int32_t fine(double pixels) { return (int32_t)(pixels * FINE); }

/* How much of a pixel is covered, out of WHOLE, when its far side lies this deep. */
INLINE uint32_t cover(int32_t depth) {
    const int32_t past = depth > 0 ? depth : 0;
    return (uint32_t)(past < FINE ? past : FINE) / (FINE / WHOLE);
}

/* `fill` and `whole` are how much of the pixel lies inside the line's inner and outer rims. */
INLINE uint32_t blend(uint32_t pixel, Colour line_colour, Colour fill_colour, uint32_t fill,
                      uint32_t whole) {
    const uint32_t line = whole - fill;
    const uint32_t under = WHOLE - whole;
    const uint32_t red_blue = (pixel & RED_BLUE) * under + (line_colour & RED_BLUE) * line +
                              (fill_colour & RED_BLUE) * fill;
    const uint32_t green =
        (pixel & GREEN) * under + (line_colour & GREEN) * line + (fill_colour & GREEN) * fill;
    return 0xff000000U | (red_blue / WHOLE & RED_BLUE) | (green / WHOLE & GREEN);
}

INLINE void shade_row(uint32_t *restrict pixels, const Colour *restrict fills, int count, Row row) {
    for (int i = 0; i < count; i++, row.u += row.u_step, row.v += row.v_step) {
        const int32_t depth_u = row.half_u - abs(row.u);
        const int32_t depth_v = row.half_v - abs(row.v);
        pixels[i] = blend(pixels[i], row.line, fills[i],
                          cover(depth_u + row.inner) * cover(depth_v + row.inner) / WHOLE,
                          cover(depth_u + row.outer) * cover(depth_v + row.outer) / WHOLE);
    }
}

/* Near a circle, a pixel's depth is nearly linear in the square of its distance from the centre, so
 * no square root is needed. */
typedef struct Rim {
    float depth_at_centre, slope;
} Rim;

INLINE Rim rim_at(double radius) {
    return (Rim){(float)(FINE * (radius + 1) / 2), (float)(FINE / (2 * radius))};
}

INLINE uint32_t cover_within(Rim rim, float square) {
    return cover((int32_t)(rim.depth_at_centre - rim.slope * square));
}

/* A row of pixels, as seen from a disc's centre. */
typedef struct DiscRow {
    float x, y; /* of the first pixel */
    Rim inner, outer;
    Colour line;
} DiscRow;

INLINE void shade_disc_row(uint32_t *restrict pixels, const Colour *restrict fills, int count,
                           DiscRow row) {
    for (int i = 0; i < count; i++) {
        const float x = row.x + (float)i;
        const float square = x * x + row.y * row.y;
        pixels[i] = blend(pixels[i], row.line, fills[i], cover_within(row.inner, square),
                          cover_within(row.outer, square));
    }
}

/* The fill along the top row and on; each later row starts one further in, which slants stripes. */
INLINE void lay_fills(Colour fills[2 * MOST_SIDE], PixelBox box, Brush brush) {
    static const double profile[] = {0.5, 1, 0.5};
    for (int i = 0; i < 2 * MOST_SIDE; i++) {
        fills[i] = brush.colour;
    }
    for (int band = 0; brush.stripe && band < 3; band++) {
        const int period = brush.stripe_period;
        const Colour colour =
            colour_mix(brush.colour, brush.stripe, profile[band] * (brush.stripe >> 24) / 255);
        const int first =
            (band + brush.stripe_phase + period - (box.left + box.top) % period) % period;
        for (int i = first; i < 2 * MOST_SIDE; i += period) {
            fills[i] = colour;
        }
    }
}

INLINE void shade_box(Raster *raster, const Tile *tile, PixelBox box) {
    const size_t stride = (size_t)raster->pixels.width;
    Colour fills[2 * MOST_SIDE];
    lay_fills(fills, box, tile->fill);
    const shv_vec2 axis = tile->pose.axis;
    const shv_vec2 from = {box.left + 0.5 - tile->pose.position.x,
                           box.top + 0.5 - tile->pose.position.y};
    Row row = {.u = fine(from.x * axis.x + from.y * axis.y),
               .v = fine(from.y * axis.x - from.x * axis.y),
               .u_step = fine(axis.x),
               .v_step = fine(-axis.y),
               .half_u = fine(tile->half_size.x),
               .half_v = fine(tile->half_size.y),
               .outer = fine(0.5 + tile->line_width / 2),
               .inner = fine(0.5 - tile->line_width / 2),
               .line = tile->line};
    for (int y = box.top; y < box.bottom; y++, row.u -= row.v_step, row.v += row.u_step) {
        shade_row(raster->pixels.data + (size_t)y * stride + box.left, fills + (y - box.top),
                  box.right - box.left, row);
    }
}

INLINE void shade_disc(Raster *raster, const Tile *tile, PixelBox box) {
    const size_t stride = (size_t)raster->pixels.width;
    Colour fills[2 * MOST_SIDE];
    lay_fills(fills, box, tile->fill);
    DiscRow row = {.x = (float)(box.left + 0.5 - tile->pose.position.x),
                   .y = (float)(box.top + 0.5 - tile->pose.position.y),
                   .inner = rim_at(tile->half_size.x - tile->line_width / 2),
                   .outer = rim_at(tile->half_size.x + tile->line_width / 2),
                   .line = tile->line};
    for (int y = box.top; y < box.bottom; y++) {
        shade_disc_row(raster->pixels.data + (size_t)y * stride + box.left, fills + (y - box.top),
                       box.right - box.left, row);
        row.y += 1;
    }
}

INLINE void shade(Raster *raster, const Tile *tile, PixelBox box) {
    if (tile->is_disc) {
        shade_disc(raster, tile, box);
    } else {
        shade_box(raster, tile, box);
    }
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void shade_avx2(Raster *raster, const Tile *tile,
                                                       PixelBox box) {
    shade(raster, tile, box);
}
#endif

/* Each row is in a cache line of its own, and a whole picture is larger than the cache. */
INLINE void prefetch_rows(const Raster *raster, PixelBox box) {
    for (int y = box.top; y < box.bottom; y++) {
        const uint32_t *row = raster->pixels.data + (size_t)y * (size_t)raster->pixels.width;
        __builtin_prefetch(row + box.left);
        __builtin_prefetch(row + box.right);
    }
}

static void shade_fastest(Raster *raster, const Tile *tile, PixelBox box) {
    prefetch_rows(raster, box);
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        shade_avx2(raster, tile, box);
        return;
    }
#endif
    shade(raster, tile, box);
}

bool tile_draw(Raster *raster, const Tile *tile) {
    const shv_vec2 at = tile->pose.position;
    const shv_vec2 axis = {fabs(tile->pose.axis.x), fabs(tile->pose.axis.y)};
    const double rim = tile->line_width / 2 + 0.5;
    const shv_vec2 half = {tile->half_size.x + rim, tile->half_size.y + rim};
    const shv_vec2 reach = {half.x * axis.x + half.y * axis.y, half.x * axis.y + half.y * axis.x};
    const bool suits = (tile->line & tile->fill.colour) >> 24 == 0xff && tile->half_size.x >= rim &&
                       tile->half_size.y >= rim &&
                       2 * fmax(reach.x, reach.y) + 2 * LANES <= MOST_SIDE;
    if (!suits) {
        return false;
    }
    const PixelBox clip = raster->clip;
    if (at.x + reach.x > clip.left && at.x - reach.x < clip.right && at.y + reach.y > clip.top &&
        at.y - reach.y < clip.bottom) {
        PixelBox box = {(int)(at.x - reach.x + 0.5), (int)(at.y - reach.y + 0.5),
                        (int)(at.x + reach.x + 0.5), (int)(at.y + reach.y + 0.5)};
        /* A whole number of vectors is quicker than a few pixels less. */
        box.right += (LANES - (box.right - box.left) % LANES) % LANES;
        shade_fastest(raster, tile, raster_clipped(raster, box));
    }
    return true;
}
