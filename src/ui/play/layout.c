#include "ui/play/layout.h"

#include "ui/gfx/widgets.h"

enum { HEADER_HEIGHT = 70, READOUT_HEIGHT = 64 };

PlayLayout play_layout(Area bounds) {
    PlayLayout layout = {.header = area_cut_top(&bounds, HEADER_HEIGHT)};
    layout.key_bar = area_cut_bottom(&bounds, BAR_HEIGHT);
    layout.readout = area_cut_bottom(&bounds, READOUT_HEIGHT);
    layout.viewport = bounds;
    return layout;
}
