/* The game as the player meets it: events in, pictures out. It knows nothing of a window, so
 * `shove render` drives the very same App. */
#ifndef UI_APP_H
#define UI_APP_H

#include "play/lesson_id.h"
#include "scene/keys.h"
#include "ui/gfx/canvas.h"
#include "ui/platform/event.h"
#include "ui/shared/context.h"

typedef struct App App;

typedef struct AppOptions {
    const char *scene;      /* a file or a built-in; NULL for the start scene */
    const Browser *browser; /* NULL on a desktop */
    Language language;
    const char *folder; /* for progress, screenshots and edits, ending in '/'; may be NULL */
    bool touch;         /* the device has a touch screen and no keyboard */
    const Problem *why_no_folder; /* to tell the player, if one was wanted */
} AppOptions;

/* NULL on failure. */
App *app_create(const AppOptions *options, Problem *problem);
void app_destroy(App *app);

void app_event(App *app, const Event *event);
/* Lets time pass: runs the ticks that fall due, 60 a second. */
void app_update(App *app, double seconds);
/* Chooses between the desktop's layouts and the compact ones, and sets the canvas's scale. The
 * screen has `density` pixels where an ordinary one has one. Without this, the desktop's are shrunk
 * to fit. */
void app_fit(App *app, Canvas *canvas, double density);
void app_draw(App *app, Canvas *canvas);
/* Tells the HUD how long the last frame took to compute, draw and show. */
void app_note_work(App *app, double seconds);
/* The scene's name and what is going on, for the title bar. */
Text app_title(const App *app);
/* The field that wants typed text. It has no width if there is none. */
Area app_text_field(const App *app);
/* The game is being played: it is not paused, over, or behind a menu or a lesson. */
bool app_is_live(const App *app);
bool app_has_quit(const App *app);
/* For a caller that has something of its own to tell the user. */
Context *app_context(App *app);

/* Plays KEYS as if they were typed, on a clock that gives one tick a frame. */
void app_play_keys(App *app, const Script *script);
/* A recording, and where to start in it. A negative number leaves the choice to the viewer. */
typedef struct ReplayPlace {
    const char *path;
    int64_t step, body;
} ReplayPlace;

bool app_open_replay(App *app, const ReplayPlace *place, Problem *problem);
/* Opens the course at a page of a lesson, counting from 1. False if there is none such. */
bool app_open_lesson(App *app, LessonId lesson, int page);
/* Opens the inspector on the pair in a file. */
bool app_inspect_file(App *app, const char *path, Problem *problem);
/* Opens the inspector if need be, and shows a step, counting from 1. False if there is none such.
 */
bool app_inspect_step(App *app, int step);

#endif
