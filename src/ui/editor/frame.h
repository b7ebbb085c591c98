/* The editor has no compact layout. Where there may be no keyboard it shrinks to fit beside a bar
 * of large buttons, and so has points of its own. */
#ifndef UI_EDITOR_FRAME_H
#define UI_EDITOR_FRAME_H

#include "ui/shared/context.h"

enum { FRAME_BUTTONS = 5 };

typedef struct EditorFrame {
    Area bounds;                      /* of the editor, in its own points */
    double scale;                     /* the canvas's points to one of the editor's */
    Area bar, buttons[FRAME_BUTTONS]; /* in the canvas's points; empty if there is no bar */
} EditorFrame;

EditorFrame editor_frame(const Context *context);

Area frame_to_canvas(const EditorFrame *frame, Area area);
shv_vec2 frame_to_editor(const EditorFrame *frame, shv_vec2 point);
/* In the editor's points. */
shv_vec2 frame_mouse(const Context *context);

#endif
