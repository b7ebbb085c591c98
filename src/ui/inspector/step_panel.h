/* The lower part of the inspector: the slider, the step's sentence, and the plot of the bounds. */
#ifndef UI_INSPECTOR_STEP_PANEL_H
#define UI_INSPECTOR_STEP_PANEL_H

#include "ui/inspector/model.h"

void step_panel_draw(const Inspector *inspector, Canvas *canvas, const InspectorLayout *layout,
                     Links *links);

#endif
