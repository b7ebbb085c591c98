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
    GAP = 6
};

InspectorLayout inspector_layout(Area bounds) {
    InspectorLayout layout = {.header = area_cut_top(&bounds, HEADER_HEIGHT)};
    layout.keys = area_cut_bottom(&bounds, BAR_HEIGHT);
    layout.step_panel = area_cut_bottom(&bounds, STEP_PANEL_HEIGHT);
    layout.legend = area_cut_bottom(&bounds, LEGEND_HEIGHT);
    layout.panes[PANE_SHAPES] = area_cut_left(&bounds, bounds.w / 2);
    layout.panes[PANE_DIFFERENCE] = bounds;
    for (PaneId id = 0; id < PANE_COUNT; id++) {
        layout.captions[id] = area_cut_top(&layout.panes[id], CAPTION_HEIGHT);
    }

    Area header = area_inset(layout.header, MARGIN, 8);
    layout.buttons[BUTTON_FIT] = area_cut_right(&header, HEADER_BUTTON_WIDTH);
    area_cut_right(&header, GAP);
    layout.buttons[BUTTON_SWAP] = area_cut_right(&header, HEADER_BUTTON_WIDTH);

    Area step_panel = area_inset(layout.step_panel, MARGIN, 10);
    layout.plot = area_cut_right(&step_panel, PLOT_WIDTH);
    area_cut_right(&step_panel, MARGIN + GAP);
    Area transport = area_cut_top(&step_panel, BUTTON_HEIGHT);
    for (Button button = BUTTON_BACK; button <= BUTTON_FORWARD; button++) {
        layout.buttons[button] = area_cut_left(&transport, TRANSPORT_WIDTH);
        area_cut_left(&transport, GAP);
    }
    layout.slider = area_inset(transport, 16, 0);
    area_cut_top(&step_panel, GAP);
    layout.sentence = step_panel;
    return layout;
}
