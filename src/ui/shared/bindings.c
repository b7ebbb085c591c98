#include "ui/shared/bindings.h"

#include "base/array.h"

#define ARROWS (KEY_BIT(KEY_LEFT) | KEY_BIT(KEY_RIGHT) | KEY_BIT(KEY_UP) | KEY_BIT(KEY_DOWN))
#define DIGITS (KEY_BIT(KEY_9 + 1) - KEY_BIT(KEY_1))

typedef enum View { VIEW_ANY, VIEW_FROM_ABOVE, VIEW_FROM_THE_SIDE } View;

typedef struct Binding {
    const char *caps; /* as drawn; spaces separate the key caps */
    /* A row describes either some of the game's keys, which reach it by their names... */
    KeySet game_keys;
    /* ...or one key that the app answers. */
    Keycode keycode;
    bool ctrl;
    View view; /* in which the row is listed */
    Request request;

    struct {
        bool listed;
        TextId meaning;
    } help;
    struct {
        int place; /* from 1 at the left; 0 if it is not in the bar */
        TextId meaning;
        const char *caps; /* if they differ from the help's */
    } bar;
} Binding;

#define HELP(text) .help = {.listed = true, .meaning = (text)}
#define BAR(number, text) .bar.place = (number), .bar.meaning = (text)

/* In the order of the help. */
static const Binding BINDINGS[] = {
    {"← ↑ ↓ →", ARROWS, .view = VIEW_FROM_ABOVE, HELP(TEXT_HELP_MOVE), BAR(1, TEXT_DO_MOVE)},
    {"← →", KEY_BIT(KEY_LEFT) | KEY_BIT(KEY_RIGHT), .view = VIEW_FROM_THE_SIDE,
     HELP(TEXT_HELP_WALK), BAR(1, TEXT_DO_WALK)},
    {"↑ ↓", KEY_BIT(KEY_UP), .view = VIEW_FROM_THE_SIDE, HELP(TEXT_HELP_JUMP_DROP),
     BAR(2, TEXT_DO_JUMP), .bar.caps = "↑"},
    {"↓", KEY_BIT(KEY_DOWN), .view = VIEW_FROM_THE_SIDE, BAR(3, TEXT_DO_DROP)},
    {"Q E", KEY_BIT(KEY_Q) | KEY_BIT(KEY_E), HELP(TEXT_HELP_TURN), BAR(6, TEXT_DO_TURN)},
    {"Tab", KEY_BIT(KEY_TAB), HELP(TEXT_HELP_SHAPE), BAR(7, TEXT_DO_SHAPE)},
    {"Space", KEY_BIT(KEY_SPACE), HELP(TEXT_HELP_SWORD), BAR(8, TEXT_DO_SWORD)},
    {"1–9", DIGITS, HELP(TEXT_HELP_FLIP), BAR(4, TEXT_DO_FLIP)},
    {"M", KEY_BIT(KEY_M), HELP(TEXT_HELP_ALL_MODES), BAR(5, TEXT_DO_ALL_MODES)},
    {"N", KEY_BIT(KEY_N), HELP(TEXT_HELP_NAIVE)},
    {"B", KEY_BIT(KEY_B), HELP(TEXT_HELP_BROAD_PHASE)},
    {"P .", KEY_BIT(KEY_P) | KEY_BIT(KEY_PERIOD), HELP(TEXT_HELP_PAUSE), BAR(13, TEXT_DO_PAUSE),
     .bar.caps = "P"},
    {"Z", KEY_BIT(KEY_Z), HELP(TEXT_HELP_REWIND), BAR(11, TEXT_DO_REWIND)},
    {"R", KEY_BIT(KEY_R), HELP(TEXT_DO_RESTART), BAR(12, TEXT_DO_RESTART)},

    {"H", .keycode = 'h', .request.kind = REQUEST_TOGGLE_HINT, HELP(TEXT_HELP_HINT)},
    {"I", .keycode = 'i', .request = {REQUEST_TOGGLE_SCREEN, .screen = SCREEN_INSPECTOR},
     HELP(TEXT_HELP_INSPECTOR), BAR(9, TEXT_DO_INSPECTOR)},
    {"Ctrl+V", .keycode = 'v', .ctrl = true, .request.kind = REQUEST_PASTE_PAIR,
     HELP(TEXT_HELP_PASTE)},
    {"F2", .keycode = KEYCODE_F2, .request = {REQUEST_TOGGLE_SCREEN, .screen = SCREEN_EDITOR},
     HELP(TEXT_HELP_EDITOR)},
    {"F3", .keycode = KEYCODE_F3, .request = {REQUEST_TOGGLE_SCREEN, .screen = SCREEN_LESSONS},
     HELP(TEXT_HELP_COURSE)},
    {"L", .keycode = 'l', .request.kind = REQUEST_NEXT_LANGUAGE, HELP(TEXT_HELP_LANGUAGE)},
    {"F12", .keycode = KEYCODE_F12, .request.kind = REQUEST_SCREENSHOT, HELP(TEXT_HELP_SCREENSHOT)},
    {"Esc", .keycode = KEYCODE_ESC, .request.kind = REQUEST_BACK, HELP(TEXT_HELP_MENU),
     BAR(10, TEXT_DO_MENU)},
    {"K", .keycode = 'k', .request.kind = REQUEST_COPY_LINK, HELP(TEXT_DO_COPY_LINK)},
    {"O", .keycode = 'o', .request.kind = REQUEST_PICK_FILE, HELP(TEXT_DO_OPEN_FILE)},
    {"Ctrl+Q", .keycode = 'q', .ctrl = true, .request.kind = REQUEST_QUIT, HELP(TEXT_HELP_QUIT)},
    {"F1", .keycode = KEYCODE_F1, .request.kind = REQUEST_TOGGLE_HELP, BAR(14, TEXT_DO_HELP)},
};

