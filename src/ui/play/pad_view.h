/* Draws the buttons for playing by touch. */
#ifndef UI_PLAY_PAD_VIEW_H
#define UI_PLAY_PAD_VIEW_H

#include "ui/gfx/canvas.h"
#include "ui/play/pad_layout.h"
#include "ui/shared/session.h"

void pad_draw(const PadLayout *layout, const Session *session, Language language, Canvas *canvas);

#endif
