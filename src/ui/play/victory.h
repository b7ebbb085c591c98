/* The banner of a won scene, which leads on to the next level. */
#ifndef UI_PLAY_VICTORY_H
#define UI_PLAY_VICTORY_H

#include "ui/gfx/canvas.h"
#include "ui/platform/event.h"
#include "ui/play/layout.h"

typedef struct VictoryWording {
    TextId news, button;
} VictoryWording;

VictoryWording victory_wording(const Session *session);
Area victory_button_area(const PlayLayout *layout);

/* Both do nothing until the scene is won. */
Request victory_event(const Session *session, const Context *context, const Event *event);
void victory_draw(const Session *session, const Context *context, Canvas *canvas);

#endif
