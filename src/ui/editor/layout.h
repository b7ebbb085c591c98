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
    CONTROL_TEXT,   /* a field whose text starts at the left */
    CONTROL_DIALOG, /* dims the controls before it, which take no clicks */
    CONTROL_HEADING,
    CONTROL_LABEL,
    CONTROL_PARAGRAPH
} ControlKind;

typedef struct Control {
    ControlKind kind;
    Area area;
    Command command;
    ButtonState state;
    const Entry *typing; /* shown in place of `text`; NULL without the focus */
    char text[512];
} Control;

enum { MOST_CONTROLS = 64 + 2 * MOST_SHAPE_KINDS }; /* a kind has a tool and a button */

typedef struct EditorLayout {
    Area toolbar, panel, viewport, key_bar;
    Area focus; /* the field being typed into; of no width if there is none */
    Control controls[MOST_CONTROLS];
    int count;
} EditorLayout;

void editor_layout(EditorLayout *layout, const Editor *editor, Area bounds);

/* The control that a click there would use, or NULL. */
const Control *layout_control_at(const EditorLayout *layout, shv_vec2 at);

#endif
