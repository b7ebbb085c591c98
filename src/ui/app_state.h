/* The App's insides, for the files that make it up. Screens use app.h alone. */
#ifndef UI_APP_STATE_H
#define UI_APP_STATE_H

#include "play/progress.h"
#include "ui/app.h"
#include "ui/editor/editor.h"
#include "ui/overlays/menu.h"

/* What lies over the game and holds it still. */
typedef enum Overlay { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_MENU } Overlay;

typedef struct Message {
    Text text;
    Tone tone;
    double seconds_left;
} Message;

/* Frames are counted over half a second, so that the figures can be read. */
typedef struct FrameMeter {
    int frames;
    double seconds, work_seconds;
    double rate, work; /* frames a second, and seconds of work a frame; 0 until measured */
} FrameMeter;

struct App {
    Game *game;
    const Builtin *builtin; /* NULL unless it is one */
    char *path;             /* NULL unless it is a file */
    shv_rect scene_bounds;
    bool edited;
    bool celebrated; /* the win has been recorded */

    KeySet held;
    KeySet tapped; /* pressed since the last tick, though perhaps already let go */
    shv_vec2 stick;
    shv_vec2 mouse;
    bool dragging;

    bool paused, rewinding;
    double lead; /* how far the game is ahead of the clock, in ticks, from 0 up to 1 */
    FrameMeter meter;
    PastContact past;
    const ShapeSpec *past_player; /* the player's shape then; NULL if there is no such contact */

    Screen *screen;
    Screen *retired;    /* closed, but perhaps still running its own code */
    Document *document; /* the editor's work on this scene, which outlasts its screen */
    ScreenKind screen_kind;
    Overlay overlay;
    Menu menu;
    Message message;

    const char *folder;
    Progress progress;
    Area bounds;
    Language language;
    bool wants_screenshot, has_quit;
};

/* One tick, from the keys and the stick as they are now. */
void app_tick(App *app);

/* Between the last two ticks, by the clock. */
shv_pose app_shown_pose(const App *app, const GameBody *body);

void app_say_problem(App *app, TextId lead_in, const Problem *problem);

#endif
