/* The F1 dialog, which shows the help page of the screen under it. */
#ifndef UI_OVERLAYS_HELP_H
#define UI_OVERLAYS_HELP_H

#include "ui/shared/screen.h"

void help_draw(const Screen *screen, Language language, Canvas *canvas);

#endif
