/* What surrounds the scene: its name and state above, the contact's figures and the keys below. */
#ifndef UI_PLAY_HUD_H
#define UI_PLAY_HUD_H

#include "ui/app.h"

/* The part of the canvas that is left for the scene. */
Area hud_stage(Area bounds);

/* Its own name, or else its file's. */
const char *hud_scene_name(const App *app);

void hud_draw(App *app, Canvas *canvas);

#endif
