/* Reads fingers as gestures: one is the mouse with its left button, and two pinch. */
#ifndef UI_GESTURES_H
#define UI_GESTURES_H

#include "ui/platform/event.h"

typedef struct Finger {
    int64_t id;
    shv_vec2 at;
} Finger;

/* Starts as zero. */
typedef struct Gestures {
    Finger fingers[2]; /* any more are ignored */
    int count;
    bool is_mouse; /* until a second finger comes */
} Gestures;

/* Takes a finger's event. False if it makes no event for a screen. */
bool gestures_read(Gestures *gestures, const Event *touch, Event *gesture);

/* Lifts every finger. True if that releases the mouse's button. */
bool gestures_let_go(Gestures *gestures, Event *gesture);

#endif
