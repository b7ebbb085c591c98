/* The line under a scene's name. A level says what to do there, and gives its hint on request. */
#ifndef UI_PLAY_HINT_H
#define UI_PLAY_HINT_H

#include "ui/gfx/canvas.h"
#include "ui/platform/event.h"
#include "ui/shared/context.h"
#include "ui/shared/request.h"
#include "ui/shared/session.h"

/* Empty if there is nothing to say. */
const char *hint_line(const Session *session, Language language);

/* There is a hint to ask for. */
bool hint_is_kept_back(const Session *session, Language language);

Request hint_event(const Session *session, const Context *context, const Event *event);
void hint_draw(const Session *session, const Context *context, Canvas *canvas);

#endif
