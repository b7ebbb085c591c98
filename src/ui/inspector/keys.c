#include "ui/inspector/keys.h"

#include "base/array.h"
#include "ui/inspector/copy.h"

/* These may be held down. */
static bool press_stepping_key(Inspector *inspector, Keycode key) {
    const bool plays = inspector->screen.runs_game;
    const bool arrow =
        (key == KEYCODE_LEFT || key == KEYCODE_RIGHT) && (!plays || inspector->session->paused);
    if (arrow || key == '[' || key == ']') {
        const bool back = key == KEYCODE_LEFT || key == '[';
        inspector_press(inspector, back ? BUTTON_BACK : BUTTON_FORWARD);
        /* The game must know of a held arrow too, for when it is next given a tick. */
        return !arrow;
    }
    if (key == ',' && plays) {
        inspector->session->paused = true;
        game_tick(inspector->session->game, (Input){.rewind = true});
        return true;
    }
    return false;
}

bool inspector_key(Inspector *inspector, const Event *press) {
    if (press->ctrl) {
        if (press->key == 'c') {
            inspector_copy_pair(inspector);
        }
        return press->key == 'c';
    }
    if (press_stepping_key(inspector, press->key)) {
        return true;
    }
    switch (press->repeat ? KEYCODE_OTHER : press->key) {
    case KEYCODE_HOME:
    case KEYCODE_END:
        inspector_go_to(inspector, press->key == KEYCODE_HOME ? 0 : STEP_ANSWER);
        return true;
    case KEYCODE_ENTER:
        inspector_press(inspector, BUTTON_PLAY);
        return true;
    case 's':
        inspector_press(inspector, BUTTON_SWAP);
        return true;
    case 'f':
        inspector_press(inspector, BUTTON_FIT);
        return true;
    case 'c':
        if (inspector->screen.runs_game) {
            inspector_cycle_contacts(inspector, press->shift);
        }
        return true;
    default:
        return false;
    }
}

/* The states in which a key is listed. */
enum { ON_PAIR = 1, LIVE = 2, PAUSED = 4, IN_GAME = LIVE | PAUSED, ALWAYS = ON_PAIR | IN_GAME };

typedef struct KeyRow {
    const char *keys; /* NULL for a use of the mouse, which `gesture` names */
    TextId meaning;
    unsigned in_help, in_bar;
    TextId gesture;
} KeyRow;

static const KeyRow KEY_ROWS[] = {
    {"← ↑ ↓ →", TEXT_DO_MOVE, .in_help = LIVE, .in_bar = LIVE},
    {"[ ]", TEXT_INSPECT_DO_STEP, .in_help = LIVE, .in_bar = LIVE},
    {"← → [ ]", TEXT_INSPECT_DO_STEP, .in_help = ON_PAIR | PAUSED, .in_bar = ON_PAIR | PAUSED},
    {"Enter", TEXT_INSPECT_DO_PLAY, .in_help = ALWAYS, .in_bar = ALWAYS},
    {"Home End", TEXT_INSPECT_DO_ENDS, .in_help = ALWAYS},
    {"P", TEXT_DO_PAUSE, .in_help = LIVE, .in_bar = LIVE},
    {"P", TEXT_DO_RESUME, .in_help = PAUSED, .in_bar = PAUSED},
    {"Z", TEXT_DO_REWIND, .in_help = IN_GAME, .in_bar = IN_GAME},
    {", .", TEXT_INSPECT_DO_TICK, .in_help = IN_GAME},
    {"C", TEXT_INSPECT_DO_CYCLE, .in_help = IN_GAME, .in_bar = IN_GAME},
    {"S", TEXT_INSPECT_DO_SWAP, .in_help = ALWAYS, .in_bar = ALWAYS},
    {"Esc", TEXT_DO_CLOSE, .in_help = ALWAYS, .in_bar = ALWAYS},
    {.gesture = TEXT_INSPECT_CLICK, .meaning = TEXT_INSPECT_DO_PICK, .in_help = IN_GAME},
    {.gesture = TEXT_INSPECT_CLICK, .meaning = TEXT_INSPECT_DO_LESSON, .in_help = ALWAYS},
    {.gesture = TEXT_INSPECT_DRAGGING, .meaning = TEXT_INSPECT_DO_DRAG, .in_help = ALWAYS},
    {.gesture = TEXT_INSPECT_SHIFT_DRAGGING, .meaning = TEXT_INSPECT_DO_TURN, .in_help = ALWAYS},
    {.gesture = TEXT_INSPECT_WHEEL,
     .meaning = TEXT_INSPECT_DO_ZOOM,
     .in_help = ALWAYS,
     .in_bar = ALWAYS},
    {"F", TEXT_INSPECT_DO_FIT, .in_help = ALWAYS},
    {"Ctrl+C", TEXT_INSPECT_DO_COPY, .in_help = ALWAYS, .in_bar = ALWAYS},
    {"Ctrl+V", TEXT_INSPECT_DO_PASTE, .in_help = ALWAYS},
    {"L", TEXT_DO_OTHER_LANGUAGE, .in_help = ALWAYS},
    {"F1", TEXT_INSPECT_DO_HELP, .in_bar = ALWAYS},
};

static KeyHints list_keys(const Inspector *inspector, bool for_bar) {
    const Context *context = inspector->context;
    const unsigned state = !inspector->screen.runs_game ? ON_PAIR
                           : inspector->session->paused ? PAUSED
                                                        : LIVE;
    KeyHints hints = {0};
    for (size_t i = 0; i < COUNT_OF(KEY_ROWS); i++) {
        const KeyRow *row = &KEY_ROWS[i];
        if (state & (for_bar ? row->in_bar : row->in_help)) {
            const char *keys = row->keys ? row->keys : context_text(context, row->gesture);
            key_hints_add(&hints,
                          (KeyHint){.keys = keys, .meaning = context_text(context, row->meaning)});
        }
    }
    return hints;
}

KeyHints inspector_keys_for_help(const Inspector *inspector) { return list_keys(inspector, false); }

KeyHints inspector_keys_for_bar(const Inspector *inspector) { return list_keys(inspector, true); }