enum { BINDING_COUNT = COUNT_OF(BINDINGS) };

_Static_assert((int)BINDING_COUNT <= MOST_KEY_HINTS, "the help must have room for every binding");

Key bindings_game_key(Keycode keycode) {
    Key key = 0;
    while (key < KEY_COUNT && keycode_named(key_name(key)) != keycode) {
        key++;
    }
    return key;
}

Request bindings_request(const Event *press) {
    const Key key = bindings_game_key(press->key);
    /* Only the key that plays a single tick repeats while it is held. */
    if (press->repeat && key != KEY_PERIOD) {
        return request_handled_if(false);
    }
    for (int i = 0; i < BINDING_COUNT; i++) {
        if (BINDINGS[i].keycode == press->key && BINDINGS[i].ctrl == press->ctrl) {
            return BINDINGS[i].request;
        }
    }
    return key == KEY_COUNT || press->ctrl ? request_handled_if(false)
                                           : (Request){REQUEST_GAME_KEY, .key = key};
}

static bool is_banned(const Binding *binding, KeySet banned) {
    return binding->game_keys != 0 && (binding->game_keys & ~banned) == 0;
}

static bool is_for(const Binding *binding, const Scene *scene) {
    const View view = side_view_is_on(&scene->side) ? VIEW_FROM_THE_SIDE : VIEW_FROM_ABOVE;
    return binding->view == VIEW_ANY || binding->view == view;
}

KeyHints bindings_for_help(const Context *context, const Scene *scene) {
    KeyHints hints = {0};
    for (const Binding *row = BINDINGS; row < BINDINGS + BINDING_COUNT; row++) {
        if (row->help.listed && is_for(row, scene) &&
            request_is_possible(row->request, context->browser)) {
            key_hints_add(&hints, (KeyHint){row->caps, context_text(context, row->help.meaning),
                                            is_banned(row, scene->banned)});
        }
    }
    return hints;
}

KeyHints bindings_for_bar(Language language, const Scene *scene) {
    KeyHints hints = {0};
    for (int place = 1; place <= BINDING_COUNT; place++) {
        for (const Binding *row = BINDINGS; row < BINDINGS + BINDING_COUNT; row++) {
            if (row->bar.place == place && is_for(row, scene) && !is_banned(row, scene->banned)) {
                key_hints_add(&hints, (KeyHint){.keys = row->bar.caps ? row->bar.caps : row->caps,
                                                .meaning = text_get(language, row->bar.meaning)});
            }
        }
    }
    return hints;
}
