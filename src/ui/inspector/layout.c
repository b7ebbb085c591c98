#include "ui/inspector/layout.h"

#include "ui/gfx/widgets.h"

enum {
    HEADER_HEIGHT = 44,
    CAPTION_HEIGHT = 66,
    LEGEND_HEIGHT = 30,
    STEP_PANEL_HEIGHT = 150,
    PLOT_WIDTH = 320,
    TRANSPORT_WIDTH = 38,
    HEADER_BUTTON_WIDTH = 124,
    CONTACT_BUTTON_WIDTH = 104,
    GAP = 6
};

/* The length of the longest sentence, with what is lost at the ends of its lines. */
enum {
    SENTENCE_LENGTH = 1900,
    SENTENCE_LINE = 20,
    COMPACT_BUTTON_WIDTH = 64,
    COMPACT_CAPTION_HEIGHT = 26
};

static void lay_transport(InspectorLayout *layout, Area row, double button_width) {
    for (Button button = BUTTON_BACK; button <= BUTTON_FORWARD; button++) {
        layout->buttons[button] = area_cut_left(&row, button_width);
        area_cut_left(&row, GAP);
    }
    layout->slider = area_inset(row, 16, 0);
}

/* `last` is the button at the right end. */
static void lay_header_buttons(InspectorLayout *layout, Area *row, Button last, double width,
                               bool has_link) {
    for (Button button = last; button >= BUTTON_SWAP; button--) {
        layout->buttons[button] = area_cut_right(row, width);
        area_cut_right(row, GAP);
    }
    if (has_link) {
        layout->buttons[BUTTON_LINK] = area_cut_right(row, COMPACT_BUTTON_WIDTH);
        area_cut_right(row, GAP);
    }
}

static void lay_panes(InspectorLayout *layout, Area first, Area second, double caption_height) {
    layout->panes[PANE_SHAPES] = first;
    layout->panes[PANE_DIFFERENCE] = second;
    for (PaneId id = 0; id < PANE_COUNT; id++) {
        layout->captions[id] = area_cut_top(&layout->panes[id], caption_height);
    }
}

static void lay_contact_button(InspectorLayout *layout) {
    Area corner = area_inset(layout->panes[PANE_SHAPES], GAP, GAP);
    corner = area_cut_bottom(&corner, TOUCH_TARGET);
    layout->buttons[BUTTON_CONTACT] = area_cut_right(&corner, CONTACT_BUTTON_WIDTH);
}

/* Sideways, the buttons for stepping go in the header. */
static InspectorLayout compact_layout(Area bounds, bool has_link) {
    const bool is_upright = bounds.h > bounds.w;
    const double lines = 1 + ceil(SENTENCE_LENGTH / (bounds.w - 2 * COMPACT_MARGIN));
    InspectorLayout layout = {.header = area_cut_top(&bounds, TOUCH_TARGET + 8)};
    layout.step_panel = area_cut_bottom(&bounds, lines * SENTENCE_LINE + 2 * GAP +
                                                     is_upright * (TOUCH_TARGET + GAP));
    layout.legend = area_cut_bottom(&bounds, 0);
    const Area first =
        is_upright ? area_cut_top(&bounds, bounds.h / 2) : area_cut_left(&bounds, bounds.w / 2);
    lay_panes(&layout, first, bounds, COMPACT_CAPTION_HEIGHT);
    lay_contact_button(&layout);
    Area row = area_inset(layout.header, COMPACT_MARGIN, 4);
    lay_header_buttons(&layout, &row, BUTTON_CLOSE, COMPACT_BUTTON_WIDTH, has_link);
    layout.sentence = area_inset(layout.step_panel, COMPACT_MARGIN, GAP);
    if (is_upright) {
        row = area_cut_bottom(&layout.sentence, TOUCH_TARGET);
    }
    lay_transport(&layout, row, TOUCH_TARGET);
    return layout;
}

InspectorLayout inspector_layout(const Context *context) {
    Area bounds = context->bounds;
    if (context->compact) {
        return compact_layout(bounds, context->browser);
    }
    InspectorLayout layout = {.header = area_cut_top(&bounds, HEADER_HEIGHT)};
    layout.keys = area_cut_bottom(&bounds, BAR_HEIGHT);
    layout.step_panel = area_cut_bottom(&bounds, STEP_PANEL_HEIGHT);
    layout.legend = area_cut_bottom(&bounds, LEGEND_HEIGHT);
    const Area first = area_cut_left(&bounds, bounds.w / 2);
    lay_panes(&layout, first, bounds, CAPTION_HEIGHT);
    if (context->touch) {
        lay_contact_button(&layout);
    }

    Area header = area_inset(layout.header, MARGIN, 8);
    lay_header_buttons(&layout, &header, context->touch ? BUTTON_CLOSE : BUTTON_FIT,
                       HEADER_BUTTON_WIDTH, context->browser);

    Area step_panel = area_inset(layout.step_panel, MARGIN, 10);
    layout.plot = area_cut_right(&step_panel, PLOT_WIDTH);
    area_cut_right(&step_panel, MARGIN + GAP);
    lay_transport(&layout, area_cut_top(&step_panel, BUTTON_HEIGHT), TRANSPORT_WIDTH);
    area_cut_top(&step_panel, GAP);
    layout.sentence = step_panel;
    return layout;
}
