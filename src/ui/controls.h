/* What each key does. app_event is here too. */
#ifndef UI_CONTROLS_H
#define UI_CONTROLS_H

#include "ui/app.h"

/* Does what the key does in the plain game. KEY_COUNT does nothing. */
void controls_press(App *app, Key key);

/* Plays KEYS into the App, as if typed, on a clock that gives one tick a frame. */
void controls_replay(App *app, const Script *script);

#endif
