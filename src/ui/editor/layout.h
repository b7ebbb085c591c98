/* Where the toolbar's and the panel's parts lie. Drawing and clicking share this one list. */
#ifndef UI_EDITOR_LAYOUT_H
#define UI_EDITOR_LAYOUT_H

#include "ui/editor/model.h"

typedef enum Look {
    LOOK_BUTTON,
    LOOK_TOOL,  /* a picture and a name */
    LOOK_SHAPE, /* a picture alone */
    LOOK_FIELD,
    LOOK_HEADING,
    LOOK_LABEL,
    LOOK_PARAGRAPH
} Look;

typedef struct Control {
    Look look;
    Area area;
    Command command;
    ButtonState state;
    char text[256];
} Control;

enum { MOST_CONTROLS = 64 };

typedef struct Layout {
    Area toolbar, panel, stage, key_bar;
    Control controls[MOST_CONTROLS];
    int count;
} Layout;

void layout_make(Layout *layout, const Editor *editor, Area bounds);

/* The control that a click there would use, or NULL. */
const Control *layout_control_at(const Layout *layout, shv_vec2 at);

void layout_draw(const Layout *layout, Canvas *canvas, const Control *hovered);

#endif
