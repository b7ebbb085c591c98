/* Routes each event to what is on top, and carries out what that or a key binding asks for. */
#ifndef UI_CONTROLS_H
#define UI_CONTROLS_H

#include "ui/app_state.h"

void controls_event(App *app, const Event *event);
void controls_perform(App *app, Request request);

#endif
