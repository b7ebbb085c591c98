/* The banner of a won scene, which leads on to the next level. */
#ifndef UI_PLAY_VICTORY_H
#define UI_PLAY_VICTORY_H

#include "ui/app.h"

bool victory_event(App *app, const Event *event);
void victory_draw(const App *app, Canvas *canvas);

#endif
