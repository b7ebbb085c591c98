#include "ui/editor/keys.h"

#include "base/array.h"
#include "ui/editor/commands.h"
#include "ui/editor/entry.h"
#include "ui/editor/mouse.h"

typedef struct Binding {
    const char *caps; /* NULL if the row is not listed, or the row above lists it */
    TextId meaning;
    Keycode key; /* none if the row only lists a key that is answered elsewhere */
    bool ctrl;
    bool repeats;
    Command command;
} Binding;

/* caps_of replaces this with the range of digits that pick a tool. */
static const char TOOL_DIGITS[] = "";

/* In the order of the help and the key bar. */
static const Binding BINDINGS[] = {
    {.caps = "F2", .meaning = TEXT_EDIT_PLAY},
    {"Ctrl+S", TEXT_EDIT_SAVE, 's', .ctrl = true, .command.kind = COMMAND_SAVE},
    {"Ctrl+Z", TEXT_EDIT_UNDO, 'z', .ctrl = true, .repeats = true, .command.kind = COMMAND_UNDO},
    {"← ↑ ↓ →", TEXT_DO_MOVE, KEYCODE_LEFT, .repeats = true,
     .command = {COMMAND_DECREASE, PROPERTY_X}},
    {.key = KEYCODE_RIGHT, .repeats = true, .command = {COMMAND_INCREASE, PROPERTY_X}},
    {.key = KEYCODE_UP, .repeats = true, .command = {COMMAND_DECREASE, PROPERTY_Y}},
    {.key = KEYCODE_DOWN, .repeats = true, .command = {COMMAND_INCREASE, PROPERTY_Y}},
    {"Q E", TEXT_DO_TURN, 'q', .repeats = true, .command = {COMMAND_DECREASE, PROPERTY_ANGLE}},
    {.key = 'e', .repeats = true, .command = {COMMAND_INCREASE, PROPERTY_ANGLE}},
    {"M", TEXT_EDIT_NEXT_MODE, 'm', .command.kind = COMMAND_NEXT_MODE},
    {"Del", TEXT_EDIT_DELETE, KEYCODE_DELETE, .command.kind = COMMAND_DELETE},
    {.key = KEYCODE_BACKSPACE, .command.kind = COMMAND_DELETE},
    {"Ctrl+D", TEXT_EDIT_DUPLICATE, 'd', .ctrl = true, .repeats = true,
     .command.kind = COMMAND_DUPLICATE},
    {"Ctrl+C", TEXT_EDIT_COPY, 'c', .ctrl = true, .command.kind = COMMAND_COPY},
    {"Ctrl+X", TEXT_EDIT_CUT, 'x', .ctrl = true, .command.kind = COMMAND_CUT},
    {"Ctrl+V", TEXT_EDIT_PASTE, 'v', .ctrl = true, .command = {COMMAND_PASTE, 1}},
    {"Ctrl+A", TEXT_EDIT_SELECT_ALL, 'a', .ctrl = true, .command.kind = COMMAND_SELECT_ALL},
    {"G", TEXT_EDIT_SNAP, 'g', .command.kind = COMMAND_SNAP},
    {"F", TEXT_EDIT_FIT, 'f', .command.kind = COMMAND_FIT},
    {"Ctrl+Y", TEXT_EDIT_REDO, 'y', .ctrl = true, .repeats = true, .command.kind = COMMAND_REDO},
    {.caps = TOOL_DIGITS, .meaning = TEXT_EDIT_TOOLS},
    {.caps = "Esc", .meaning = TEXT_EDIT_BACK_OUT},
    {.caps = "F1", .meaning = TEXT_DO_HELP},
};

static int digit_count(void) { return tool_count() < 9 ? tool_count() : 9; }

static Command command_of(const Event *press) {
    if (press->key >= '1' && press->key < '1' + digit_count()) {
        return (Command){COMMAND_TOOL, press->key - '1'};
    }
    if (press->ctrl && press->shift && press->key == 's') {
        return (Command){.kind = COMMAND_SAVE_AS};
    }
    const Keycode key = press->ctrl && press->shift && press->key == 'z' ? 'y' : press->key;
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        const Binding *binding = &BINDINGS[i];
        if (binding->key == key && binding->ctrl == press->ctrl &&
            (binding->repeats || !press->repeat)) {
            return binding->command;
        }
    }
    return (Command){0};
}

/* Esc backs out one level at a time. False once there is only the editor left to close. */
static bool back_out(Editor *editor) {
    if (editor->drag.kind != DRAG_NONE) {
        editor_end_drag(editor, false);
    } else if (editor->tool != TOOL_SELECT) {
        editor->tool = TOOL_SELECT;
    } else if (editor->selection.count > 0) {
        editor->selection.count = 0;
    } else {
        return false;
    }
    return true;
}

/* The keys that type nothing and mean nothing to a field. */
static bool ends_typing(const Event *press) {
    return press->ctrl ? press->key == 's' || press->key == 'q'
                       : press->key >= KEYCODE_F1 && press->key < KEYCODE_F12;
}

Request editor_key(Editor *editor, const Event *press) {
    if (editor->entry.kind != ENTRY_NONE && press->key != KEYCODE_F12) {
        if (!ends_typing(press)) {
            entry_key(editor, press);
            return request_handled_if(true);
        }
        if (!entry_finish(editor)) {
            return request_handled_if(true);
        }
        editor->entry.kind = ENTRY_NONE;
    }
    if (press->key == KEYCODE_ESC) {
        return request_handled_if(back_out(editor));
    }
    const Command command = command_of(press);
    /* A command ends a drag. So does the help, which would swallow the button's release. */
    if (press->key == KEYCODE_F1 ||
        (command.kind != COMMAND_NONE && command.kind != COMMAND_SNAP)) {
        editor_end_drag(editor, true);
    }
    return editor_run(editor, command);
}

static const char *caps_of(const Binding *binding) {
    static const char *const ranges[] = {"1",   "1–2", "1–3", "1–4", "1–5",
                                         "1–6", "1–7", "1–8", "1–9"};
    return binding->caps == TOOL_DIGITS ? ranges[digit_count() - 1] : binding->caps;
}

KeyHints editor_key_hints(Language language) {
    KeyHints hints = {0};
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].caps) {
            key_hints_add(&hints, (KeyHint){.keys = caps_of(&BINDINGS[i]),
                                            .meaning = text_get(language, BINDINGS[i].meaning)});
        }
    }
    return hints;
}
