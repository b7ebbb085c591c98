#include "ui/overlays/menu.h"

#include "base/array.h"
#include "scene/scene_read.h"
#include "ui/gfx/number.h"
#include "ui/gfx/widgets.h"

#include <math.h>
#include <stdlib.h>

enum { DIALOG_WIDTH = 960, HEADING_HEIGHT = 30, FOOTER_HEIGHT = 46, COLUMN_GAP = 24 };

static const double ROW_HEIGHT = 36;
static const double MOST_LIST_HEIGHT = 430;

static const struct {
    const char *caps;
    TextId name;
    MenuReply reply;
} COMMANDS[] = {
    {"Esc", TEXT_DO_RESUME, {true, {.kind = REQUEST_HANDLED}}},
    {"R", TEXT_DO_RESTART, {true, {REQUEST_GAME_KEY, .key = KEY_R}}},
    {"I", TEXT_DO_INSPECTOR, {true, {REQUEST_TOGGLE_SCREEN, .screen = SCREEN_INSPECTOR}}},
    {"F2", TEXT_DO_EDITOR, {true, {REQUEST_TOGGLE_SCREEN, .screen = SCREEN_EDITOR}}},
    {"F1", TEXT_DO_HELP, {true, {.kind = REQUEST_TOGGLE_HELP}}},
    {"L", TEXT_DO_OTHER_LANGUAGE, {false, {.kind = REQUEST_NEXT_LANGUAGE}}},
    {"Ctrl+Q", TEXT_HELP_QUIT, {true, {.kind = REQUEST_QUIT}}},
};

static const MenuReply HANDLED = {.request.kind = REQUEST_HANDLED};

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

