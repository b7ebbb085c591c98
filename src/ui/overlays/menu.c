#include "ui/overlays/menu.h"

#include "base/array.h"
#include "scene/scene_read.h"
#include "ui/app_state.h"
#include "ui/controls.h"
#include "ui/play/readout.h"

#include <math.h>
#include <stdlib.h>

enum { SHEET_WIDTH = 960, HEADING_HEIGHT = 30, FOOTER_HEIGHT = 46, COLUMN_GAP = 24 };

static const double ROW_HEIGHT = 36;
static const double MOST_LIST_HEIGHT = 430;

/* Each command but the last presses a key. */
static const struct {
    const char *caps;
    TextId name;
    Key key;
} COMMANDS[] = {
    {"Esc", TEXT_DO_RESUME, KEY_COUNT},    {"R", TEXT_DO_RESTART, KEY_R},
    {"I", TEXT_DO_INSPECTOR, KEY_I},       {"F2", TEXT_DO_EDITOR, KEY_F2},
    {"F1", TEXT_DO_HELP, KEY_F1},          {"L", TEXT_DO_OTHER_LANGUAGE, KEY_L},
    {"Ctrl+Q", TEXT_HELP_QUIT, KEY_COUNT},
};

enum { COMMAND_COUNT = COUNT_OF(COMMANDS) };

static int row_count(MenuColumn column) {
    if (column == MENU_COMMANDS) {
        return COMMAND_COUNT;
    }
    int count = 0;
    for (size_t i = 0; i < builtin_count; i++) {
        count += builtins[i].is_level == (column == MENU_LEVELS);
    }
    return count;
}

static int builtin_at(MenuPlace place) {
    return place.row + (place.column == MENU_LEVELS ? row_count(MENU_SCENES) : 0);
}

static void read_titles(Menu *menu) {
    menu->titles = calloc(builtin_count, sizeof *menu->titles);
    for (size_t i = 0; menu->titles && i < builtin_count; i++) {
        Scene scene;
        if (scene_load(&scene, builtins[i].id, &(Problem){0})) {
            menu->titles[i] = (Scene){.name = scene.name, .hint = scene.hint};
            scene.name = scene.hint = (Phrase){0};
            scene_free(&scene);
        }
    }
}

void menu_open(App *app) {
    Menu *menu = &app->menu;
    if (!menu->titles) {
        read_titles(menu);
    }
    if (!menu->titles) {
        return;
    }
    const int index = app->builtin ? (int)(app->builtin - builtins) : 0;
    menu->chosen = builtins[index].is_level
                       ? (MenuPlace){MENU_LEVELS, index - row_count(MENU_SCENES)}
                       : (MenuPlace){MENU_SCENES, index};
    app->overlay = OVERLAY_MENU;
}

void menu_free(Menu *menu) {
    for (size_t i = 0; menu->titles && i < builtin_count; i++) {
        scene_free(&menu->titles[i]);
    }
    free(menu->titles);
}

static double most_rows(void) {
    return fmax(fmax(row_count(MENU_SCENES), row_count(MENU_LEVELS)), COMMAND_COUNT);
}

static double row_height(void) { return fmin(ROW_HEIGHT, floor(MOST_LIST_HEIGHT / most_rows())); }

static double content_height(void) {
    return HEADING_HEIGHT + most_rows() * row_height() + FOOTER_HEIGHT;
}

/* Row -1 is the heading. */
static Area area_of(const App *app, MenuPlace place) {
    const Area content = widget_sheet_content(app->bounds, SHEET_WIDTH, content_height());
    const double pitch = (content.w + COLUMN_GAP) / MENU_COLUMNS;
    return (Area){content.x + pitch * (int)place.column,
                  content.y + HEADING_HEIGHT + row_height() * place.row, pitch - COLUMN_GAP,
                  row_height() - 2};
}

static bool choose_under(App *app, shv_vec2 point) {
    for (MenuPlace place = {0}; place.column < MENU_COLUMNS; place.column++) {
        for (place.row = 0; place.row < row_count(place.column); place.row++) {
            if (area_holds(area_of(app, place), point)) {
                app->menu.chosen = place;
                return true;
            }
        }
    }
    return false;
}

static void activate(App *app) {
    const MenuPlace place = app->menu.chosen;
    if (place.column != MENU_COMMANDS) {
        app_open(app, builtins[builtin_at(place)].id);
        return;
    }
    const Key key = COMMANDS[place.row].key;
    if (key != KEY_L) {
        app->overlay = OVERLAY_NONE;
    }
    if (place.row == COMMAND_COUNT - 1) {
        app_quit(app);
    } else {
        controls_press(app, key);
    }
}

