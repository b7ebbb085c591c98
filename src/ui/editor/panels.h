/* Draws the toolbar and the side panel. */
#ifndef UI_EDITOR_PANELS_H
#define UI_EDITOR_PANELS_H

#include "ui/editor/layout.h"

/* `hovered` may be NULL. */
void panels_draw(const EditorLayout *layout, Canvas *canvas, const Control *hovered);

#endif
