/* The editor as a screen: opening, keys, and keeping work safe on the way out. */
#include "base/array.h"
#include "ui/editor/layout.h"

#include <stdlib.h>
#include <string.h>

enum { BACKUP_SECONDS = 30 };

typedef struct Binding {
    SDL_Keycode key;
    bool ctrl;
    bool repeats;
    Command command;
} Binding;

static const Binding BINDINGS[] = {
    {SDLK_LEFT, false, true, {VERB_LESS, PROPERTY_X}},
    {SDLK_RIGHT, false, true, {VERB_MORE, PROPERTY_X}},
    {SDLK_UP, false, true, {VERB_LESS, PROPERTY_Y}},
    {SDLK_DOWN, false, true, {VERB_MORE, PROPERTY_Y}},
    {SDLK_q, false, true, {VERB_LESS, PROPERTY_ANGLE}},
    {SDLK_e, false, true, {VERB_MORE, PROPERTY_ANGLE}},
    {SDLK_m, false, false, {VERB_NEXT_MODE, 0}},
    {SDLK_g, false, false, {VERB_SNAP, 0}},
    {SDLK_f, false, false, {VERB_FIT, 0}},
    {SDLK_DELETE, false, false, {VERB_DELETE, 0}},
    {SDLK_BACKSPACE, false, false, {VERB_DELETE, 0}},
    {SDLK_d, true, true, {VERB_DUPLICATE, 0}},
    {SDLK_z, true, true, {VERB_UNDO, 0}},
    {SDLK_y, true, true, {VERB_REDO, 0}},
    {SDLK_s, true, false, {VERB_SAVE, 0}},
};

static Command command_of(const Event *event) {
    if (event->key >= SDLK_1 && event->key < SDLK_1 + TOOL_COUNT) {
        return (Command){VERB_TOOL, event->key - SDLK_1};
    }
    const SDL_Keycode key =
        event->ctrl && event->shift && event->key == SDLK_z ? SDLK_y : event->key;
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        const Binding *binding = &BINDINGS[i];
        if (binding->key == key && binding->ctrl == event->ctrl &&
            (binding->repeats || !event->repeat)) {
            return binding->command;
        }
    }
    return (Command){0};
}

static void finish_entry(Editor *editor) {
    Entry *entry = &editor->entry;
    if (entry->active && entry->digits[0]) {
        char *end = NULL;
        const double value = strtod(entry->digits, &end);
        const Piece piece = editor_selection(editor);
        if (*end) {
            app_say(editor->app, TONE_BAD, app_text(editor->app, TEXT_EDIT_NOT_A_NUMBER));
        } else {
            editor_change(editor, property_set(&piece, entry->property, value));
        }
    }
    entry->active = false;
}

/* 0 if the key is no part of a number. */
static char number_character(SDL_Keycode key) {
    if (key >= SDLK_KP_1 && key <= SDLK_KP_PERIOD) {
        return "1234567890."[key - SDLK_KP_1];
    }
    if (key == SDLK_MINUS || key == SDLK_KP_MINUS) {
        return '-';
    }
    if (key == SDLK_PERIOD || key == SDLK_COMMA) {
        return '.';
    }
    return (char)(key >= SDLK_0 && key <= SDLK_9 ? key : 0);
}

/* True if the key went to the number being typed. Any other key ends the typing. */
static bool type_key(Editor *editor, SDL_Keycode key) {
    char *digits = editor->entry.digits;
    const size_t length = strlen(digits);
    const char character = number_character(key);
    if (character) {
        if (length + 1 < sizeof editor->entry.digits) {
            digits[length] = character;
        }
    } else if (key == SDLK_BACKSPACE || key == SDLK_DELETE) {
        digits[length > 0 ? length - 1 : 0] = '\0';
    } else if (key == SDLK_ESCAPE) {
        editor->entry.active = false;
    } else if (key != SDLK_LSHIFT && key != SDLK_RSHIFT) {
        finish_entry(editor);
        return false;
    }
    return true;
}

/* Esc backs out one level at a time. False once there is only the editor left to close. */
static bool back_out(Editor *editor) {
    if (editor->drag.kind != DRAG_NONE) {
        pointer_end_drag(editor, false);
    } else if (editor->tool != TOOL_SELECT) {
        editor->tool = TOOL_SELECT;
    } else if (editor->selected.role != ROLE_NONE) {
        editor->selected = (Item){0};
    } else {
        return false;
    }
    return true;
}

static bool press_key(Editor *editor, const Event *event) {
    if (editor->entry.active && type_key(editor, event->key)) {
        return true;
    }
    if (event->key == SDLK_ESCAPE) {
        return back_out(editor);
    }
    const Command command = command_of(event);
    /* The help would hide the button's release from a drag. */
    if (event->key == SDLK_F1 || (command.verb != VERB_NONE && command.verb != VERB_SNAP)) {
        pointer_end_drag(editor, true);
    }
    editor_run(editor, command);
    return command.verb != VERB_NONE;
}

static bool click_control(Editor *editor, const Event *event) {
    Layout layout;
    layout_make(&layout, editor, app_bounds(editor->app));
    const Control *control = layout_control_at(&layout, event->at);
    if (!control || event->button != MOUSE_LEFT || editor->drag.kind != DRAG_NONE) {
        return false;
    }
    editor_run(editor, control->command);
    return true;
}

