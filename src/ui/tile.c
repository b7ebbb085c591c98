#include "ui/tile.h"

#include <math.h>

enum { MOST_SIDE = 72, LANES = 8 };

/* So that each caller compiles the loop for its own instructions. */
#define INLINE static inline __attribute__((always_inline))

typedef struct Shade {
    float red, green, blue;
} Shade;

/* A row of pixels, in the box's own frame. */
typedef struct Row {
    float u, v; /* of the first pixel */
    float u_step, v_step;
    float outer_u, outer_v, inner_u, inner_v; /* where the line's two rims fade to nothing */
    Shade line, fill, stripe;
} Row;

INLINE Shade shade_of(Colour colour) {
    const int32_t bits = (int32_t)(colour & 0xffffffU);
    return (Shade){(float)(bits >> 16), (float)(bits >> 8 & 0xff), (float)(bits & 0xff)};
}

INLINE Shade toward(Shade from, Shade to, float share) {
    return (Shade){from.red + (to.red - from.red) * share,
                   from.green + (to.green - from.green) * share,
                   from.blue + (to.blue - from.blue) * share};
}

/* Clamps to 0...1 with no comparison. */
INLINE float ramp(float x) { return (fabsf(x) - fabsf(x - 1) + 1) / 2; }

INLINE void shade_row(uint32_t *restrict pixels, const float *restrict stripes, int count,
                      Row row) {
    for (int i = 0; i < count; i++) {
        const float u = fabsf(row.u + row.u_step * (float)i);
        const float v = fabsf(row.v + row.v_step * (float)i);
        const float outer = ramp(row.outer_u - u) * ramp(row.outer_v - v);
        const float inner = ramp(row.inner_u - u) * ramp(row.inner_v - v);
        const Shade shade = toward(toward(shade_of(pixels[i]), row.line, outer),
                                   toward(row.fill, row.stripe, stripes[i]), inner);
        pixels[i] = 0xff000000U |
                    (uint32_t)((int32_t)(shade.red + 0.5F) << 16 |
                               (int32_t)(shade.green + 0.5F) << 8 | (int32_t)(shade.blue + 0.5F));
    }
}

/* The stripes' opacity along the top row and on; each later row starts one further in. */
static void lay_stripes(float stripes[2 * MOST_SIDE], PixelBox box, Ink ink) {
    static const float profile[] = {0.5F, 1, 0.5F};
    for (int i = 0; i < 2 * MOST_SIDE; i++) {
        const int at =
            (box.left + box.top + i + ink.stripe_period - ink.stripe_phase) % ink.stripe_period;
        stripes[i] = at < 3 ? profile[at] * (float)(ink.stripe >> 24) / 255 : 0;
    }
}

INLINE void shade_box(Raster *raster, const Tile *tile, PixelBox box) {
    const size_t stride = (size_t)raster->pixels.width;
    float stripes[2 * MOST_SIDE] = {0};
    if (tile->fill.stripe) {
        lay_stripes(stripes, box, tile->fill);
    }
    const shv_vec2 axis = tile->pose.axis;
    const double rim = tile->line_width / 2;
    Row row = {.u_step = (float)axis.x,
               .v_step = (float)-axis.y,
               .outer_u = (float)(tile->half_size.x + rim + 0.5),
               .outer_v = (float)(tile->half_size.y + rim + 0.5),
               .inner_u = (float)(tile->half_size.x - rim + 0.5),
               .inner_v = (float)(tile->half_size.y - rim + 0.5),
               .line = shade_of(tile->line),
               .fill = shade_of(tile->fill.colour),
               .stripe = shade_of(tile->fill.stripe)};
    for (int y = box.top; y < box.bottom; y++) {
        const shv_vec2 from = {box.left + 0.5 - tile->pose.position.x,
                               y + 0.5 - tile->pose.position.y};
        row.u = (float)(from.x * axis.x + from.y * axis.y);
        row.v = (float)(from.y * axis.x - from.x * axis.y);
        shade_row(raster->pixels.data + (size_t)y * stride + box.left, stripes + (y - box.top),
                  box.right - box.left, row);
    }
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void shade_box_avx2(Raster *raster, const Tile *tile,
                                                           PixelBox box) {
    shade_box(raster, tile, box);
}
#endif

static void shade_box_fastest(Raster *raster, const Tile *tile, PixelBox box) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        shade_box_avx2(raster, tile, box);
        return;
    }
#endif
    shade_box(raster, tile, box);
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
        shade_box_fastest(raster, tile, raster_clipped(raster, box));
    }
    return true;
}
