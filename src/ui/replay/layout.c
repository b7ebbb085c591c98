#include "ui/replay/layout.h"

#include "ui/gfx/widgets.h"

enum { HEADER_HEIGHT = 44, COMPACT_HEADER_HEIGHT = 30, PANEL_WIDTH = 350, STEPPERS_WIDTH = 184 };

/* On a small screen, the share of the room that the panel takes. */
static const double PANEL_SHARE = 0.42;

ViewerLayout viewer_layout(const Context *context) {
    Area bounds = context->bounds;
    const bool has_buttons = context_wants_buttons(context);
    const double margin = has_buttons ? COMPACT_GAP : MARGIN;
    ViewerLayout layout = {
        .header = area_cut_top(&bounds, context->compact ? COMPACT_HEADER_HEIGHT : HEADER_HEIGHT)};
    if (has_buttons) {
        layout.buttons = area_cut_bottom(&bounds, TOUCH_TARGET + COMPACT_GAP);
    } else {
        layout.key_bar = area_cut_bottom(&bounds, BAR_HEIGHT);
    }
    layout.transport =
        area_cut_bottom(&bounds, (has_buttons ? TOUCH_TARGET : BUTTON_HEIGHT) + 2 * COMPACT_GAP);
    Area row = area_inset(layout.transport, margin, COMPACT_GAP);
    layout.steppers = area_cut_left(&row, STEPPERS_WIDTH);
    layout.timeline = area_inset(row, 14, 0);
    layout.panel = bounds.h > bounds.w
                       ? area_cut_bottom(&bounds, PANEL_SHARE * bounds.h)
                       : area_cut_right(&bounds, fmin(PANEL_WIDTH, PANEL_SHARE * bounds.w));
    layout.viewport = bounds;
    return layout;
}
