/* The game being played in real time: where its scene came from, the keys that are down, and the
 * clock that turns frames into ticks. */
#ifndef UI_SHARED_SESSION_H
#define UI_SHARED_SESSION_H

#include "play/game.h"
#include "play/recording.h"
#include "play/tick_report.h"
#include "scene/builtin.h"

/* A contact lasts only while a key is held, which is too short to read or inspect it. */
typedef struct PastContact {
    GameContact contact;
    ContactList all; /* of that tick */
    long tick;
} PastContact;

typedef struct Session {
    Game *game;
    const Builtin *builtin; /* the built-in scene that it is or was edited from; or NULL */
    char *path;             /* its file, or NULL */
    shv_rect scene_bounds;  /* with room for the player's first jump */
    bool edited;
    bool win_reported;
    bool wants_hint; /* until another scene opens */

    Recording recording; /* of a solution, for the editor; a new game switches it off */

    KeySet held;
    KeySet tapped; /* pressed since the last tick, though perhaps already let go */
    shv_vec2 stick;

    bool follows_script; /* whose z:N goes back just N ticks, as it does in `shove run` */
    bool paused, rewinding;
    bool awaits_arrow;  /* the player did not ask for this pause, and ends it by moving */
    int rest_ticks;     /* for which a held Z still waits */
    double ticks_ahead; /* of the clock, from 0 up to 1 */
    PastContact past;
    const ShapeSpec *past_player; /* the player's shape then; NULL if there is no such contact */
} Session;

/* Plays a copy of the scene. `source` is its file or built-in name, or NULL if it has neither.
 * After a failure the old game goes on. */
bool session_start(Session *session, const Scene *scene, const char *source, Problem *problem);
/* The same for an edited scene, which earns no progress. A NULL path keeps the old one. */
bool session_start_edited(Session *session, const Scene *scene, const char *path, Problem *problem);
void session_free(Session *session);

/* Pauses a running game until the player moves or resumes it. */
void session_interrupt(Session *session);
void session_resume(Session *session);

/* False, with nothing done, if the scene bans the key. */
bool session_press(Session *session, Key key);
void session_release(Session *session, Key key);
/* Releases every key, and centres the stick. */
void session_let_go(Session *session);
/* Makes a key that is played by holding count for the next tick alone. */
void session_tap(Session *session, Key key);

/* The arrows along which a stick is pushed by more than `tilt`. */
KeySet session_arrows_toward(shv_vec2 stick, double tilt);

/* Runs the ticks that fall due in this time, 60 a second. */
void session_advance(Session *session, double seconds);
/* Takes the place of session_advance while something else holds the game still. */
void session_hold(Session *session);

/* True once, after the scene is first won. */
bool session_take_win(Session *session);
/* The built-in level being played, unless it was edited; otherwise NULL. */
const Builtin *session_level(const Session *session);
/* The scene's own name, or else its file's. */
const char *session_scene_name(const Session *session, Language language);

/* Interpolated between the last two ticks, by the clock. */
shv_pose session_shown_pose(const Session *session, const GameBody *body);

/* The last contact that the HUD described. NULL if there is none, or this tick has its own. */
const PastContact *session_past_contact(const Session *session);

#endif
