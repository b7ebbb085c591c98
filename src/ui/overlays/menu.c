#include "ui/overlays/menu.h"

#include "base/array.h"
#include "base/vector.h"
#include "scene/scene_read.h"
#include "ui/gfx/number.h"
#include "ui/gfx/widgets.h"

#include <math.h>
#include <stdlib.h>

enum { DIALOG_WIDTH = 960, HEADING_HEIGHT = 30, FOOTER_HEIGHT = 46, COLUMN_GAP = 24 };
enum { LEAST_CELL_WIDTH = 164, MOST_CELLS_ACROSS = 5, LIST_HEADING_HEIGHT = 36 };

static const double ROW_HEIGHT = 36;
static const double MOST_LIST_HEIGHT = 430;

typedef struct MenuCommand {
    const char *caps;
    TextId name;
    MenuReply reply;
} MenuCommand;

static const MenuCommand COMMANDS[] = {
    {"Esc", TEXT_DO_RESUME, {true, {.kind = REQUEST_RESUME}}},
    {"R", TEXT_DO_RESTART, {true, {REQUEST_GAME_KEY, .key = KEY_R}}},
    {"F3", TEXT_DO_COURSE, {true, {REQUEST_TOGGLE_SCREEN, .screen = SCREEN_LESSONS}}},
    {"I", TEXT_DO_INSPECTOR, {true, {REQUEST_TOGGLE_SCREEN, .screen = SCREEN_INSPECTOR}}},
    {"F2", TEXT_DO_EDITOR, {true, {REQUEST_TOGGLE_SCREEN, .screen = SCREEN_EDITOR}}},
    {"F1", TEXT_DO_HELP, {true, {.kind = REQUEST_TOGGLE_HELP}}},
    {"F12", TEXT_DO_SCREENSHOT, {true, {.kind = REQUEST_SCREENSHOT}}},
    {"K", TEXT_DO_COPY_LINK, {true, {.kind = REQUEST_COPY_LINK}}},
    {"O", TEXT_DO_OPEN_FILE, {true, {.kind = REQUEST_PICK_FILE}}},
    {"", TEXT_DO_DOWNLOAD, {true, {.kind = REQUEST_DOWNLOAD_SCENE}}},
    {"L", TEXT_DO_OTHER_LANGUAGE, {false, {.kind = REQUEST_NEXT_LANGUAGE}}},
    {"Ctrl+Q", TEXT_HELP_QUIT, {true, {.kind = REQUEST_QUIT}}},
};

static const MenuReply HANDLED = {.request.kind = REQUEST_HANDLED};
static const MenuReply RESUME = {true, {.kind = REQUEST_RESUME}};

/* One list that scrolls takes the place of the columns. */
static bool is_list(const Menu *menu) { return context_wants_buttons(menu->context); }

/* Counts only the commands that work on this system. NULL past the last. */
static const MenuCommand *command_at(const Menu *menu, int row) {
    for (const MenuCommand *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS);
         command++) {
        if (request_is_possible(command->reply.request, menu->context->browser) && row-- == 0) {
            return command;
        }
    }
    return NULL;
}

static int command_count(const Menu *menu) {
    int count = 0;
    while (command_at(menu, count)) {
        count++;
    }
    return count;
}

static MenuColumn column_of(const Builtin *builtin) {
    if (!builtin->is_level) {
        return MENU_SCENES;
    }
    return builtin->chapter == CHAPTER_BASICS ? MENU_BASICS : MENU_PUZZLES;
}

static int row_count(MenuColumn column) {
    int count = 0;
    for (size_t i = 0; i < builtin_count; i++) {
        count += column_of(&builtins[i]) == column;
    }
    return count;
}

static int rows_in(const Menu *menu, MenuColumn column) {
    if (column == MENU_COMMANDS) {
        return command_count(menu);
    }
    return column == MENU_OWN ? own_levels_rows(&menu->own) : row_count(column);
}

static int builtin_at(MenuPlace place) {
    int index = place.row;
    for (MenuColumn column = 0; column < place.column; column++) {
        index += row_count(column);
    }
    return index;
}

static MenuPlace place_of(const Builtin *builtin) {
    const MenuColumn column = column_of(builtin);
    return (MenuPlace){column, (int)(builtin - builtins) - builtin_at((MenuPlace){column, 0})};
}

/* Each chapter after a column's first takes a line for its heading. */
static int line_of(MenuPlace place) {
    if (place.column != MENU_PUZZLES) {
        return place.row;
    }
    const Builtin *top = &builtins[builtin_at((MenuPlace){place.column, 0})];
    return place.row + (int)top[place.row].chapter - (int)top->chapter;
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
    menu->own.first = 0;
    own_levels_read(&menu->own, menu->folder);
    menu->playing = playing;
    menu->scroller = (Scroller){0};
    menu->chosen = place_of(playing ? playing : builtins);
    return true;
}

