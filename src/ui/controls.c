#include "ui/controls.h"

#include "base/os/os.h"
#include "link/permalink.h"
#include "scene/pair_read.h"
#include "ui/navigation.h"
#include "ui/overlays/help.h"
#include "ui/overlays/offer.h"
#include "ui/platform/system.h"
#include "ui/shared/bindings.h"
#include "ui/sharing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void say_banned(Context *context, Key key) {
    char name[16];
    (void)snprintf(name, sizeof name, "%s", key_name(key));
    name[0] = (char)toupper((unsigned char)name[0]);
    const Text line = TEXT_FORMAT(context->language, TEXT_KEY_BANNED, name);
    context_say(context, TONE_PLAIN, line.chars);
}

static void press_game_key(App *app, Key key) {
    /* A key just read about in the help should work at once. */
    if (app->overlay == OVERLAY_HELP) {
        app->overlay = OVERLAY_NONE;
    }
    if (app->overlay == OVERLAY_NONE && app->screen->runs_game &&
        !session_press(&app->session, key)) {
        say_banned(&app->context, key);
    }
}

/* A problem with no cause means that a screen refused to close, and has said why itself. */
static void say_cannot_open(App *app, const Problem *problem) {
    if (problem_is_set(problem)) {
        context_say_problem(&app->context, TEXT_CANNOT_OPEN, problem);
    }
}

static void open_pair(App *app, const char *path, Problem *problem) {
    ShapePair pair;
    if (!pair_load(&pair, path, problem)) {
        context_say_problem(&app->context, TEXT_CANNOT_OPEN_PAIR, problem);
    } else if (navigate_to_pair(app, &pair) && problem->warning_count > 0) {
        context_say(&app->context, TONE_BAD,
                    problem_warnings(problem).in[app->context.language].chars);
    }
}

/* A file may hold a recording or a pair in place of a scene. */
static void open_scene(App *app, const char *source) {
    Problem problem = {.warnings = stderr};
    /* The name may belong to the screen that is about to close. */
    char *copy = strdup(source);
    const bool is_file = copy && !builtin_find(source);
    if (is_file && replay_file_is_meant(source)) {
        if (!navigate_to_replay(app, copy, &problem) && problem_is_set(&problem)) {
            context_say_problem(&app->context, TEXT_REPLAY_CANNOT_OPEN, &problem);
        }
    } else if (is_file && pair_file_is_meant(source)) {
        open_pair(app, copy, &problem);
    } else if (!(copy ? navigate_to_scene(app, copy, &problem) : problem_out_of_memory(&problem))) {
        say_cannot_open(app, &problem);
    }
    free(copy);
}

static void delete_scene(App *app, const char *path) {
    const Language language = app->context.language;
    const Text title = scene_file_title(path);
    if (!os_remove(path)) {
        const Text line = TEXT_FORMAT(language, TEXT_MENU_NOT_DELETED, title.chars,
                                      words_of_errno(errno).in[language].chars);
        context_say(&app->context, TONE_BAD, line.chars);
        return;
    }
    context_say(&app->context, TONE_PLAIN,
                TEXT_FORMAT(language, TEXT_MENU_DELETED, title.chars).chars);
    if (app->document) {
        document_note_deleted(app->document, path);
    }
    menu_refresh(&app->menu);
}

static void edit_new_scene(App *app) {
    Problem problem = {0};
    if (!navigate_to_new_scene(app, &problem)) {
        say_cannot_open(app, &problem);
    }
}

static void paste_pair(App *app) {
    char *text = system_clipboard_text();
    Problem problem = {.warnings = stderr};
    ShapePair pair;
    if (!text || !*text) {
        context_say_text(&app->context, TONE_PLAIN, TEXT_CLIPBOARD_EMPTY);
    } else if (permalink_find(text)) {
        sharing_open_link(app, permalink_find(text));
    } else if (!pair_parse(&pair, text, strlen(text), &problem)) {
        context_say_problem(&app->context, TEXT_CANNOT_PASTE, &problem);
    } else if (navigate_to_pair(app, &pair) && problem.warning_count > 0) {
        context_say(&app->context, TONE_BAD,
                    problem_warnings(&problem).in[app->context.language].chars);
    }
    free(text);
}

