#include "ui/overlays/help.h"

#include "base/array.h"
#include "ui/app_state.h"
#include "ui/play/readout.h"
#include "ui/shared/contacts.h"
#include "ui/shared/figures.h"

#include <math.h>
#include <stdlib.h>

enum { SHEET_WIDTH = 960, ROW_HEIGHT = 32, LEGEND_HEIGHT = 132, LEGEND_ROW = 38, COLUMN_GAP = 28 };
enum { RULE_GAP = 16 };

static const Type MEANING_TYPE = {.size = 14};

static const struct {
    const char *caps;
    TextId meaning;
    Key key;
} GAME_KEYS[] = {
    {"← ↑ ↓ →", TEXT_HELP_MOVE, KEY_LEFT}, {"Q E", TEXT_HELP_TURN, KEY_Q},
    {"Tab", TEXT_HELP_SHAPE, KEY_TAB},     {"Space", TEXT_HELP_SWORD, KEY_SPACE},
    {"1–9", TEXT_HELP_FLIP, KEY_1},        {"M", TEXT_HELP_ALL_MODES, KEY_M},
    {"N", TEXT_HELP_NAIVE, KEY_N},         {"B", TEXT_HELP_BROAD_PHASE, KEY_B},
    {"P .", TEXT_HELP_PAUSE, KEY_P},       {"Z", TEXT_HELP_REWIND, KEY_Z},
    {"R", TEXT_DO_RESTART, KEY_R},         {"I", TEXT_HELP_INSPECTOR, KEY_I},
    {"Ctrl+V", TEXT_HELP_PASTE, KEY_I},    {"F2", TEXT_HELP_EDITOR, KEY_F2},
    {"L", TEXT_HELP_LANGUAGE, KEY_L},      {"F12", TEXT_HELP_SCREENSHOT, KEY_F12},
    {"Esc", TEXT_HELP_MENU, KEY_ESC},      {"Ctrl+Q", TEXT_HELP_QUIT, KEY_ESC},
};

enum { GAME_KEY_COUNT = COUNT_OF(GAME_KEYS) };

bool help_key_works(const App *app, Key key) {
    const KeySet group = key == KEY_1   ? KEY_BIT(KEY_9 + 1) - KEY_BIT(KEY_1)
                         : key == KEY_Q ? KEY_BIT(KEY_Q) | KEY_BIT(KEY_E)
                                        : KEY_BIT(key);
    return group & ~game_scene(app->game)->banned;
}

static void draw_column(Canvas *canvas, Area column, const KeyHint *rows, const bool *banned,
                        int count) {
    double caps_width = 0;
    for (int i = 0; i < count; i++) {
        caps_width = fmax(caps_width, widget_keys_width(canvas, rows[i].keys));
    }
    for (int i = 0; i < count; i++) {
        Area row = area_cut_top(&column, ROW_HEIGHT);
        const double middle = area_centre(row).y;
        widget_keys(canvas, (shv_vec2){row.x, middle}, rows[i].keys);
        area_cut_left(&row, caps_width + 14);
        Type type = MEANING_TYPE;
        type.colour = banned[i] ? COLOUR_FAINT : COLOUR_TEXT;
        const double width = label_in(canvas, row, rows[i].meaning, type);
        if (banned[i]) {
            canvas_fill(canvas, (Area){row.x, middle, width, 1}, COLOUR_FAINT);
        }
    }
}

typedef enum Mark {
    MARK_SOLID,
    MARK_PUSHABLE,
    MARK_GHOST,
    MARK_WEIGHT,
    MARK_GOAL,
    MARK_OUTLINE,
    MARK_WAY_OUT,
    MARK_VECTOR,
    MARK_MAGNIFIED,
    MARK_COUNT
} Mark;

static void draw_mark(Canvas *canvas, Area cell, Mark mark) {
    const Camera camera = {.viewport = cell, .zoom = 1};
    const shv_shape box = shv_box(28, 28);
    const shv_pose pose = shv_pose_at(0, 0, 0);
    const shv_vec2 centre = area_centre(cell);
    if (mark == MARK_GOAL) {
        figure_goal(canvas, &camera, &box, pose, false);
    } else if (mark == MARK_OUTLINE) {
        figure_shape(canvas, &camera, &box, pose, CONTACTS_OUTLINE);
    } else if (mark == MARK_WAY_OUT) {
        figure_shape(canvas, &camera, &box, pose, CONTACTS_WAY_OUT);
    } else if (mark >= MARK_VECTOR) {
        const double reach = mark == MARK_VECTOR ? 8 : 15;
        canvas_arrow(
            canvas, (shv_vec2){centre.x - reach, centre.y}, (shv_vec2){centre.x + reach, centre.y},
            (Paint){.line = mark == MARK_VECTOR ? COLOUR_TEXT : COLOUR_VECTOR, .width = 2.5});
    } else {
        static const ObjectLook looks[] = {{.mode = SHV_MODE_SOLID},
                                           {.mode = SHV_MODE_PUSHABLE},
                                           {.mode = SHV_MODE_GHOST},
                                           {.mode = SHV_MODE_PUSHABLE, .weight = 3}};
        figure_object(canvas, &camera, &box, pose, looks[mark]);
    }
}

