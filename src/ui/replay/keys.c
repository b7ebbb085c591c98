#include "ui/replay/keys.h"

#include "base/array.h"
#include "base/vector.h"
#include "play/game_types.h"
#include "ui/replay/aim.h"
#include "ui/replay/saving.h"

enum { STEPS_WITH_SHIFT = 10, MOST_SPEED = 16 };

static bool step_by(Viewer *viewer, int64_t steps) {
    viewer->is_playing = false;
    viewer_go_to(viewer, viewer->step + steps);
    return true;
}

static bool zoom_by(Viewer *viewer, double notches) {
    viewer->is_manual = true;
    camera_zoom_by_wheel(&viewer->camera, area_centre(viewer->camera.viewport), notches);
    return true;
}

/* These may be held down. */
static bool press_repeating_key(Viewer *viewer, const Event *press) {
    const int stride = press->shift ? STEPS_WITH_SHIFT : 1;
    switch (press->key) {
    case KEYCODE_LEFT:
    case ',':
        return step_by(viewer, -stride);
    case KEYCODE_RIGHT:
    case '.':
        return step_by(viewer, stride);
    case '[':
        return step_by(viewer, -TICKS_PER_SECOND);
    case ']':
        return step_by(viewer, TICKS_PER_SECOND);
    case '=':
    case '+':
        return zoom_by(viewer, 2);
    case '-':
        return zoom_by(viewer, -2);
    default:
        return false;
    }
}

static bool press_plain_key(Viewer *viewer, const Event *press) {
    switch (press->key) {
    case KEYCODE_SPACE:
    case 'p':
        viewer_toggle_play(viewer);
        return true;
    case KEYCODE_HOME:
        return step_by(viewer, -viewer->step);
    case KEYCODE_END:
        return step_by(viewer, viewer->replay->step_count);
    case KEYCODE_UP:
    case KEYCODE_DOWN:
        viewer->speed = clamp(viewer->speed * (press->key == KEYCODE_UP ? 2 : 0.5),
                              1.0 / MOST_SPEED, MOST_SPEED);
        return true;
    case 'n':
        aim_at_next_trouble(viewer, press->shift);
        return true;
    case KEYCODE_TAB:
        aim_at_next_wisher(viewer, press->shift);
        return true;
    case 'c':
        viewer_pick_next_pair(viewer, press->shift);
        return true;
    case 'f':
        aim_toggle_following(viewer);
        return true;
    case 'a':
        aim_at_all(viewer);
        return true;
    case 'y':
        viewer->camera.y_up = !viewer->camera.y_up;
        return true;
    case 's':
        viewer_save_step(viewer);
        return true;
    case 'r':
        if (!viewer->context->browser) {
            viewer_reopen(viewer);
        }
        return true;
    default:
        return press->key == 'k'; /* no link can hold a recording */
    }
}

Request viewer_key(Viewer *viewer, const Event *press) {
    if (press->ctrl || press->repeat) {
        return request_handled_if(!press->ctrl && press_repeating_key(viewer, press));
    }
    if (press->key == KEYCODE_ESC) {
        viewer->is_playing = false;
        return (Request){.kind = REQUEST_OPEN_MENU};
    }
    if (press->key == 'i') {
        return (Request){REQUEST_TOGGLE_SCREEN, .screen = SCREEN_INSPECTOR};
    }
    return request_handled_if(press_repeating_key(viewer, press) || press_plain_key(viewer, press));
}

/* Where a key is listed. */
enum { IN_HELP = 1, IN_BAR = 2, ON_DESKTOP_ONLY = 4 };

static const struct {
    const char *keys; /* NULL for a use of the mouse, which `gesture` names */
    TextId meaning;
    unsigned places;
    TextId gesture;
} KEY_ROWS[] = {
    {"Space", TEXT_REPLAY_DO_PLAY, .places = IN_HELP | IN_BAR},
    {"← →", TEXT_REPLAY_DO_STEP, .places = IN_BAR},
    {"← →", TEXT_REPLAY_DO_STEPS, .places = IN_HELP},
    {"[ ]", TEXT_REPLAY_DO_SECOND, .places = IN_HELP},
    {"Home End", TEXT_REPLAY_DO_ENDS, .places = IN_HELP},
    {"↑ ↓", TEXT_REPLAY_DO_SPEED, .places = IN_HELP},
    {"Tab", TEXT_REPLAY_DO_BODY, .places = IN_BAR},
    {"Tab", TEXT_REPLAY_DO_WISHER, .places = IN_HELP},
    {NULL, TEXT_REPLAY_DO_CHOOSE, IN_HELP, TEXT_INSPECT_CLICK},
    {"C", TEXT_INSPECT_DO_CYCLE, .places = IN_HELP},
    {"I", TEXT_DO_INSPECTOR, .places = IN_HELP | IN_BAR},
    {"F", TEXT_REPLAY_DO_FOLLOW, .places = IN_HELP | IN_BAR},
    {"A", TEXT_REPLAY_DO_FIT, .places = IN_HELP | IN_BAR},
    {"N", TEXT_REPLAY_DO_MARK, .places = IN_HELP | IN_BAR},
    {NULL, TEXT_REPLAY_DO_PAN, IN_HELP, TEXT_INSPECT_DRAGGING},
    {NULL, TEXT_INSPECT_DO_ZOOM, IN_HELP, TEXT_INSPECT_WHEEL},
    {"Y", TEXT_REPLAY_DO_FLIP, .places = IN_HELP | IN_BAR},
    {"S", TEXT_REPLAY_DO_SAVE, .places = IN_BAR},
    {"S", TEXT_REPLAY_DO_SAVE_TEST, .places = IN_HELP},
    {"R", TEXT_REPLAY_DO_REOPEN, .places = IN_HELP | ON_DESKTOP_ONLY},
    {"L", TEXT_DO_OTHER_LANGUAGE, .places = IN_HELP},
    {"Esc", TEXT_DO_MENU, .places = IN_HELP | IN_BAR},
    {"F1", TEXT_DO_HELP, .places = IN_BAR},
};

static KeyHints list_keys(const Context *context, unsigned place) {
    KeyHints hints = {0};
    for (size_t i = 0; i < COUNT_OF(KEY_ROWS); i++) {
        const unsigned places = KEY_ROWS[i].places;
        if ((places & place) && !((places & ON_DESKTOP_ONLY) && context->browser)) {
            const char *keys =
                KEY_ROWS[i].keys ? KEY_ROWS[i].keys : context_text(context, KEY_ROWS[i].gesture);
            key_hints_add(&hints,
                          (KeyHint){keys, .meaning = context_text(context, KEY_ROWS[i].meaning)});
        }
    }
    return hints;
}

KeyHints viewer_keys_for_help(const Viewer *viewer) { return list_keys(viewer->context, IN_HELP); }

KeyHints viewer_keys_for_bar(const Viewer *viewer) { return list_keys(viewer->context, IN_BAR); }
