#include "ui/editor/touch_bar.h"

static const struct {
    TextId name;
    CommandKind command;
} BUTTONS[FRAME_BUTTONS] = {
    {TEXT_EDIT_UNDO, COMMAND_UNDO},     {TEXT_EDIT_REDO, COMMAND_REDO},
    {TEXT_EDIT_DELETE, COMMAND_DELETE}, {TEXT_EDIT_FIT, COMMAND_FIT},
    {TEXT_EDIT_PLAY, COMMAND_PLAY},
};

Command touch_bar_command(const EditorFrame *frame, const Event *event) {
    for (int i = 0; i < FRAME_BUTTONS && event->kind == EVENT_MOUSE_DOWN; i++) {
        if (area_holds(frame->buttons[i], event->at)) {
            return (Command){.kind = BUTTONS[i].command};
        }
    }
    return (Command){.kind = COMMAND_NONE};
}

void touch_bar_draw(const EditorFrame *frame, const Context *context, Canvas *canvas) {
    canvas_fill(canvas, frame->bar, COLOUR_BACKDROP);
    for (int i = 0; i < FRAME_BUTTONS && frame->bar.w > 0; i++) {
        widget_button(canvas, frame->buttons[i], "",
                      (ButtonState){.selected = BUTTONS[i].command == COMMAND_PLAY});
        label_in(canvas, frame->buttons[i], context_text(context, BUTTONS[i].name),
                 (TextStyle){.size = SIZE_SMALL, .align = ALIGN_CENTRE});
    }
}
