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
    /* Only for a screen that takes text. */
    EVENT_TEXT,
    EVENT_COMPOSING, /* an input method's unfinished text, in place of the last */
    /* The app answers these itself, so no screen sees them. */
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
    shv_vec2 at;        /* the mouse, in points */
    shv_vec2 moved;     /* EVENT_MOUSE_MOVE */
    MouseButton button; /* EVENT_MOUSE_DOWN and EVENT_MOUSE_UP */
    int clicks;         /* 2 for a double click */
    double wheel;       /* notches, positive away from the user */
    shv_vec2 stick;     /* EVENT_STICK: from 0 at rest to a length of 1 */
    const char *path;   /* EVENT_DROP_FILE: valid until the next event is read */
    const char *text;   /* EVENT_TEXT and EVENT_COMPOSING: UTF-8, valid as long */
} Event;

/* Where the mouse is taken to be until it first moves: over nothing. */
#define MOUSE_NOWHERE ((shv_vec2){-1, -1})

#endif
