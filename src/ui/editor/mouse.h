/* The mouse over the scene: picking, placing, dragging, panning and zooming. */
#ifndef UI_EDITOR_MOUSE_H
#define UI_EDITOR_MOUSE_H

#include "ui/editor/model.h"

void editor_mouse(Editor *editor, const Event *event);
/* Keeps what the drag has changed, or undoes it. */
void editor_end_drag(Editor *editor, bool keep);

/* The selection's handles, if it is large enough to show any. */
void editor_handles(const Editor *editor, Handles *handles);
const Handle *editor_handle_at(const Editor *editor, const Handles *handles, shv_vec2 at);
Item editor_item_at(const Editor *editor, shv_vec2 at);
/* In the world, from where the drag began to a point of the screen. */
shv_rect editor_dragged_rect(const Editor *editor, shv_vec2 at);
/* What the tool would add at a point of the screen, unbuilt. */
Piece editor_new_piece(const Editor *editor, shv_vec2 at, Scratch *scratch);

#endif
