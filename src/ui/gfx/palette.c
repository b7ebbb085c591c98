#include "ui/gfx/palette.h"

Colour colour_fade(Colour colour, double share) {
    return colour_mix(colour & 0xffffffU, colour, share);
}

Colour colour_mix(Colour from, Colour to, double share) {
    const double weight = share < 0 ? 0 : share > 1 ? 1 : share;
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const double a = (from >> shift) & 0xffU;
        const double b = (to >> shift) & 0xffU;
        mixed |= (Colour)(a + (b - a) * weight) << shift;
    }
    return mixed;
}