static bool take_event(Screen *screen, App *app, const Event *event) {
    (void)app;
    Editor *editor = (Editor *)screen;
    if (event->kind == EVENT_KEY_DOWN || event->kind == EVENT_KEY_UP) {
        return event->kind == EVENT_KEY_DOWN && press_key(editor, event);
    }
    if (event->kind == EVENT_MOUSE_DOWN) {
        finish_entry(editor);
        if (click_control(editor, event)) {
            return true;
        }
    }
    pointer_event(editor, event);
    return true;
}

/* A crash or a power cut then costs half a minute at most. */
static void update(Screen *screen, App *app, double seconds) {
    (void)app;
    Editor *editor = (Editor *)screen;
    editor->seconds_since_backup += seconds;
    if (editor->seconds_since_backup > BACKUP_SECONDS && editor->drag.kind == DRAG_NONE) {
        editor->seconds_since_backup = 0;
        document_back_up(editor->document, &(Problem){0});
    }
}

static int list_keys(Screen *screen, App *app, KeyHint rows[MOST_HELP_ROWS]) {
    (void)screen;
    const KeyHint keys[] = {
        {"F2", app_text(app, TEXT_EDIT_PLAY)},      {"Ctrl+S", app_text(app, TEXT_EDIT_SAVE)},
        {"Ctrl+Z", app_text(app, TEXT_EDIT_UNDO)},  {"← ↑ ↓ →", app_text(app, TEXT_DO_MOVE)},
        {"Q E", app_text(app, TEXT_DO_TURN)},       {"M", app_text(app, TEXT_EDIT_NEXT_MODE)},
        {"Del", app_text(app, TEXT_EDIT_DELETE)},   {"Ctrl+D", app_text(app, TEXT_EDIT_DUPLICATE)},
        {"G", app_text(app, TEXT_EDIT_SNAP)},       {"F", app_text(app, TEXT_EDIT_FIT)},
        {"Ctrl+Y", app_text(app, TEXT_EDIT_REDO)},  {"1–7", app_text(app, TEXT_EDIT_TOOLS)},
        {"Esc", app_text(app, TEXT_EDIT_BACK_OUT)}, {"F1", app_text(app, TEXT_DO_HELP)},
    };
    memcpy(rows, keys, sizeof keys);
    return COUNT_OF(keys);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Editor *editor = (Editor *)screen;
    Layout layout;
    layout_make(&layout, editor, canvas_bounds(canvas));
    editor->camera.viewport = layout.stage;
    stage_draw(editor, canvas);
    const bool dragging = editor->drag.kind != DRAG_NONE;
    layout_draw(&layout, canvas, dragging ? NULL : layout_control_at(&layout, app_mouse(app)));
    KeyHint keys[MOST_HELP_ROWS];
    widget_key_bar(canvas, layout.key_bar, keys, list_keys(screen, app, keys));
}

static Area stage_area(const Screen *screen, const App *app) {
    (void)app;
    return ((const Editor *)screen)->camera.viewport;
}

/* Refuses once if no copy can be written, so that the user can make room and try again. */
static bool keep_work(Editor *editor) {
    Document *document = editor->document;
    const Language language = app_language(editor->app);
    Problem problem = {0};
    if (document_back_up(document, &problem)) {
        if (!document_is_saved(document)) {
            const Text message = TEXT_FORMAT(language, TEXT_EDIT_KEPT, document->backup.chars);
            app_say(editor->app, TONE_PLAIN, message.chars);
        }
        return true;
    }
    const Text cause = problem_text(&problem);
    const Text message = TEXT_FORMAT(language, TEXT_EDIT_NOT_KEPT, cause.chars);
    const bool insists = editor->warned_of_loss;
    editor->warned_of_loss = true;
    app_say(editor->app, TONE_BAD, message.chars);
    return insists;
}

static bool leave(Screen *screen, App *app) {
    Editor *editor = (Editor *)screen;
    const Document *document = editor->document;
    finish_entry(editor);
    pointer_end_drag(editor, true);
    const size_t revision = draft_revision(document->draft);
    const char *file = document->file.chars[0] ? document->file.chars : NULL;
    if (revision != editor->played_revision &&
        app_play_edited(app, draft_scene(document->draft), file)) {
        editor->played_revision = revision;
    }
    return keep_work(editor);
}

static void destroy(Screen *screen) {
    piece_free(&((Editor *)screen)->drag.start);
    free(screen);
}

Screen *editor_open(App *app, Document **document) {
    if (!*document) {
        *document = document_create(game_scene(app_game(app)), app_scene_path(app),
                                    app_scene_id(app), app_folder(app));
    }
    Editor *editor = *document ? calloc(1, sizeof *editor) : NULL;
    if (!editor) {
        app_say(app, TONE_BAD, app_text(app, TEXT_EDIT_OUT_OF_MEMORY));
        return NULL;
    }
    editor->screen = (Screen){.event = take_event,
                              .update = update,
                              .draw = draw,
                              .stage = stage_area,
                              .help = list_keys,
                              .about = TEXT_EDIT_ABOUT,
                              .leave = leave,
                              .destroy = destroy};
    editor->app = app;
    editor->document = *document;
    editor->new_mode = SHV_MODE_PUSHABLE;
    editor->played_revision = draft_revision(editor->document->draft);
    editor_list_recent(editor);
    Layout layout;
    layout_make(&layout, editor, app_bounds(app));
    editor->camera = app_camera(app, layout.stage);
    return &editor->screen;
}
