/* Draws the scene being edited, with the selection, its handles and a line of advice. */
#ifndef UI_EDITOR_VIEWPORT_H
#define UI_EDITOR_VIEWPORT_H

#include "ui/editor/model.h"

void viewport_draw(const Editor *editor, Canvas *canvas);

#endif
