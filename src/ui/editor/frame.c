#include "ui/editor/frame.h"

#include "base/vector.h"
#include "ui/gfx/widgets.h"

enum { SIDE_BAR_WIDTH = 84 };

EditorFrame editor_frame(const Context *context) {
    Area room = context->bounds;
    if (!context_wants_buttons(context)) {
        return (EditorFrame){.bounds = room, .scale = 1};
    }
    const bool is_upright = room.h > room.w;
    EditorFrame frame = {.bar = is_upright ? area_cut_bottom(&room, TOUCH_TARGET + 2 * COMPACT_GAP)
                                           : area_cut_right(&room, SIDE_BAR_WIDTH)};
    Area inner = area_inset(frame.bar, COMPACT_GAP, COMPACT_GAP);
    for (int i = 0; i < FRAME_BUTTONS; i++) {
        frame.buttons[i] = is_upright
                               ? area_column(inner, i, FRAME_BUTTONS, COMPACT_GAP)
                               : (Area){inner.x, inner.y + i * (TOUCH_TARGET + COMPACT_MARGIN),
                                        inner.w, TOUCH_TARGET};
    }
    frame.scale = fmin(fmin(room.w / CANVAS_LEAST_WIDTH, room.h / CANVAS_LEAST_HEIGHT), 1);
    frame.bounds = (Area){0, 0, room.w / frame.scale, room.h / frame.scale};
    return frame;
}

Area frame_to_canvas(const EditorFrame *frame, Area area) {
    return area_scaled(area, frame->scale);
}

shv_vec2 frame_to_editor(const EditorFrame *frame, shv_vec2 point) {
    return vector_scale(point, 1 / frame->scale);
}

shv_vec2 frame_mouse(const Context *context) {
    const EditorFrame frame = editor_frame(context);
    return frame_to_editor(&frame, context->mouse);
}
