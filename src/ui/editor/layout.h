/* Where the toolbar's and the panel's parts lie. Drawing and clicking share this one list. */
#ifndef UI_EDITOR_LAYOUT_H
#define UI_EDITOR_LAYOUT_H

#include "scene/shape_kind.h"
#include "ui/editor/commands.h"

typedef enum ControlKind {
    CONTROL_BUTTON,
    CONTROL_TOOL,  /* a picture and a name */
    CONTROL_SHAPE, /* a picture alone */
    CONTROL_FIELD,
    CONTROL_HEADING,
    CONTROL_LABEL,
    CONTROL_PARAGRAPH
} ControlKind;

typedef struct Control {
    ControlKind kind;
    Area area;
    Command command;
    ButtonState state;
    char text[256];
} Control;

enum { MOST_CONTROLS = 64 + 2 * MOST_SHAPE_KINDS }; /* a kind has a tool and a button */

typedef struct EditorLayout {
    Area toolbar, panel, viewport, key_bar;
    Control controls[MOST_CONTROLS];
    int count;
} EditorLayout;

void editor_layout(EditorLayout *layout, const Editor *editor, Area bounds);

/* The control that a click there would use, or NULL. */
const Control *layout_control_at(const EditorLayout *layout, shv_vec2 at);

#endif
