#include "ui/controls.h"

#include "scene/pair_read.h"
#include "ui/app_state.h"
#include "ui/inspector/inspector.h"
#include "ui/play/classics.h"
#include "ui/play/victory.h"

#include <SDL_clipboard.h>
#include <string.h>

static const SDL_Keycode KEYCODES[KEY_COUNT] = {
    [KEY_LEFT] = SDLK_LEFT,   [KEY_RIGHT] = SDLK_RIGHT, [KEY_UP] = SDLK_UP,
    [KEY_DOWN] = SDLK_DOWN,   [KEY_Q] = SDLK_q,         [KEY_E] = SDLK_e,
    [KEY_Z] = SDLK_z,         [KEY_1] = SDLK_1,         [KEY_2] = SDLK_2,
    [KEY_3] = SDLK_3,         [KEY_4] = SDLK_4,         [KEY_5] = SDLK_5,
    [KEY_6] = SDLK_6,         [KEY_7] = SDLK_7,         [KEY_8] = SDLK_8,
    [KEY_9] = SDLK_9,         [KEY_M] = SDLK_m,         [KEY_TAB] = SDLK_TAB,
    [KEY_SPACE] = SDLK_SPACE, [KEY_N] = SDLK_n,         [KEY_B] = SDLK_b,
    [KEY_R] = SDLK_r,         [KEY_P] = SDLK_p,         [KEY_PERIOD] = SDLK_PERIOD,
    [KEY_I] = SDLK_i,         [KEY_L] = SDLK_l,         [KEY_F1] = SDLK_F1,
    [KEY_F2] = SDLK_F2,       [KEY_F12] = SDLK_F12,     [KEY_ESC] = SDLK_ESCAPE,
};

/* KEY_COUNT for a key that the game has no use for. */
static Key key_of(SDL_Keycode keycode) {
    Key key = 0;
    while (key < KEY_COUNT && KEYCODES[key] != keycode) {
        key++;
    }
    return key;
}

static void press_game_key(App *app, Key key) {
    if (game_scene(app->game)->banned & KEY_BIT(key)) {
        char name[16];
        SDL_strlcpy(name, key_name(key), sizeof name);
        name[0] = (char)SDL_toupper(name[0]);
        const Text line = TEXT_FORMAT(app->language, TEXT_KEY_BANNED, name);
        app_say(app, TONE_PLAIN, line.chars);
    } else if (KEY_BIT(key) & KEYS_HELD) {
        app->held |= KEY_BIT(key);
        app->tapped |= app->paused && key != KEY_Z ? 0 : KEY_BIT(key);
    } else if (key == KEY_P) {
        app->paused = !app->paused;
    } else if (key == KEY_PERIOD) {
        app->paused = true;
        app->lead = 0;
        app_tick(app);
    } else {
        game_press(app->game, key);
    }
}

/* The old screen closes first, since the editor hands over the game that the next one shows. */
static void toggle_screen(App *app, ScreenKind kind) {
    const bool was_open = app->screen_kind == kind;
    if (app_close_screen(app) && !was_open) {
        app_show(app, kind,
                 kind == SCREEN_EDITOR ? editor_open(app, &app->document) : inspector_open(app));
    }
}

static void paste_pair(App *app) {
    char *text = SDL_GetClipboardText();
    Problem problem = {.warnings = stderr};
    ShapePair pair;
    if (!*text) {
        app_say(app, TONE_PLAIN, app_text(app, TEXT_CLIPBOARD_EMPTY));
    } else if (!pair_parse(&pair, text, strlen(text), &problem)) {
        app_say_problem(app, TEXT_CANNOT_PASTE, &problem);
    } else if (app_show(app, SCREEN_INSPECTOR, inspector_open_pair(app, &pair)) &&
               problem.warning_count > 0) {
        app_say(app, TONE_BAD, problem.first_warning.chars);
    }
    SDL_free(text);
}

static void go_back(App *app) {
    if (app->overlay != OVERLAY_NONE) {
        app->overlay = OVERLAY_NONE;
    } else if (app->screen) {
        app_close_screen(app);
    } else {
        menu_open(app);
    }
}

void controls_press(App *app, Key key) {
    switch (key) {
    case KEY_L:
        app->language = (Language)((app->language + 1) % LANGUAGE_COUNT);
        app->message.seconds_left = 0;
        break;
    case KEY_F1:
        app->overlay = app->overlay == OVERLAY_HELP ? OVERLAY_NONE : OVERLAY_HELP;
        break;
    case KEY_F12:
        app->wants_screenshot = true;
        break;
    case KEY_ESC:
        go_back(app);
        break;
    case KEY_I:
        toggle_screen(app, SCREEN_INSPECTOR);
        break;
    case KEY_F2:
        toggle_screen(app, SCREEN_EDITOR);
        break;
    case KEY_COUNT:
        break;
    default:
        /* A key just read about in the help should work at once. */
        if (app->overlay == OVERLAY_HELP) {
            app->overlay = OVERLAY_NONE;
        }
        if (app->overlay == OVERLAY_NONE && (!app->screen || app->screen->plays)) {
            press_game_key(app, key);
        }
    }
}

/* A click closes the help, and so does one of the screen's own keys, which also works. */
static bool help_event(App *app, const Event *event) {
    Screen *screen = app->screen;
    const bool used = event->kind == EVENT_KEY_DOWN && event->key != SDLK_ESCAPE && screen &&
                      screen->event && screen->event(screen, app, event);
    if (used || event->kind == EVENT_MOUSE_DOWN) {
        app->overlay = OVERLAY_NONE;
    }
    return used;
}

/* Offers the event to whatever is on top. True if that used it. */
static bool offer(App *app, const Event *event) {
    if (app->overlay == OVERLAY_MENU) {
        return menu_event(app, event);
    }
    if (app->overlay == OVERLAY_HELP) {
        return help_event(app, event);
    }
    if (app->screen) {
        return app->screen->event && app->screen->event(app->screen, app, event);
    }
    return victory_event(app, event) || classics_event(app, event);
}

void app_event(App *app, const Event *event) {
    const Key key = key_of(event->key);
    if (event->kind == EVENT_KEY_UP) {
        app->held &= ~KEY_BIT(key);
    } else if (event->kind != EVENT_KEY_DOWN) {
        app->mouse = event->at;
    }
    if (offer(app, event) || event->kind != EVENT_KEY_DOWN ||
        (event->repeat && key != KEY_PERIOD)) {
        return;
    }
    if (!event->ctrl) {
        controls_press(app, key);
    } else if (event->key == SDLK_v) {
        paste_pair(app);
    } else if (event->key == SDLK_q) {
        app_quit(app);
    }
}

static void send_keys(App *app, KeySet keys, EventKind kind) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (keys & KEY_BIT(key)) {
            app_event(app, &(Event){.kind = kind, .key = KEYCODES[key], .at = app->mouse});
        }
    }
}

void controls_replay(App *app, const Script *script) {
    for (size_t i = 0; i < script->count; i++) {
        const ScriptStep step = script->steps[i];
        send_keys(app, step.keys, EVENT_KEY_DOWN);
        for (int tick = 0; tick < step.ticks; tick++) {
            app_update(app, 1.0 / TICKS_PER_SECOND);
        }
        send_keys(app, step.keys, EVENT_KEY_UP);
        app->tapped = 0;
        app_update(app, 0);
    }
}
