/* Aims the camera of each pane at what there is to see. */
#ifndef UI_INSPECTOR_CAMERAS_H
#define UI_INSPECTOR_CAMERAS_H

#include "ui/inspector/model.h"

/* Moves the cameras toward their goals for this long. With 0 they jump there. */
void inspector_aim(Inspector *inspector, double seconds);

#endif
