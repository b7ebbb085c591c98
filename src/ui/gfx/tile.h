/* A fast way to draw small, opaque, turned boxes and discs, of which a crowd has thousands in view.
 *
 * The rasteriser spends its time on edges, and a small box is nearly all edge. Here each pixel is
 * shaded by its distance from the sides, in a loop with no branch, which compilers vectorise.
 */
#ifndef UI_GFX_TILE_H
#define UI_GFX_TILE_H

#include "ui/gfx/raster.h"

/* In pixels. */
typedef struct Tile {
    shv_pose pose;
    shv_vec2 half_size;
    double line_width;
    Colour line;
    Brush fill;
    bool is_disc; /* of the radius half_size.x */
} Tile;

/* False, with nothing drawn, if the tile is too large, too thin or not opaque. */
bool tile_draw(Raster *raster, const Tile *tile);

#endif
