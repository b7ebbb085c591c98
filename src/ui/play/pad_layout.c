#include "ui/play/pad_layout.h"

#include "base/array.h"
#include "ui/gfx/widgets.h"

enum { ARROWS_SIDE = 138, ROCKER_HEIGHT = 84, TALLEST_BUTTON = 66, EDGE = 8 };
enum {
    ROW_PITCH = TOUCH_TARGET + COMPACT_GAP,
    NARROW_PANEL = 66 + 2 * EDGE,
    WIDE_PANEL = ARROWS_SIDE + 2 * EDGE
};
/* With more than these, a tap on an object is the only way to flip it. */
enum { MOST_FLIP_BUTTONS = 3 };

#define FOR_KEY(which) .request = {REQUEST_GAME_KEY, .key = (which)}

/* Rewind comes last, since sideways it goes to the other thumb. */
static const PadButton COMMANDS[] = {
    {TEXT_DO_MENU, .request.kind = REQUEST_OPEN_MENU},
    {TEXT_DO_HINT, .request.kind = REQUEST_TOGGLE_HINT},
    {TEXT_DO_PAUSE, FOR_KEY(KEY_P)},
    {TEXT_DO_RESTART, "R", FOR_KEY(KEY_R)},
    {TEXT_DO_REWIND, "Z", FOR_KEY(KEY_Z)},
};

/* From the bottom row up. */
static const PadButton ACTIONS[] = {
    {TEXT_DO_DROP, FOR_KEY(KEY_DOWN)},        {TEXT_DO_JUMP, FOR_KEY(KEY_UP)},
    {TEXT_DO_TURN, "Q", FOR_KEY(KEY_Q)},      {TEXT_DO_TURN, "E", FOR_KEY(KEY_E)},
    {TEXT_DO_SHAPE, "Tab", FOR_KEY(KEY_TAB)}, {TEXT_DO_SWORD, "Space", FOR_KEY(KEY_SPACE)},
    {TEXT_PAD_MODES, "M", FOR_KEY(KEY_M)},    {TEXT_PAD_NAIVE, "N", FOR_KEY(KEY_N)},
};

enum { COMMAND_COUNT = COUNT_OF(COMMANDS) };

_Static_assert(COMMAND_COUNT + COUNT_OF(ACTIONS) + MOST_FLIP_BUTTONS <= MOST_PAD_BUTTONS,
               "the pad must have room for every button");

static void add_flips(PadLayout *layout, KeySet banned) {
    int allowed = 0;
    for (Key key = KEY_1; key <= KEY_9; key++) {
        allowed += !(banned & KEY_BIT(key));
    }
    for (Key key = KEY_1; key <= KEY_9 && allowed <= MOST_FLIP_BUTTONS; key++) {
        if (!(banned & KEY_BIT(key))) {
            layout->buttons[layout->count++] =
                (PadButton){TEXT_PAD_FLIP, key_name(key), FOR_KEY(key)};
        }
    }
}

static void list_buttons(PadLayout *layout, KeySet banned) {
    for (int i = 0; i < COMMAND_COUNT; i++) {
        layout->buttons[layout->count++] = COMMANDS[i];
    }
    const KeySet left_out =
        banned | (layout->is_side_view ? 0 : KEY_BIT(KEY_UP) | KEY_BIT(KEY_DOWN));
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (!(left_out & KEY_BIT(ACTIONS[i].request.key))) {
            layout->buttons[layout->count++] = ACTIONS[i];
        }
    }
    add_flips(layout, banned);
}

static int action_rows(const PadLayout *layout, int columns) {
    return (layout->count - COMMAND_COUNT + columns - 1) / columns;
}

static void place_actions(PadLayout *layout, Area room, int columns) {
    const int count = layout->count - COMMAND_COUNT;
    const double height =
        fmin((room.h + COMPACT_GAP) / fmax(action_rows(layout, columns), 1) - COMPACT_GAP,
             count <= columns ? ROCKER_HEIGHT : TALLEST_BUTTON);
    for (int first = 0; first < count; first += columns) {
        const Area row = area_cut_bottom(&room, height);
        const int in_row = count - first < columns ? count - first : columns;
        area_cut_bottom(&room, COMPACT_GAP);
        for (int i = 0; i < in_row; i++) {
            layout->buttons[COMMAND_COUNT + first + i].area =
                area_column(row, i, in_row, COMPACT_GAP);
        }
    }
}

static void place_arrows(PadLayout *layout, Area room) {
    layout->arrows = area_cut_bottom(&room, layout->is_side_view ? ROCKER_HEIGHT : ARROWS_SIDE);
}

static void lay_upright(PadLayout *layout, Area *bounds) {
    const int columns = action_rows(layout, 2) > 4 ? 3 : 2;
    const double height = fmax(layout->is_side_view ? ROCKER_HEIGHT : ARROWS_SIDE,
                               action_rows(layout, columns) * ROW_PITCH - COMPACT_GAP);
    layout->panels[0] = area_cut_bottom(bounds, TOUCH_TARGET + height + 4 * EDGE);
    Area room = area_inset(layout->panels[0], EDGE, EDGE);
    const Area row = area_cut_top(&room, TOUCH_TARGET);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        layout->buttons[i].area = area_column(row, i, COMMAND_COUNT, COMPACT_GAP);
    }
    room = area_inset(area_cut_bottom(&room, height + EDGE), 0, EDGE / 2.0);
    place_arrows(layout, area_cut_left(&room, ARROWS_SIDE));
    area_cut_left(&room, 2 * EDGE);
    place_actions(layout, area_cut_right(&room, fmin(room.w, 3 * TALLEST_BUTTON + 2 * COMPACT_GAP)),
                  columns);
}

static void lay_sideways(PadLayout *layout, Area *bounds) {
    const bool is_narrow = layout->count - COMMAND_COUNT < 2;
    layout->panels[0] = area_cut_left(bounds, WIDE_PANEL);
    layout->panels[1] = area_cut_right(bounds, is_narrow ? NARROW_PANEL : WIDE_PANEL);
    Area left = area_inset(layout->panels[0], EDGE, EDGE);
    Area right = area_inset(layout->panels[1], EDGE, EDGE);
    for (int i = 0; i < COMMAND_COUNT - 1; i += 2) {
        const Area row = area_cut_top(&left, TOUCH_TARGET);
        area_cut_top(&left, COMPACT_GAP);
        layout->buttons[i].area = area_column(row, 0, 2, COMPACT_GAP);
        layout->buttons[i + 1].area = area_column(row, 1, 2, COMPACT_GAP);
    }
    layout->buttons[COMMAND_COUNT - 1].area = area_cut_top(&right, TOUCH_TARGET);
    area_cut_top(&right, COMPACT_GAP);
    place_arrows(layout, left);
    place_actions(layout, right, 2);
}

PadLayout pad_layout(Area *bounds, const Scene *scene) {
    PadLayout layout = {.is_side_view = side_view_is_on(&scene->side)};
    list_buttons(&layout, scene->banned);
    if (bounds->h > bounds->w) {
        lay_upright(&layout, bounds);
    } else {
        lay_sideways(&layout, bounds);
    }
    return layout;
}