static void open_menu(App *app) {
    app->menu.own.asks_to_delete = false;
    progress_catch_up(&app->progress, app->folder);
    if (menu_open(&app->menu, app->viewer ? NULL : app->session.builtin)) {
        app->overlay = OVERLAY_MENU;
        if (app->viewer) {
            app->menu.chosen =
                (MenuPlace){MENU_COMMANDS, 0}; /* a scene would close the recording */
        }
    }
}

static void toggle_hint(App *app) {
    if (app->screen_kind == SCREEN_PLAY && app->overlay != OVERLAY_MENU) {
        app->overlay = OVERLAY_NONE;
        app->session.wants_hint = !app->session.wants_hint;
    }
}

static void go_back(App *app) {
    if (app->overlay != OVERLAY_NONE) {
        app->overlay = OVERLAY_NONE;
    } else if (!navigate_is_home(app)) {
        navigate_back(app);
    } else {
        open_menu(app);
    }
}

void controls_perform(App *app, Request request) {
    if (!request_is_possible(request, app->context.browser)) {
        return;
    }
    switch (request.kind) {
    case REQUEST_UNHANDLED:
    case REQUEST_HANDLED:
        break;
    case REQUEST_GAME_KEY:
        press_game_key(app, request.key);
        break;
    case REQUEST_TOGGLE_SCREEN:
        navigate_to_screen(app, app->screen_kind == request.screen ? SCREEN_PLAY : request.screen);
        break;
    case REQUEST_BACK:
        go_back(app);
        break;
    case REQUEST_OPEN_SCENE:
        open_scene(app, request.scene);
        break;
    case REQUEST_DELETE_SCENE:
        delete_scene(app, request.scene);
        break;
    case REQUEST_OPEN_LESSON:
        navigate_to_lesson(app, request.lesson);
        break;
    case REQUEST_EDIT_NEW_SCENE:
        edit_new_scene(app);
        break;
    case REQUEST_PASTE_PAIR:
        paste_pair(app);
        break;
    case REQUEST_OPEN_MENU:
        open_menu(app);
        break;
    case REQUEST_RESUME:
        session_resume(&app->session);
        break;
    case REQUEST_TOGGLE_HELP:
        app->overlay = app->overlay == OVERLAY_HELP ? OVERLAY_NONE : OVERLAY_HELP;
        app->help_scroller = (Scroller){0};
        break;
    case REQUEST_TOGGLE_HINT:
        toggle_hint(app);
        break;
    case REQUEST_NEXT_LANGUAGE:
        app->context.language = (Language)((app->context.language + 1) % LANGUAGE_COUNT);
        context_clear_message(&app->context);
        break;
    case REQUEST_SCREENSHOT:
        app->wants_screenshot = true;
        break;
    case REQUEST_QUIT:
        app->has_quit = navigate_to_screen(app, SCREEN_PLAY);
        break;
    case REQUEST_COPY_LINK:
        sharing_copy_link(app);
        break;
    case REQUEST_PICK_FILE:
        app->context.browser->pick_file();
        break;
    case REQUEST_DOWNLOAD_SCENE:
        sharing_download_scene(app);
        break;
    }
}

/* A click closes the help. So does a key that it lists for the screen, which also takes effect.
 * The keys listed for the play screen are all bindings, so that screen is not asked. */
static Request offer_to_help(App *app, const Event *event) {
    Request request = request_handled_if(false);
    if (event->kind == EVENT_KEY_DOWN && event->key != KEYCODE_ESC &&
        app->screen_kind != SCREEN_PLAY) {
        request = app->screen->event(app->screen, event);
    }
    if (request.kind != REQUEST_UNHANDLED ||
        help_is_closed_by(&app->context, &app->help_scroller, event)) {
        app->overlay = OVERLAY_NONE;
    }
    return request;
}

static Request offer_to_menu(App *app, const Event *event) {
    const MenuReply reply = menu_event(&app->menu, event);
    if (reply.closes) {
        app->overlay = OVERLAY_NONE;
    }
    return reply.request;
}

