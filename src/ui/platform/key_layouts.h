/* Tells which of the game's keys was meant, on any of the common keyboard layouts. */
#ifndef UI_PLATFORM_KEY_LAYOUTS_H
#define UI_PLATFORM_KEY_LAYOUTS_H

#include "ui/platform/keycode.h"

#include <SDL.h>

Keycode key_layouts_keycode(SDL_Keysym key);

/* The key that AltGr, or Option on a Mac, makes of this one. KEYCODE_OTHER if it makes none. */
Keycode key_layouts_third_level(SDL_Keysym key);

#endif