void menu_free(Menu *menu) {
    for (size_t i = 0; menu->titles && i < builtin_count; i++) {
        scene_free(&menu->titles[i]);
    }
    free(menu->titles);
    free(menu->own.paths);
}

static double most_rows(void) {
    int most = 0;
    for (MenuColumn column = 0; column < MENU_COLUMNS; column++) {
        const int lines = line_of((MenuPlace){column, row_count(column) - 1}) + 1;
        most = lines > most ? lines : most;
    }
    return most;
}

static double row_height(void) { return fmin(ROW_HEIGHT, floor(MOST_LIST_HEIGHT / most_rows())); }

static double content_height(void) {
    return HEADING_HEIGHT + most_rows() * row_height() + FOOTER_HEIGHT;
}

static double dialog_width(const Menu *menu) {
    return menu->own.count > 0 ? fmin(DIALOG_WIDTH * 1.25, menu->context->bounds.w - MARGIN)
                               : DIALOG_WIDTH;
}

static Area dialog_content(const Menu *menu) {
    return widget_dialog_content(menu->context->bounds, dialog_width(menu), content_height());
}

static Area list_frame(const Menu *menu) { return widget_sheet_layout(menu->context->bounds).body; }

static bool has_heading(MenuPlace place) {
    return place.row == 0 || line_of(place) > line_of((MenuPlace){place.column, place.row - 1}) + 1;
}

/* The list is a grid, in which each heading starts a line. For a place that is in no column, this
 * gives the last cell. */
static Area area_in_list(const Menu *menu, MenuPlace wanted) {
    static const MenuColumn order[MENU_COLUMNS] = {MENU_COMMANDS, MENU_BASICS, MENU_PUZZLES,
                                                   MENU_SCENES, MENU_OWN};
    Area line = area_inset(list_frame(menu), COMPACT_MARGIN, 0);
    const int cells = (int)clamp(line.w / LEAST_CELL_WIDTH, 1, MOST_CELLS_ACROSS);
    int across = cells;
    int cell = 0;
    line.h = TOUCH_TARGET;
    line.y -= menu->scroller.offset + line.h + COMPACT_GAP;
    for (int i = 0; i < MENU_COLUMNS; i++) {
        const int rows = rows_in(menu, order[i]);
        across = order[i] == MENU_OWN && rows > 0 ? 1 : cells; /* their titles can be long */
        for (MenuPlace place = {order[i], 0}; place.row < rows; place.row++) {
            const bool is_headed = has_heading(place);
            cell = is_headed ? 0 : (cell + 1) % across;
            line.y += (cell == 0) * (line.h + COMPACT_GAP) + is_headed * LIST_HEADING_HEIGHT;
            if (place.column == wanted.column && place.row == wanted.row) {
                return area_column(line, cell, across, COMPACT_GAP);
            }
        }
    }
    return area_column(line, cell, across, COMPACT_GAP);
}

Area menu_area_of(const Menu *menu, MenuPlace place) {
    if (is_list(menu)) {
        return area_in_list(menu, place);
    }
    const Area content = dialog_content(menu);
    const int hidden = menu->own.count == 0;
    const double gap = hidden ? COLUMN_GAP : COLUMN_GAP / 4.0;
    const double pitch = (content.w + gap) / (MENU_COLUMNS - hidden);
    return (Area){content.x + pitch * ((int)place.column - (place.column > MENU_OWN ? hidden : 0)),
                  content.y + HEADING_HEIGHT + row_height() * line_of(place), pitch - gap,
                  row_height() - 2};
}

static bool choose_under(Menu *menu, shv_vec2 point) {
    for (MenuPlace place = {0}; place.column < MENU_COLUMNS; place.column++) {
        for (place.row = 0; place.row < rows_in(menu, place.column); place.row++) {
            if (area_holds(menu_area_of(menu, place), point)) {
                menu->chosen = place;
                return true;
            }
        }
    }
    return false;
}

/* A scene that opens closes the menu, and one that cannot leaves it open. */
static MenuReply activate(Menu *menu) {
    const MenuPlace place = menu->chosen;
    if (place.column == MENU_OWN) {
        return (MenuReply){.request = own_levels_activate(&menu->own, &menu->chosen.row)};
    }
    if (place.column == MENU_COMMANDS) {
        return command_at(menu, place.row)->reply;
    }
    return (MenuReply){.request = {REQUEST_OPEN_SCENE, .scene = builtins[builtin_at(place)].id}};
}