bool menu_open(Menu *menu, const Builtin *playing) {
    if (!menu->titles) {
        read_titles(menu);
    }
    if (!menu->titles) {
        return false;
    }
    menu->playing = playing;
    const int index = playing ? (int)(playing - builtins) : 0;
    menu->chosen = builtins[index].is_level
                       ? (MenuPlace){MENU_LEVELS, index - row_count(MENU_SCENES)}
                       : (MenuPlace){MENU_SCENES, index};
    return true;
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
static Area area_of(const Menu *menu, MenuPlace place) {
    const Area content =
        widget_dialog_content(menu->context->bounds, DIALOG_WIDTH, content_height());
    const double pitch = (content.w + COLUMN_GAP) / MENU_COLUMNS;
    return (Area){content.x + pitch * (int)place.column,
                  content.y + HEADING_HEIGHT + row_height() * place.row, pitch - COLUMN_GAP,
                  row_height() - 2};
}

static bool choose_under(Menu *menu, shv_vec2 point) {
    for (MenuPlace place = {0}; place.column < MENU_COLUMNS; place.column++) {
        for (place.row = 0; place.row < row_count(place.column); place.row++) {
            if (area_holds(area_of(menu, place), point)) {
                menu->chosen = place;
                return true;
            }
        }
    }
    return false;
}

/* A scene that opens closes the menu, and one that cannot leaves it open. */
static MenuReply activate(MenuPlace place) {
    if (place.column == MENU_COMMANDS) {
        return COMMANDS[place.row].reply;
    }
    return (MenuReply){.request = {REQUEST_OPEN_SCENE, .scene = builtins[builtin_at(place)].id}};
}

static void step(MenuPlace *place, int across, int down) {
    do {
        place->column = (MenuColumn)(((int)place->column + across + MENU_COLUMNS) % MENU_COLUMNS);
    } while (across != 0 && row_count(place->column) == 0);
    const int rows = row_count(place->column);
    const int row = place->row < rows ? place->row : rows - 1;
    place->row = rows > 0 ? (row + down + rows) % rows : 0;
}

static MenuReply press(Menu *menu, const Event *event) {
    const Keycode key = event->key;
    const int across = (key == KEYCODE_RIGHT || key == KEYCODE_TAB) - (key == KEYCODE_LEFT);
    const int down = (key == KEYCODE_DOWN) - (key == KEYCODE_UP);
    if (across || down) {
        step(&menu->chosen, across, down);
        return HANDLED;
    }
    if ((key == KEYCODE_ENTER || key == KEYCODE_SPACE) && !event->repeat) {
        return activate(menu->chosen);
    }
    /* R goes on to restart the game, which it reaches only once the menu has closed. */
    return (MenuReply){.closes = key == 'r', .request.kind = REQUEST_UNHANDLED};
}

MenuReply menu_event(Menu *menu, const Event *event) {
    if (event->kind == EVENT_KEY_DOWN) {
        return press(menu, event);
    }
    if (event->kind == EVENT_MOUSE_MOVE) {
        choose_under(menu, event->at);
    } else if (event->kind == EVENT_MOUSE_DOWN && event->button == MOUSE_LEFT &&
               choose_under(menu, event->at)) {
        return activate(menu->chosen);
    }
    return HANDLED;
}

static void draw_progress_mark(Canvas *canvas, shv_vec2 at, bool won) {
    canvas_circle(canvas, at, 8, won ? (Paint){.fill = COLOUR_GOAL} : (Paint){.line = COLOUR_WALL});
    if (won) {
        widget_check(canvas, at, 4, COLOUR_BACKDROP);
    }
}

static void draw_row(const Menu *menu, Canvas *canvas, MenuPlace place) {
    Area row = area_of(menu, place);
    const MenuPlace chosen = menu->chosen;
    if (place.column == chosen.column && place.row == chosen.row) {
        widget_button(canvas, row, "", (ButtonState){.selected = true});
    }
    row = area_inset(row, 12, 0);
    if (place.column == MENU_COMMANDS) {
        const char *caps = COMMANDS[place.row].caps;
        const Area room = area_cut_right(&row, widget_keys_width(canvas, caps));
        widget_keys(canvas, (shv_vec2){room.x, area_centre(room).y}, caps);
        label_in(canvas, row, context_text(menu->context, COMMANDS[place.row].name),
                 (TextStyle){0});
        return;
    }
    const int index = builtin_at(place);
    if (place.column == MENU_LEVELS) {
        label_in(canvas, area_cut_left(&row, 28), format_number(place.row + 1, 0).chars,
                 (TextStyle){.size = SIZE_SMALL, .colour = COLOUR_MUTED});
        draw_progress_mark(canvas, area_centre(area_cut_right(&row, 18)),
                           progress_has(menu->progress, &builtins[index]));
    }
    label_in(canvas, row, phrase_in(&menu->titles[index].name, menu->context->language),
             (TextStyle){.bold = menu->playing == &builtins[index]});
}

static Text heading_of(const Menu *menu, MenuColumn column) {
    static const TextId headings[] = {TEXT_MENU_SCENES, TEXT_MENU_LEVELS, TEXT_MENU_GAME};
    int won = 0;
    for (size_t i = 0; i < builtin_count; i++) {
        won += progress_has(menu->progress, &builtins[i]);
    }
    return TEXT_FORMAT(menu->context->language, headings[column], format_number(won, 0).chars,
                       format_number(row_count(MENU_LEVELS), 0).chars);
}

void menu_draw(const Menu *menu, Canvas *canvas) {
    Area content =
        widget_dialog(canvas, DIALOG_WIDTH, content_height(), "shove",
                      (KeyHint){.keys = "← ↑ ↓ → Enter",
                                .meaning = context_text(menu->context, TEXT_MENU_CHOOSE)});
    for (MenuPlace place = {0}; place.column < MENU_COLUMNS; place.column++) {
        const Text heading = heading_of(menu, place.column);
        label_in(canvas, area_inset(area_of(menu, (MenuPlace){place.column, -1}), 12, 0),
                 heading.chars,
                 (TextStyle){.size = SIZE_SMALL, .bold = true, .colour = COLOUR_PLAYER});
        for (place.row = 0; place.row < row_count(place.column); place.row++) {
            draw_row(menu, canvas, place);
        }
    }
    Area footer = area_cut_bottom(&content, FOOTER_HEIGHT - 10);
    canvas_fill(canvas, area_cut_top(&footer, 1), COLOUR_BORDER);
    area_cut_top(&footer, 12);
    const MenuPlace chosen = menu->chosen;
    const char *hint =
        chosen.column == MENU_COMMANDS
            ? context_text(menu->context, TEXT_MENU_DROP)
            : phrase_in(&menu->titles[builtin_at(chosen)].hint, menu->context->language);
    label_in(canvas, area_inset(footer, 12, 0), hint,
             (TextStyle){.size = 14, .colour = COLOUR_MUTED});
}
