/* What the inspector's keys and buttons do, and how it lists them. */
#include "base/array.h"
#include "base/vector.h"
#include "ui/inspector/model.h"

#include <SDL_clipboard.h>
#include <stdlib.h>

/* A pose has no angle, so find one that gives the same bits, as the first two nearly always do. */
static ShapeSpec spec_at(const ShapeSpec *spec, shv_pose pose, double likely_angle) {
    const double measured = vector_angle(pose.axis) * DEGREES_PER_RADIAN;
    const double angles[] = {likely_angle, round(measured), measured};
    ShapeSpec placed = *spec;
    placed.position = pose.position;
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        placed.angle = angles[i];
        if (vector_equal(shape_spec_pose(&placed).axis, pose.axis)) {
            break;
        }
    }
    return placed;
}

static void copy_pair(const Inspector *inspector, App *app) {
    const Subject shown = inspector_shown(inspector);
    if (!shown.spec_a) {
        app_say(app, TONE_BAD, app_text(app, TEXT_INSPECT_NOT_COPIED));
        return;
    }
    const bool plays = inspector->screen.plays;
    const double angle_a = plays ? game_body(app_game(app), shown.a).angle : shown.spec_a->angle;
    const double angle_b = plays ? game_body(app_game(app), shown.b).angle : shown.spec_b->angle;
    const ShapePair pair = {spec_at(shown.spec_a, shown.question.a.pose, angle_a),
                            spec_at(shown.spec_b, shown.question.b.pose, angle_b),
                            shown.question.claim};
    char *line = pair_text(&pair);
    const bool copied = line && SDL_SetClipboardText(line) == 0;
    free(line);
    app_say(app, copied ? TONE_GOOD : TONE_BAD,
            app_text(app, copied ? TEXT_INSPECT_COPIED : TEXT_INSPECT_NOT_COPIED));
}

static void cycle_contacts(Inspector *inspector, App *app, bool backward) {
    const GameContacts contacts = game_contacts(app_game(app));
    if (contacts.count == 0) {
        if (!inspector_recall(inspector, app)) {
            app_say(app, TONE_PLAIN, app_text(app, TEXT_INSPECT_NO_CONTACTS));
        }
        return;
    }
    const size_t skip = backward ? 2 * contacts.count - 2 : 0;
    const GameContact *next = &contacts.items[(inspector->subject.contact + skip) % contacts.count];
    inspector_wish(inspector, (Wish){next->a, next->b});
}

static void fit_views(Inspector *inspector) {
    for (PaneId id = 0; id < PANE_COUNT; id++) {
        inspector->panes[id].by_hand = false;
    }
}

void inspector_press(Inspector *inspector, App *app, Button button) {
    const bool was_playing = inspector->autoplay;
    switch (button) {
    case BUTTON_BACK:
        inspector_go_to(inspector, app,
                        inspector->step == 0 ? 0 : inspector_position(inspector) - 1);
        break;
    case BUTTON_FORWARD:
        inspector_go_to(inspector, app, inspector->step + 1);
        break;
    case BUTTON_PLAY:
        inspector_go_to(inspector, app, inspector->step == STEP_ANSWER ? 0 : inspector->step);
        inspector->autoplay = !was_playing;
        break;
    case BUTTON_SWAP:
        inspector->swapped = !inspector->swapped;
        break;
    default:
        fit_views(inspector);
    }
}

/* These may be held down. */
static bool press_stepping_key(Inspector *inspector, App *app, SDL_Keycode key) {
    const bool plays = inspector->screen.plays;
    const bool arrow = (key == SDLK_LEFT || key == SDLK_RIGHT) && (!plays || app_paused(app));
    if (arrow || key == SDLK_LEFTBRACKET || key == SDLK_RIGHTBRACKET) {
        const bool back = key == SDLK_LEFT || key == SDLK_LEFTBRACKET;
        inspector_press(inspector, app, back ? BUTTON_BACK : BUTTON_FORWARD);
        /* The game must know of a held arrow too, for when it is next given a tick. */
        return !arrow;
    }
    if (key == SDLK_COMMA && plays) {
        app_pause(app, true);
        game_tick(app_game(app), (Input){.rewind = true});
        return true;
    }
    return false;
}

static bool press_key(Inspector *inspector, App *app, const Event *event) {
    if (event->ctrl) {
        if (event->key == SDLK_c) {
            copy_pair(inspector, app);
        }
        return event->key == SDLK_c;
    }
    if (press_stepping_key(inspector, app, event->key)) {
        return true;
    }
    switch (event->repeat ? SDLK_UNKNOWN : event->key) {
    case SDLK_HOME:
    case SDLK_END:
        inspector_go_to(inspector, app, event->key == SDLK_HOME ? 0 : STEP_ANSWER);
        return true;
    case SDLK_RETURN:
        inspector_press(inspector, app, BUTTON_PLAY);
        return true;
    case SDLK_s:
        inspector_press(inspector, app, BUTTON_SWAP);
        return true;
    case SDLK_f:
        inspector_press(inspector, app, BUTTON_FIT);
        return true;
    case SDLK_c:
        if (inspector->screen.plays) {
            cycle_contacts(inspector, app, event->shift);
        }
        return true;
    default:
        return false;
    }
}

bool inspector_event(Screen *screen, App *app, const Event *event) {
    Inspector *inspector = (Inspector *)screen;
    if (event->kind == EVENT_KEY_UP) {
        return false;
    }
    /* Several events can come in one frame, and each must see what the one before did. */
    if (event->kind != EVENT_MOUSE_MOVE) {
        inspector_refresh(inspector, app);
    }
    return event->kind == EVENT_KEY_DOWN ? press_key(inspector, app, event)
                                         : inspector_mouse(inspector, app, event);
}

/* The states in which a key is listed. */
enum { ON_PAIR = 1, LIVE = 2, PAUSED = 4, IN_GAME = LIVE | PAUSED, ALWAYS = ON_PAIR | IN_GAME };

typedef struct KeyRow {
    const char *keys; /* NULL where they are the words `gesture` */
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

static int list_keys(const Screen *screen, const App *app, bool for_bar, KeyHint *hints) {
    const unsigned state = !screen->plays ? ON_PAIR : app_paused(app) ? PAUSED : LIVE;
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(KEY_ROWS); i++) {
        const KeyRow *row = &KEY_ROWS[i];
        if (state & (for_bar ? row->in_bar : row->in_help)) {
            hints[count++] = (KeyHint){row->keys ? row->keys : app_text(app, row->gesture),
                                       app_text(app, row->meaning)};
        }
    }
    return count;
}

int inspector_help(Screen *screen, App *app, KeyHint rows[MOST_HELP_ROWS]) {
    return list_keys(screen, app, false, rows);
}

void inspector_draw_keys(const Inspector *inspector, App *app, Canvas *canvas, Area bar) {
    KeyHint hints[MOST_HELP_ROWS];
    widget_key_bar(canvas, bar, hints, list_keys(&inspector->screen, app, true, hints));
}