static void draw_rule(Canvas *canvas, Area *area) {
    canvas_fill(canvas, area_cut_top(area, 1), COLOUR_BORDER);
    area_cut_top(area, RULE_GAP);
}

static void draw_legend(const App *app, Canvas *canvas, Area legend) {
    static const TextId meanings[MARK_COUNT] = {
        TEXT_LEGEND_SOLID,   TEXT_LEGEND_PUSHABLE, TEXT_LEGEND_GHOST,
        TEXT_LEGEND_WEIGHT,  TEXT_LEGEND_GOAL,     TEXT_LEGEND_OUTLINE,
        TEXT_LEGEND_WAY_OUT, TEXT_LEGEND_VECTOR,   TEXT_LEGEND_MAGNIFIED};
    draw_rule(canvas, &legend);
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        const div_t place = div((int)mark, 3);
        Area cell = {legend.x + place.quot * legend.w / 3, legend.y + place.rem * LEGEND_ROW,
                     legend.w / 3 - 8, LEGEND_ROW};
        draw_mark(canvas, area_cut_left(&cell, 30), mark);
        area_cut_left(&cell, 12);
        const Text text = TEXT_FORMAT(app->language, meanings[mark],
                                      readout_number(contacts_magnification(app->game), 0).chars);
        label_in(canvas, cell, text.chars, (Type){.size = SIZE_SMALL, .colour = COLOUR_MUTED});
    }
}

static Area draw_sheet(const App *app, Canvas *canvas, int key_count, double more_height) {
    const int rows = (key_count + 1) / 2;
    return widget_sheet(canvas, SHEET_WIDTH, rows * ROW_HEIGHT + more_height,
                        app_text(app, TEXT_DO_HELP),
                        (KeyHint){"Esc", app_text(app, TEXT_DO_CLOSE)});
}

static void draw_keys(Canvas *canvas, Area area, const KeyHint *rows, const bool *banned,
                      int count) {
    const int first = (count + 1) / 2;
    draw_column(canvas, area_cut_left(&area, (area.w - COLUMN_GAP) / 2), rows, banned, first);
    area_cut_left(&area, COLUMN_GAP);
    draw_column(canvas, area, rows + first, banned + first, count - first);
}

static void draw_game_help(const App *app, Canvas *canvas) {
    KeyHint rows[GAME_KEY_COUNT];
    bool banned[GAME_KEY_COUNT];
    for (int i = 0; i < GAME_KEY_COUNT; i++) {
        rows[i] = (KeyHint){GAME_KEYS[i].caps, app_text(app, GAME_KEYS[i].meaning)};
        banned[i] = !help_key_works(app, GAME_KEYS[i].key);
    }
    Area sheet = draw_sheet(app, canvas, GAME_KEY_COUNT, LEGEND_HEIGHT + RULE_GAP);
    draw_legend(app, canvas, area_cut_bottom(&sheet, LEGEND_HEIGHT));
    draw_keys(canvas, sheet, rows, banned, GAME_KEY_COUNT);
}

static void draw_screen_help(App *app, Canvas *canvas) {
    KeyHint rows[MOST_HELP_ROWS];
    const int count = app->screen->help(app->screen, app, rows);
    const char *about = app_text(app, app->screen->about);
    const double width = widget_sheet_content(app->bounds, SHEET_WIDTH, 0).w;
    const double height = label_wrap_height(canvas, width, about, (Type){0}) + RULE_GAP;
    Area sheet = draw_sheet(app, canvas, count, height + RULE_GAP);
    label_wrap(canvas, area_cut_top(&sheet, height), about, (Type){0});
    draw_rule(canvas, &sheet);
    draw_keys(canvas, sheet, rows, (bool[MOST_HELP_ROWS]){0}, count);
}

void help_draw(App *app, Canvas *canvas) {
    if (app->screen && app->screen->help) {
        draw_screen_help(app, canvas);
    } else {
        draw_game_help(app, canvas);
    }
}