static void step(MenuPlace *place, int across, int down) {
    do {
        place->column = (MenuColumn)(((int)place->column + across + MENU_COLUMNS) % MENU_COLUMNS);
    } while (across != 0 && row_count(place->column) == 0);
    const int rows = row_count(place->column);
    place->row = (SDL_min(place->row, rows - 1) + down + rows) % SDL_max(rows, 1);
}

static bool press(App *app, const Event *event) {
    const SDL_Keycode key = event->key;
    const int across = (key == SDLK_RIGHT || key == SDLK_TAB) - (key == SDLK_LEFT);
    const int down = (key == SDLK_DOWN) - (key == SDLK_UP);
    if (across || down) {
        step(&app->menu.chosen, across, down);
        return true;
    }
    if ((key == SDLK_RETURN || key == SDLK_SPACE) && !event->repeat) {
        activate(app);
        return true;
    }
    if (key == SDLK_r) {
        app->overlay = OVERLAY_NONE;
    }
    return false;
}

bool menu_event(App *app, const Event *event) {
    if (event->kind == EVENT_KEY_DOWN) {
        return press(app, event);
    }
    if (event->kind == EVENT_MOUSE_MOVE) {
        choose_under(app, event->at);
    } else if (event->kind == EVENT_MOUSE_DOWN && event->button == MOUSE_LEFT &&
               choose_under(app, event->at)) {
        activate(app);
    }
    return true;
}

static void draw_tick(Canvas *canvas, shv_vec2 at, bool won) {
    canvas_circle(canvas, at, 8, won ? (Paint){.fill = COLOUR_GOAL} : (Paint){.line = COLOUR_WALL});
    if (won) {
        widget_check(canvas, at, 4, COLOUR_BACKDROP);
    }
}

static void draw_row(const App *app, Canvas *canvas, MenuPlace place) {
    Area row = area_of(app, place);
    const MenuPlace chosen = app->menu.chosen;
    if (place.column == chosen.column && place.row == chosen.row) {
        widget_button(canvas, row, "", (ButtonState){.selected = true});
    }
    row = area_inset(row, 12, 0);
    if (place.column == MENU_COMMANDS) {
        const char *caps = COMMANDS[place.row].caps;
        const Area room = area_cut_right(&row, widget_keys_width(canvas, caps));
        widget_keys(canvas, (shv_vec2){room.x, area_centre(room).y}, caps);
        label_in(canvas, row, app_text(app, COMMANDS[place.row].name), (Type){0});
        return;
    }
    const int index = builtin_at(place);
    if (place.column == MENU_LEVELS) {
        label_in(canvas, area_cut_left(&row, 28), readout_number(place.row + 1, 0).chars,
                 (Type){.size = SIZE_SMALL, .colour = COLOUR_MUTED});
        draw_tick(canvas, area_centre(area_cut_right(&row, 18)),
                  progress_has(&app->progress, &builtins[index]));
    }
    label_in(canvas, row, phrase_in(&app->menu.titles[index].name, app->language),
             (Type){.bold = app->builtin == &builtins[index]});
}

static Text heading_of(const App *app, MenuColumn column) {
    static const TextId headings[] = {TEXT_MENU_SCENES, TEXT_MENU_LEVELS, TEXT_MENU_GAME};
    int won = 0;
    for (size_t i = 0; i < builtin_count; i++) {
        won += progress_has(&app->progress, &builtins[i]);
    }
    return TEXT_FORMAT(app->language, headings[column], readout_number(won, 0).chars,
                       readout_number(row_count(MENU_LEVELS), 0).chars);
}

void menu_draw(const App *app, Canvas *canvas) {
    Area content = widget_sheet(canvas, SHEET_WIDTH, content_height(), "shove",
                                (KeyHint){"← ↑ ↓ → Enter", app_text(app, TEXT_MENU_CHOOSE)});
    for (MenuPlace place = {0}; place.column < MENU_COLUMNS; place.column++) {
        const Text heading = heading_of(app, place.column);
        label_in(canvas, area_inset(area_of(app, (MenuPlace){place.column, -1}), 12, 0),
                 heading.chars, (Type){.size = SIZE_SMALL, .bold = true, .colour = COLOUR_PLAYER});
        for (place.row = 0; place.row < row_count(place.column); place.row++) {
            draw_row(app, canvas, place);
        }
    }
    Area footer = area_cut_bottom(&content, FOOTER_HEIGHT - 10);
    canvas_fill(canvas, area_cut_top(&footer, 1), COLOUR_BORDER);
    area_cut_top(&footer, 12);
    const MenuPlace chosen = app->menu.chosen;
    const char *hint = chosen.column == MENU_COMMANDS
                           ? app_text(app, TEXT_MENU_DROP)
                           : phrase_in(&app->menu.titles[builtin_at(chosen)].hint, app->language);
    label_in(canvas, area_inset(footer, 12, 0), hint, (Type){.size = 14, .colour = COLOUR_MUTED});
}
