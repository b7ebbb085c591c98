/* The game as the player meets it: events in, pictures out. It knows nothing of a window, so
 * `shove render` drives the very same App. */
#ifndef UI_APP_H
#define UI_APP_H

#include "play/game.h"
#include "ui/gfx/camera.h"
#include "ui/gfx/widgets.h"
#include "ui/platform/event.h"

typedef struct App App;
typedef struct Screen Screen;

enum { MOST_HELP_ROWS = 24 };

/* What takes the window over from the plain game: the inspector or the editor. Make it the first
 * member of your own struct. All but `draw` and `destroy` may be NULL. */
struct Screen {
    /* While true, the game goes on ticking, and takes the keys that `event` leaves. */
    bool plays;
    /* True if it used the event. Of the rest, the App answers L, F1, F12, Ctrl+V, Esc (which closes
     * the screen), and I and F2 (which close their own screen, or swap to the other). */
    bool (*event)(Screen *screen, App *app, const Event *event);
    /* Once a frame, after the frame's ticks. */
    void (*update)(Screen *screen, App *app, double seconds);
    /* Paints the whole canvas. The App adds help and messages on top. */
    void (*draw)(Screen *screen, App *app, Canvas *canvas);
    /* The part that shows shapes. Messages stand at its foot, where they hide no words. */
    Area (*stage)(const Screen *screen, const App *app);
    /* Lists the screen's keys for F1, and returns how many. */
    int (*help)(Screen *screen, App *app, KeyHint rows[MOST_HELP_ROWS]);
    TextId about; /* what F1 says above them */
    /* Asked before the screen closes for any reason, quitting too. False keeps it open. */
    bool (*leave)(Screen *screen, App *app);
    void (*destroy)(Screen *screen);
};

typedef enum ScreenKind { SCREEN_NONE, SCREEN_INSPECTOR, SCREEN_EDITOR } ScreenKind;

typedef struct AppOptions {
    const char *scene; /* a file or a built-in; NULL for the start scene */
    Language language;
    const char *folder; /* for progress, screenshots and edits, ending in '/'; may be NULL */
} AppOptions;

/* NULL on failure. */
App *app_create(const AppOptions *options, Problem *problem);
void app_destroy(App *app);

void app_event(App *app, const Event *event);
void app_steer(App *app, shv_vec2 stick);
/* Lets time pass: runs the ticks that fall due, 60 a second. */
void app_update(App *app, double seconds);
void app_draw(App *app, Canvas *canvas);
/* Tells the HUD how long the last frame took to compute, draw and show. */
void app_note_work(App *app, double seconds);
/* The scene's name and what is going on, for the title bar. */
Text app_title(const App *app);

/* Loads a file or a built-in scene and plays it, or says on screen why not. */
bool app_open(App *app, const char *path_or_builtin);
/* Plays a scene that is neither, and leaves it to the caller to free. */
bool app_open_untitled(App *app, const Scene *scene);
void app_quit(App *app);
bool app_has_quit(const App *app);

/* Takes the screen, and closes the one that is open. If that one refuses, the new one is
 * destroyed. A NULL screen does nothing. */
bool app_show(App *app, ScreenKind kind, Screen *screen);
/* Safe from the screen's own functions: it is destroyed only after they return. */
bool app_close_screen(App *app);
/* The open screen if it is of that kind, or else NULL. */
Screen *app_screen(const App *app, ScreenKind kind);

Game *app_game(const App *app);
/* The file being played, or NULL if the scene has none. */
const char *app_scene_path(const App *app);
/* The built-in scene that it is, or was edited from; otherwise NULL. */
const char *app_scene_id(const App *app);
/* Plays a copy of an edited scene, which earns no progress. `path` is its file, or NULL to keep the
 * one it had. The screen stays open. On failure the old game goes on, and a message says why. */
bool app_play_edited(App *app, const Scene *scene, const char *path);

/* A contact lasts only while a key is held, which is too short to read or inspect it. */
typedef struct PastContact {
    GameContact contact;
    long tick;
} PastContact;

/* The last contact that the HUD described. NULL if there is none, or this tick has its own. */
const PastContact *app_past_contact(const App *app);

bool app_paused(const App *app);
void app_pause(App *app, bool paused);

/* "solid", "pushable", "ghost" or "wall", in the App's language. */
const char *app_mode_word(const App *app, shv_mode mode);
Language app_language(const App *app);
const char *app_text(const App *app, TextId id);
const char *app_folder(const App *app); /* may be NULL */
shv_vec2 app_mouse(const App *app);
Area app_bounds(const App *app); /* of the canvas as last drawn, for laying out outside `draw` */

typedef enum Tone { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

/* Shows a message for a few seconds. */
void app_say(App *app, Tone tone, const char *text);

/* Fits the scene into the viewport, or follows the player in a large one. */
Camera app_camera(const App *app, Area viewport);
/* Draws the game in the camera's viewport: backdrop, goals, bodies and contacts, but no HUD. */
void app_draw_scene(App *app, Canvas *canvas, const Camera *camera);
/* The same without the contacts, and without the bodies that the caller will draw itself. */
void app_draw_bodies(App *app, Canvas *canvas, const Camera *camera, GameBodies left_out);

#endif
