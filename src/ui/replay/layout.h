/* Where the parts of the replay's screen lie. */
#ifndef UI_REPLAY_LAYOUT_H
#define UI_REPLAY_LAYOUT_H

#include "ui/shared/context.h"

/* A part that is not shown is empty. */
typedef struct ViewerLayout {
    Area header, viewport, panel, transport;
    Area key_bar, buttons;   /* one or the other */
    Area steppers, timeline; /* in the transport */
} ViewerLayout;

ViewerLayout viewer_layout(const Context *context);

#endif
