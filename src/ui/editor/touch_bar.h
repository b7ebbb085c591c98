/* Large buttons for the commands that a finger needs most. */
#ifndef UI_EDITOR_TOUCH_BAR_H
#define UI_EDITOR_TOUCH_BAR_H

#include "ui/editor/commands.h"
#include "ui/editor/frame.h"

/* Of no kind unless the event presses one of them. */
Command touch_bar_command(const EditorFrame *frame, const Event *event);
void touch_bar_draw(const EditorFrame *frame, const Context *context, Canvas *canvas);

#endif
