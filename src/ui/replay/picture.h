/* The recorded world as the camera sees it, with the chosen body's wish and what is in its way. */
#ifndef UI_REPLAY_PICTURE_H
#define UI_REPLAY_PICTURE_H

#include "ui/replay/model.h"

/* The colours of the two arrows, which the panel repeats. */
#define COLOUR_WISH COLOUR_TEAL
#define COLOUR_MADE COLOUR_TEXT

void picture_draw(Viewer *viewer, Canvas *canvas);

#endif
