/* Draws the toolbar and the side panel. */
#ifndef UI_EDITOR_PANELS_H
#define UI_EDITOR_PANELS_H

#include "ui/editor/layout.h"

/* Takes a click in the field that has the focus, and slides its line to keep the caret in view. */
void panels_place_caret(const EditorLayout *layout, Canvas *canvas, Entry *entry);

/* `hovered` may be NULL. */
void panels_draw(const EditorLayout *layout, Canvas *canvas, const Control *hovered);

#endif
