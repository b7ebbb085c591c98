/* The `classics` scene: each object is a station that shows one closed-form test at work. */
#ifndef UI_PLAY_CLASSICS_H
#define UI_PLAY_CLASSICS_H

#include "ui/app.h"

bool classics_shown(const App *app);

/* Lets the mouse carry the player. */
bool classics_event(App *app, const Event *event);

void classics_draw(const App *app, Canvas *canvas, const Camera *camera);

/* For the nearest station: the case that decided, and both verdicts. */
void classics_draw_readout(const App *app, Canvas *canvas, Area strip);

#endif
