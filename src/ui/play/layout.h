/* Where the parts of the play screen lie. */
#ifndef UI_PLAY_LAYOUT_H
#define UI_PLAY_LAYOUT_H

#include "ui/gfx/area.h"

typedef struct PlayLayout {
    Area header, viewport, readout, key_bar; /* from top to bottom */
} PlayLayout;

PlayLayout play_layout(Area bounds);

#endif
