#ifndef UI_REPLAY_MOUSE_H
#define UI_REPLAY_MOUSE_H

#include "ui/replay/model.h"

Request viewer_mouse(Viewer *viewer, const Event *event);

#endif