static void step(Menu *menu, int across, int down) {
    MenuPlace *place = &menu->chosen;
    do {
        place->column = (MenuColumn)(((int)place->column + across + MENU_COLUMNS) % MENU_COLUMNS);
    } while (across != 0 && rows_in(menu, place->column) == 0);
    const int rows = rows_in(menu, place->column);
    const int row = place->row < rows ? place->row : rows - 1;
    place->row = rows > 0 ? (row + down + rows) % rows : 0;
}

void menu_refresh(Menu *menu) {
    own_levels_read(&menu->own, menu->folder);
    step(menu, rows_in(menu, menu->chosen.column) == 0, 0);
}

static MenuReply click(Menu *menu, shv_vec2 point) {
    const MenuPlace place = menu->chosen;
    return place.column == MENU_OWN && own_levels_is_on_cross(menu_area_of(menu, place), point) &&
                   own_levels_ask_to_delete(&menu->own, place.row)
               ? HANDLED
               : activate(menu);
}

static MenuReply press(Menu *menu, const Event *event) {
    const Keycode key = event->key;
    if (key == KEYCODE_DELETE && menu->chosen.column == MENU_OWN) {
        own_levels_ask_to_delete(&menu->own, menu->chosen.row);
        return HANDLED;
    }
    const int across = (key == KEYCODE_RIGHT || key == KEYCODE_TAB) - (key == KEYCODE_LEFT);
    const int down = (key == KEYCODE_DOWN) - (key == KEYCODE_UP);
    if (across || down) {
        step(menu, across, down);
        scroller_reveal(&menu->scroller, list_frame(menu), menu_area_of(menu, menu->chosen));
        return HANDLED;
    }
    if ((key == KEYCODE_ENTER || key == KEYCODE_SPACE) && !event->repeat) {
        return activate(menu);
    }
    if (key == KEYCODE_ESC && !event->repeat) {
        return RESUME;
    }
    /* R goes on to restart the game, which it reaches only once the menu has closed. */
    return (MenuReply){.closes = key == 'r', .request.kind = REQUEST_UNHANDLED};
}

/* A row is chosen on lifting the finger, since a press may be the start of a drag. */
static MenuReply point_in_list(Menu *menu, const Event *event) {
    const Sheet sheet = widget_sheet_layout(menu->context->bounds);
    if (scroller_event(&menu->scroller, sheet.body, event) && choose_under(menu, event->at)) {
        return click(menu, event->at);
    }
    return (MenuReply){event->kind == EVENT_MOUSE_DOWN && area_holds(sheet.close, event->at),
                       HANDLED.request};
}

