#include "ui/play/hud.h"

#include "base/array.h"
#include "ui/app_state.h"
#include "ui/overlays/help.h"
#include "ui/play/classics.h"
#include "ui/play/readout.h"
#include "ui/shared/figures.h"

enum { HEADER_HEIGHT = 70, READOUT_HEIGHT = 64, CHIP_HEIGHT = 24, CHIP_GAP = 8 };

Area hud_stage(Area bounds) {
    area_cut_top(&bounds, HEADER_HEIGHT);
    area_cut_bottom(&bounds, BAR_HEIGHT + READOUT_HEIGHT);
    return bounds;
}

const char *hud_scene_name(const App *app) {
    const char *name = phrase_in(&game_scene(app->game)->name, app->language);
    if (*name) {
        return name;
    }
    return app->path ? path_name(app->path) : app_text(app, TEXT_UNTITLED);
}

/* Takes its room from the right end of the row. */
static void draw_chip(Canvas *canvas, Area *row, const char *text, Colour colour) {
    const Type type = {.size = SIZE_SMALL, .bold = true, .colour = colour, .align = ALIGN_CENTRE};
    const Area chip = area_cut_right(row, label_width(canvas, text, type) + 22);
    area_cut_right(row, CHIP_GAP);
    canvas_box(canvas, chip, CHIP_HEIGHT, (Paint){.fill = colour_fade(colour, 0.14)});
    label_in(canvas, chip, text, type);
}

static void draw_chips(const App *app, Canvas *canvas, Area *row) {
    static const shv_mode all_modes[] = {[ALL_SOLID] = SHV_MODE_SOLID,
                                         [ALL_PUSHABLE] = SHV_MODE_PUSHABLE,
                                         [ALL_GHOST] = SHV_MODE_GHOST};
    const GameStatus status = game_status(app->game);
    const size_t goals = game_scene(app->game)->goal_count;
    if (goals > 0) {
        const Text text = TEXT_FORMAT(app->language, TEXT_STATE_GOALS,
                                      readout_number((double)status.goals_lit, 0).chars,
                                      readout_number((double)goals, 0).chars);
        draw_chip(canvas, row, text.chars, COLOUR_GOAL);
    }
    if (status.all_modes != ALL_AS_WRITTEN) {
        const shv_mode mode = all_modes[status.all_modes];
        const Text text = TEXT_FORMAT(app->language, TEXT_STATE_ALL, app_mode_word(app, mode));
        draw_chip(canvas, row, text.chars, figure_mode_colour(mode));
    }
    if (status.naive) {
        draw_chip(canvas, row, app_text(app, TEXT_STATE_NAIVE), COLOUR_ERROR);
    }
    if (app->rewinding || app->paused) {
        const Text text =
            TEXT_FORMAT(app->language, TEXT_STATE_AT_TICK,
                        app_text(app, app->rewinding ? TEXT_STATE_REWINDING : TEXT_STATE_PAUSED),
                        readout_number((double)status.tick, 0).chars);
        draw_chip(canvas, row, text.chars, COLOUR_TEAL);
    }
}

static void draw_header(const App *app, Canvas *canvas, Area header) {
    canvas_fill(canvas, header, COLOUR_PANEL);
    canvas_fill(canvas, area_cut_bottom(&header, 1), COLOUR_BORDER);
    Area rows = area_inset(header, MARGIN, 11);
    const char *hint = phrase_in(&game_scene(app->game)->hint, app->language);
    Area row = *hint ? area_cut_top(&rows, CHIP_HEIGHT)
                     : area_around(area_centre(rows), rows.w, CHIP_HEIGHT);
    draw_chips(app, canvas, &row);
    label_in(canvas, row, hud_scene_name(app), (Type){.size = SIZE_HEADING, .bold = true});
    area_cut_top(&rows, 3);
    label_in(canvas, rows, hint, (Type){.size = 14, .colour = COLOUR_MUTED});
}

/* Why the player is not doing as told. */
static void draw_notice(const App *app, Canvas *canvas, Area stage) {
    const GameStatus status = game_status(app->game);
    const shv_vec2 at = {area_centre(stage).x, stage.y + 54};
    if (status.move == SHV_STUCK) {
        widget_toast(canvas, at, app_text(app, TEXT_NOTICE_STUCK), COLOUR_ERROR);
    } else if (status.move == SHV_WORK_LIMIT) {
        widget_toast(canvas, at, app_text(app, TEXT_NOTICE_WORK_LIMIT), COLOUR_PUSHABLE);
    } else if (status.move != SHV_OK) {
        const Text text =
            TEXT_FORMAT(app->language, TEXT_NOTICE_FAILED, shv_status_text(status.move));
        widget_toast(canvas, at, text.chars, COLOUR_ERROR);
    } else if (status.no_room) {
        widget_toast(canvas, at, app_text(app, TEXT_NOTICE_NO_ROOM), COLOUR_WALL);
    }
}

/* Keys that the scene forbids are left out. */
static void draw_keys(const App *app, Canvas *canvas, Area bar) {
    static const struct {
        const char *caps;
        TextId meaning;
        Key key;
    } keys[] = {
        {"← ↑ ↓ →", TEXT_DO_MOVE, KEY_LEFT}, {"1–9", TEXT_DO_FLIP, KEY_1},
        {"M", TEXT_DO_ALL_MODES, KEY_M},     {"Q E", TEXT_DO_TURN, KEY_Q},
        {"Tab", TEXT_DO_SHAPE, KEY_TAB},     {"Space", TEXT_DO_SWORD, KEY_SPACE},
        {"I", TEXT_DO_INSPECTOR, KEY_I},     {"Esc", TEXT_DO_MENU, KEY_ESC},
        {"Z", TEXT_DO_REWIND, KEY_Z},        {"R", TEXT_DO_RESTART, KEY_R},
        {"P", TEXT_DO_PAUSE, KEY_P},         {"F1", TEXT_DO_HELP, KEY_F1},
    };
    KeyHint hints[COUNT_OF(keys)];
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (help_key_works(app, keys[i].key)) {
            hints[count++] = (KeyHint){keys[i].caps, app_text(app, keys[i].meaning)};
        }
    }
    widget_key_bar(canvas, bar, hints, count);
}

void hud_draw(App *app, Canvas *canvas) {
    Area rest = canvas_bounds(canvas);
    draw_header(app, canvas, area_cut_top(&rest, HEADER_HEIGHT));
    draw_keys(app, canvas, area_cut_bottom(&rest, BAR_HEIGHT));
    Area strip = area_cut_bottom(&rest, READOUT_HEIGHT);
    canvas_fill(canvas, strip, COLOUR_PANEL);
    canvas_fill(canvas, area_cut_top(&strip, 1), COLOUR_BORDER);
    if (classics_shown(app)) {
        classics_draw_readout(app, canvas, area_inset(strip, MARGIN, 10));
    } else {
        readout_draw(app, canvas, area_inset(strip, MARGIN, 10));
    }
    draw_notice(app, canvas, rest);
}
