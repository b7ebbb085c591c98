/* Picking, dragging, turning, zooming and the slider. */
#ifndef UI_INSPECTOR_MOUSE_H
#define UI_INSPECTOR_MOUSE_H

#include "ui/inspector/model.h"

void inspector_mouse(Inspector *inspector, const Event *event);

#endif