MenuReply menu_event(Menu *menu, const Event *event) {
    if (menu->own.asks_to_delete) {
        return (MenuReply){.request = own_levels_answer(&menu->own, menu->chosen.row,
                                                        menu_area_of(menu, menu->chosen), event)};
    }
    if (event->kind == EVENT_KEY_DOWN) {
        return press(menu, event);
    }
    if (is_list(menu)) {
        return point_in_list(menu, event);
    }
    if (event->kind == EVENT_MOUSE_MOVE) {
        choose_under(menu, event->at);
    } else if (event->kind == EVENT_MOUSE_DOWN && event->button == MOUSE_LEFT) {
        const bool is_outside = !area_holds(widget_dialog_panel(dialog_content(menu)), event->at);
        return choose_under(menu, event->at) ? click(menu, event->at)
                                             : (MenuReply){is_outside, HANDLED.request};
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
    Area row = menu_area_of(menu, place);
    const MenuPlace chosen = menu->chosen;
    const bool is_chosen = place.column == chosen.column && place.row == chosen.row;
    const bool in_list = is_list(menu);
    if ((is_chosen || in_list) && !(is_chosen && menu->own.asks_to_delete)) {
        widget_button(canvas, row, "", (ButtonState){.selected = is_chosen});
    }
    if (place.column == MENU_OWN) {
        own_levels_draw_row(&menu->own, menu->context, canvas, place.row, row, is_chosen);
        return;
    }
    row = area_inset(row, in_list ? 8 : 12, 0);
    if (place.column == MENU_COMMANDS) {
        const char *caps = in_list ? "" : command_at(menu, place.row)->caps;
        const Area room = area_cut_right(&row, widget_keys_width(canvas, caps));
        widget_keys(canvas, (shv_vec2){room.x, area_centre(room).y}, caps);
        label_in(canvas, row, context_text(menu->context, command_at(menu, place.row)->name),
                 (TextStyle){0});
        return;
    }
    const int index = builtin_at(place);
    if (builtins[index].is_level) {
        const int number = index - row_count(MENU_SCENES) + 1;
        label_in(canvas, area_cut_left(&row, in_list ? 22 : 28), format_number(number, 0).chars,
                 (TextStyle){.size = SIZE_SMALL, .colour = COLOUR_MUTED});
        draw_progress_mark(canvas, area_centre(area_cut_right(&row, 18)),
                           progress_has(menu->progress, &builtins[index]));
    }
    label_in(
        canvas, row, phrase_in(&menu->titles[index].name, menu->context->language),
        (TextStyle){.size = in_list ? 14 : SIZE_BODY, .bold = menu->playing == &builtins[index]});
}

static Text chapter_heading(const Menu *menu, Chapter chapter) {
    static const TextId headings[CHAPTER_COUNT] = {
        TEXT_MENU_SCENES, TEXT_CHAPTER_BASICS, TEXT_CHAPTER_FROM_ABOVE, TEXT_CHAPTER_FROM_THE_SIDE};
    int count = 0;
    int won = 0;
    for (const Builtin *level = builtins; level < builtins + builtin_count; level++) {
        count += level->chapter == chapter;
        won += level->chapter == chapter && progress_has(menu->progress, level);
    }
    return TEXT_FORMAT(menu->context->language, headings[chapter], format_number(won, 0).chars,
                       format_number(count, 0).chars);
}

static void draw_heading(const Menu *menu, Canvas *canvas, MenuPlace above, const char *heading) {
    Area line = area_inset(menu_area_of(menu, above), 12, 0);
    if (is_list(menu)) {
        line = (Area){COMPACT_MARGIN, line.y - LIST_HEADING_HEIGHT, list_frame(menu).w,
                      LIST_HEADING_HEIGHT};
    } else {
        line.y -= row_height();
    }
    label_in(canvas, line, heading,
             (TextStyle){.size = SIZE_SMALL, .bold = true, .colour = COLOUR_PLAYER});
}

static void draw_headings(const Menu *menu, Canvas *canvas) {
    for (const Builtin *first = builtins; first < builtins + builtin_count; first++) {
        if (first == builtins || first->chapter != first[-1].chapter) {
            const Text heading = chapter_heading(menu, first->chapter);
            draw_heading(menu, canvas, place_of(first), heading.chars);
        }
    }
    if (menu->own.count > 0) {
        draw_heading(menu, canvas, (MenuPlace){MENU_OWN, 0},
                     context_text(menu->context, TEXT_MENU_OWN));
    }
    draw_heading(menu, canvas, (MenuPlace){MENU_COMMANDS, 0},
                 context_text(menu->context, TEXT_MENU_GAME));
}

/* A level's hint would give it away. */
static const char *note_on(const Menu *menu, MenuPlace place) {
    if (place.column == MENU_SCENES) {
        return phrase_in(&menu->titles[builtin_at(place)].hint, menu->context->language);
    }
    return context_text(menu->context,
                        place.column == MENU_COMMANDS ? TEXT_MENU_DROP : TEXT_LEVEL_TASK);
}

static void draw_entries(const Menu *menu, Canvas *canvas) {
    for (MenuPlace place = {0}; place.column < MENU_COLUMNS; place.column++) {
        for (place.row = 0; place.row < rows_in(menu, place.column); place.row++) {
            draw_row(menu, canvas, place);
        }
    }
    draw_headings(menu, canvas);
}

static void draw_list(Menu *menu, Canvas *canvas) {
    const Area frame =
        widget_sheet(canvas, "shove", context_text(menu->context, TEXT_DO_CLOSE)).body;
    const Area old_clip = canvas_clip(canvas, frame);
    const Area last = area_in_list(menu, (MenuPlace){MENU_COLUMNS, 0});
    draw_entries(menu, canvas);
    scroller_finish(&menu->scroller, canvas, frame,
                    last.y + last.h + COMPACT_MARGIN + menu->scroller.offset - frame.y);
    canvas_clip(canvas, old_clip);
}

void menu_draw(Menu *menu, Canvas *canvas) {
    if (is_list(menu)) {
        draw_list(menu, canvas);
        return;
    }
    Area content =
        widget_dialog(canvas, dialog_width(menu), content_height(), "shove",
                      (KeyHint){.keys = "← ↑ ↓ → Enter",
                                .meaning = context_text(menu->context, TEXT_MENU_CHOOSE)});
    draw_entries(menu, canvas);
    Area footer = area_cut_bottom(&content, FOOTER_HEIGHT - 10);
    canvas_fill(canvas, area_cut_top(&footer, 1), COLOUR_BORDER);
    area_cut_top(&footer, 12);
    footer = area_inset(footer, 12, 0);
    if (menu->chosen.column == MENU_OWN) {
        own_levels_draw_note(&menu->own, menu->context, canvas, menu->chosen.row, footer);
    } else {
        label_in(canvas, footer, note_on(menu, menu->chosen),
                 (TextStyle){.size = 14, .colour = COLOUR_MUTED});
    }
}
