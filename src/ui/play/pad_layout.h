/* Where the buttons for playing by touch lie: below the scene, or sideways on both sides of it. */
#ifndef UI_PLAY_PAD_LAYOUT_H
#define UI_PLAY_PAD_LAYOUT_H

#include "scene/scene.h"
#include "ui/gfx/area.h"
#include "ui/shared/request.h"

typedef struct PadButton {
    TextId name;
    const char *cap; /* the key's name, since hints and notices use it; may be NULL */
    Request request;
    Area area;
} PadButton;

enum { MOST_PAD_BUTTONS = 16 };

typedef struct PadLayout {
    Area panels[2]; /* what the pad takes of the screen; upright, the second is empty */
    Area arrows;
    bool is_side_view; /* so `arrows` has only left and right */
    PadButton buttons[MOST_PAD_BUTTONS];
    int count;
} PadLayout;

/* Has a button for each key that the scene allows, and cuts its room out of `bounds`. */
PadLayout pad_layout(Area *bounds, const Scene *scene);

#endif
