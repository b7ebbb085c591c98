/* The `classics` scene: each object is a station that shows one closed-form test at work. */
#ifndef UI_PLAY_CLASSICS_H
#define UI_PLAY_CLASSICS_H

#include "ui/gfx/camera.h"
#include "ui/gfx/canvas.h"
#include "ui/shared/session.h"

bool classics_shown(const Session *session);

/* Shows the nearest station alone, for a screen on which all of them would be too small. */
Camera classics_close_camera(const Session *session, Area viewport);

/* Puts the player at a place, or as near to it as the room allows. */
void classics_place_player(Session *session, shv_vec2 at);

void classics_draw(const Session *session, Language language, Canvas *canvas, const Camera *camera);

/* For the nearest station: the case that decided, and both verdicts. */
void classics_draw_readout(const Session *session, Language language, Canvas *canvas, Area strip);

#endif
