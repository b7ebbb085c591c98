/* What the user did, in a form that does not depend on the keyboard layout or screen density. */
#ifndef UI_PLATFORM_EVENT_H
#define UI_PLATFORM_EVENT_H

#include "shove/base.h"
#include "ui/platform/keycode.h"

typedef enum EventKind {
    EVENT_KEY_DOWN, /* a controller's buttons arrive as keys too */
    EVENT_KEY_UP,
    EVENT_MOUSE_DOWN,
    EVENT_MOUSE_UP,
    EVENT_MOUSE_MOVE,
    EVENT_WHEEL,
    EVENT_PINCH, /* two fingers, whose middle is `at` */
    /* Only for a screen that takes text. */
    EVENT_TEXT,
    EVENT_COMPOSING, /* an input method's unfinished text, in place of the last */
    /* The app answers these itself, so no screen sees them. */
    EVENT_FINGER_DOWN,
    EVENT_FINGER_UP,
    EVENT_FINGER_MOVE,
    EVENT_FOCUS_LOST,
    EVENT_HIDDEN, /* the window is minimised, or its tab is left */
    EVENT_STICK,
    EVENT_DROP_FILE,
    EVENT_QUIT
} EventKind;

typedef enum MouseButton { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

typedef struct Event {
    EventKind kind;
    Keycode key;
    bool repeat;        /* the key was already down */
    bool ctrl, shift;   /* for keys and the mouse */
    shv_vec2 at;        /* the mouse or the finger, in points */
    shv_vec2 moved;     /* EVENT_MOUSE_MOVE and EVENT_PINCH */
    MouseButton button; /* EVENT_MOUSE_DOWN and EVENT_MOUSE_UP */
    int clicks;         /* 2 for a double click */
    double wheel;       /* notches, positive away from the user */
    double spread;      /* EVENT_PINCH: the factor by which the fingers' distance grew */
    int64_t finger;     /* the same from a finger's touching down to its lifting */
    shv_vec2 stick;     /* EVENT_STICK: from 0 at rest to a length of 1 */
    const char *path;   /* EVENT_DROP_FILE: valid until the next event is read */
    const char *text;   /* EVENT_TEXT and EVENT_COMPOSING: UTF-8, valid as long */
} Event;

/* Where the mouse is taken to be until it first moves: over nothing. */
#define MOUSE_NOWHERE ((shv_vec2){-1, -1})

#endif
