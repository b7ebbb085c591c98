/* The upper part of the inspector: the header, the two panes and their legend. */
#ifndef UI_INSPECTOR_PANES_H
#define UI_INSPECTOR_PANES_H

#include "ui/inspector/model.h"

void panes_draw(const Inspector *inspector, Canvas *canvas, const InspectorLayout *layout,
                Links *links);

#endif