static Request offer_to_screen(App *app, const Event *event) {
    const OfferReply reply =
        app->offers_course && app->screen_kind == SCREEN_PLAY
            ? offer_event(&app->context, app->screen->viewport(app->screen), event)
            : OFFER_UNANSWERED;
    if (reply == OFFER_UNANSWERED) {
        return app->screen->event(app->screen, event);
    }
    navigate_end_offer(app);
    return (Request){reply == OFFER_TAKEN ? REQUEST_OPEN_LESSON : REQUEST_HANDLED,
                     .lesson = LESSON_HIT};
}

/* What is on top gets the event first, and the bindings get a key press that it leaves. */
static void route(App *app, const Event *event) {
    Request request = app->overlay == OVERLAY_MENU   ? offer_to_menu(app, event)
                      : app->overlay == OVERLAY_HELP ? offer_to_help(app, event)
                                                     : offer_to_screen(app, event);
    if (request.kind == REQUEST_UNHANDLED && event->kind == EVENT_KEY_DOWN) {
        request = bindings_request(event);
    }
    controls_perform(app, request);
}

static void point(App *app, const Event *event) {
    app->context.mouse = event->at;
    Event press;
    if (app->overlay == OVERLAY_NONE && key_bar_press(&app->screen->key_bar, event, &press)) {
        app->clicked_key = press.key;
        route(app, &press);
        return;
    }
    if (event->kind == EVENT_MOUSE_UP) {
        session_release(&app->session, bindings_game_key(app->clicked_key));
        app->clicked_key = KEYCODE_OTHER;
    }
    route(app, event);
}

/* Each finger on the pad holds a key of its own, and takes no part in a gesture. */
static bool offer_to_pad(App *app, const Event *event) {
    const bool is_shown = app->overlay == OVERLAY_NONE && app->screen_kind == SCREEN_PLAY;
    const Request request = play_screen_pad_event(&app->play, event, is_shown);
    controls_perform(app, request);
    return request.kind != REQUEST_UNHANDLED;
}

static void touch(App *app, const Event *event) {
    Event gesture;
    if (!offer_to_pad(app, event) && gestures_read(&app->gestures, event, &gesture)) {
        point(app, &gesture);
    }
    if (!app->gestures.is_mouse) {
        app->context.mouse = MOUSE_NOWHERE; /* a lifted finger hovers over nothing */
    }
    /* Only on lifting, since the layout must not change under a finger. */
    app->context.touch |= event->kind == EVENT_FINGER_UP;
}

/* No word will come of a key or a finger that is lifted while another window has the focus. */
static void let_go(App *app) {
    Event release;
    if (gestures_let_go(&app->gestures, &release)) {
        route(app, &release);
        app->context.mouse = MOUSE_NOWHERE;
    }
    pad_let_go(&app->play.pad, &app->session);
    session_let_go(&app->session);
}

void controls_event(App *app, const Event *event) {
    switch (event->kind) {
    case EVENT_KEY_DOWN:
        app->context.touch = false;
        route(app, event);
        break;
    case EVENT_KEY_UP:
        /* Whatever is on top, or the key would stay held once that closes. */
        session_release(&app->session, bindings_game_key(event->key));
        break;
    case EVENT_MOUSE_DOWN:
    case EVENT_MOUSE_UP:
    case EVENT_MOUSE_MOVE:
    case EVENT_WHEEL:
    case EVENT_PINCH:
        if (!offer_to_pad(app, event)) {
            point(app, event);
        }
        break;
    case EVENT_FINGER_DOWN:
    case EVENT_FINGER_UP:
    case EVENT_FINGER_MOVE:
        touch(app, event);
        break;
    case EVENT_HIDDEN:
        app->context.is_unseen = true;
        if (app->overlay == OVERLAY_NONE && app->screen_kind == SCREEN_PLAY) {
            session_interrupt(&app->session);
        }
        app->session.paused |= app->overlay == OVERLAY_NONE && app->screen->runs_game;
        let_go(app);
        break;
    case EVENT_FOCUS_LOST:
        let_go(app);
        break;
    case EVENT_TEXT:
    case EVENT_COMPOSING:
        if (app->overlay == OVERLAY_NONE && app->screen->text_field.w > 0) {
            route(app, event);
        }
        break;
    case EVENT_STICK:
        app->session.stick = event->stick;
        break;
    case EVENT_DROP_FILE:
        open_scene(app, event->path);
        break;
    case EVENT_QUIT:
        controls_perform(app, (Request){.kind = REQUEST_QUIT});
        break;
    }
}
