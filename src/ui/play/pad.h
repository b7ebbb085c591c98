/* The buttons for playing by touch, which press the same keys as a keyboard. */
#ifndef UI_PLAY_PAD_H
#define UI_PLAY_PAD_H

#include "ui/platform/event.h"
#include "ui/play/pad_layout.h"
#include "ui/shared/session.h"

typedef struct PadHold {
    int64_t finger;
    KeySet keys;
    bool steers; /* it came down on the arrows, and chooses among them wherever it slides */
} PadHold;

enum { MOST_PAD_HOLDS = 6 };

/* Starts as zero. */
typedef struct Pad {
    PadHold holds[MOST_PAD_HOLDS];
    int count;
} Pad;

/* Takes a finger or the mouse. It leaves unhandled what neither presses a button nor holds one. */
Request pad_event(Pad *pad, const PadLayout *layout, Session *session, const Event *event);
void pad_let_go(Pad *pad, Session *session);

/* The keys that its buttons hold down. */
KeySet pad_keys(const Pad *pad);

#endif
