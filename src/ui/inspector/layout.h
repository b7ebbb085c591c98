/* Where the parts of the inspector lie. Drawing and the mouse share it. */
#ifndef UI_INSPECTOR_LAYOUT_H
#define UI_INSPECTOR_LAYOUT_H

#include "ui/shared/context.h"

enum { CLOSE_UP_WIDTH = 176, CLOSE_UP_HEIGHT = 136 };

typedef enum PaneId { PANE_SHAPES, PANE_DIFFERENCE, PANE_COUNT } PaneId;

typedef enum Button {
    BUTTON_BACK,
    BUTTON_PLAY,
    BUTTON_FORWARD,
    BUTTON_SWAP,
    BUTTON_FIT,
    BUTTON_CLOSE,   /* only where there may be no keyboard */
    BUTTON_LINK,    /* only in a browser */
    BUTTON_CONTACT, /* over the shapes, for a finger. It is of use only in a game */
    BUTTON_COUNT
} Button;

/* A compact one leaves the legend, the keys and the plot empty. */
typedef struct InspectorLayout {
    Area header, captions[PANE_COUNT], panes[PANE_COUNT], legend, step_panel, keys;
    Area buttons[BUTTON_COUNT], slider, sentence, plot;
} InspectorLayout;

InspectorLayout inspector_layout(const Context *context);

#endif
