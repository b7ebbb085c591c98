#include "ui/play/layout.h"

#include "ui/gfx/widgets.h"

enum { HEADER_HEIGHT = 70, READOUT_HEIGHT = 64, TITLE_HEIGHT = 24, HINT_BUTTON_WIDTH = 92 };
/* The length of the longest built-in hint, with what is lost at the ends of its lines. */
enum { TASK_LENGTH = 900 };
/* The readout is left out where it would leave the scene less than this share of its width. */
static const double LEAST_ASPECT = 0.66;

static PlayLayout layout_for_keys(Area bounds) {
    PlayLayout layout = {.header = area_cut_top(&bounds, HEADER_HEIGHT)};
    layout.key_bar = area_cut_bottom(&bounds, BAR_HEIGHT);
    layout.readout = area_cut_bottom(&bounds, READOUT_HEIGHT);
    layout.viewport = bounds;
    Area rows = area_inset(layout.header, MARGIN, 4);
    layout.title = (Area){rows.x, layout.header.y + 11, rows.w, TITLE_HEIGHT};
    layout.task = area_cut_bottom(&rows, 28);
    Area line = layout.task;
    layout.hint_button = area_cut_right(&line, HINT_BUTTON_WIDTH);
    return layout;
}

static PlayLayout layout_for_pad(Area bounds, const Scene *scene) {
    PlayLayout layout = {.has_pad = true, .pad = pad_layout(&bounds, scene)};
    const double lines = ceil(TASK_LENGTH / (bounds.w - 2 * COMPACT_MARGIN));
    const double task_height = lines * label_line_height((TextStyle){.size = TASK_SIZE});
    layout.header = area_cut_top(&bounds, TITLE_HEIGHT + task_height + 3 * COMPACT_GAP);
    Area rows = area_inset(layout.header, COMPACT_MARGIN, COMPACT_GAP);
    layout.title = area_cut_top(&rows, TITLE_HEIGHT);
    layout.task = area_cut_bottom(&rows, task_height);
    if (bounds.h - READOUT_HEIGHT >= LEAST_ASPECT * bounds.w) {
        layout.readout = area_cut_bottom(&bounds, READOUT_HEIGHT);
    }
    layout.viewport = bounds;
    return layout;
}

PlayLayout play_layout(const Context *context, const Session *session) {
    return context_wants_buttons(context)
               ? layout_for_pad(context->bounds, game_scene(session->game))
               : layout_for_keys(context->bounds);
}
