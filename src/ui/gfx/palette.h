/* Every colour on the screen. Blue is the player, amber gives way, and rose is a vector. */
#ifndef UI_GFX_PALETTE_H
#define UI_GFX_PALETTE_H

#include <stdint.h>

/* 0xAARRGGBB, not premultiplied. Zero is clear, and draws nothing. */
typedef uint32_t Colour;

#define COLOUR_BACKDROP 0xff12161fU /* behind a scene */
#define COLOUR_GRID 0xff1b212dU
#define COLOUR_PANEL 0xff1a202cU
#define COLOUR_RAISED 0xff273040U /* buttons and key caps */
#define COLOUR_BORDER 0xff333e52U

#define COLOUR_TEXT 0xffe9edf4U
#define COLOUR_MUTED 0xffa0acc0U
#define COLOUR_FAINT 0xff6f7c92U

#define COLOUR_PLAYER 0xff4d9fffU /* also what is selected */
#define COLOUR_PLAYER_FILL 0xff2560b0U
#define COLOUR_SOLID 0xffa9b6ccU
#define COLOUR_PUSHABLE 0xfff2b75cU
#define COLOUR_GHOST 0xffb79cf5U
#define COLOUR_UNION 0xff222234U /* a tenth of COLOUR_GHOST over the backdrop */
#define COLOUR_WALL 0xff55627aU
#define COLOUR_GOAL 0xff5fd3a0U /* also success */
#define COLOUR_VECTOR 0xffff7eb0U
#define COLOUR_ERROR 0xffff5c5cU
#define COLOUR_TEAL 0xff5ccfe0U /* constructions */

/* The colour with its opacity multiplied by `share`, 0 to 1. */
Colour colour_fade(Colour colour, double share);

/* `from` at 0, `to` at 1. */
Colour colour_mix(Colour from, Colour to, double share);

#endif
