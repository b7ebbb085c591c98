/* The F1 dialog, which shows the help page of the screen under it. For fingers, it scrolls. */
#ifndef UI_OVERLAYS_HELP_H
#define UI_OVERLAYS_HELP_H

#include "ui/gfx/scroller.h"
#include "ui/shared/context.h"
#include "ui/shared/screen.h"

/* Takes the mouse. */
bool help_is_closed_by(const Context *context, Scroller *scroller, const Event *event);
void help_draw(const Screen *screen, const Context *context, Scroller *scroller, Canvas *canvas);

#endif
