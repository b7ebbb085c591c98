/* The scene's name and state, and the notice that says why the player cannot move. */
#ifndef UI_PLAY_HUD_H
#define UI_PLAY_HUD_H

#include "ui/gfx/canvas.h"
#include "ui/play/layout.h"

void hud_draw_header(const Session *session, Language language, Canvas *canvas,
                     const PlayLayout *layout);
void hud_draw_notice(const Session *session, Language language, Canvas *canvas, Area viewport);

#endif
