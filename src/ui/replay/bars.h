/* The strips round the replay's picture: the header, the timeline and the buttons. */
#ifndef UI_REPLAY_BARS_H
#define UI_REPLAY_BARS_H

#include "ui/replay/layout.h"
#include "ui/replay/model.h"

void bars_draw(Viewer *viewer, Canvas *canvas, const ViewerLayout *layout);

#endif
