/* The F1 sheet: every key of the screen that is open, and what the marks mean. */
#ifndef UI_OVERLAYS_HELP_H
#define UI_OVERLAYS_HELP_H

#include "ui/app.h"

/* False if the scene forbids the key. KEY_1 stands for all the digits, and KEY_Q for E too. */
bool help_key_works(const App *app, Key key);

void help_draw(App *app, Canvas *canvas);

#endif
