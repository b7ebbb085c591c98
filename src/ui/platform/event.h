/* What the user did, in a form that does not depend on the keyboard layout or screen density. */
#ifndef UI_PLATFORM_EVENT_H
#define UI_PLATFORM_EVENT_H

#include "shove/base.h"

#include <SDL_keycode.h>

typedef enum EventKind {
    EVENT_KEY_DOWN,
    EVENT_KEY_UP,
    EVENT_MOUSE_DOWN,
    EVENT_MOUSE_UP,
    EVENT_MOUSE_MOVE,
    EVENT_WHEEL
} EventKind;

typedef enum MouseButton { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

typedef struct Event {
    EventKind kind;
    SDL_Keycode key;    /* as on a Latin layout: SDLK_r, SDLK_1, SDLK_LEFTBRACKET */
    bool repeat;        /* the key was already down */
    bool ctrl, shift;   /* for every kind */
    shv_vec2 at;        /* the mouse, in points, for every kind */
    shv_vec2 moved;     /* EVENT_MOUSE_MOVE */
    MouseButton button; /* EVENT_MOUSE_DOWN and EVENT_MOUSE_UP */
    int clicks;         /* 2 for a double click */
    double wheel;       /* notches, positive away from the user */
} Event;

#endif
