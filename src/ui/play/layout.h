/* Where the parts of the play screen lie. */
#ifndef UI_PLAY_LAYOUT_H
#define UI_PLAY_LAYOUT_H

#include "ui/play/pad_layout.h"
#include "ui/shared/context.h"
#include "ui/shared/session.h"

enum { TASK_SIZE = 14 };

/* A part that is not shown is empty. */
typedef struct PlayLayout {
    Area header, viewport, readout, key_bar; /* from top to bottom */
    Area title, task, hint_button;           /* in the header */
    bool has_pad;                            /* in place of the key bar and the hint's button */
    PadLayout pad;
} PlayLayout;

PlayLayout play_layout(const Context *context, const Session *session);

#endif
