/* The running game as a camera sees it. */
#ifndef UI_SHARED_GAME_VIEW_H
#define UI_SHARED_GAME_VIEW_H

#include "ui/gfx/camera.h"
#include "ui/gfx/canvas.h"
#include "ui/shared/session.h"

/* Fits the scene into the viewport, or follows the player in a large one. */
Camera game_view_camera(const Session *session, Area viewport);

/* Draws the backdrop, the goals and every body but those in `left_out`. */
void game_view_draw(const Session *session, Language language, Canvas *canvas, const Camera *camera,
                    GameBodies left_out);

#endif
