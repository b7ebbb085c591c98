/* The App's insides, for the files of this folder alone. */
#ifndef UI_APP_STATE_H
#define UI_APP_STATE_H

#include "edit/document.h"
#include "play/progress.h"
#include "ui/gestures.h"
#include "ui/overlays/menu.h"
#include "ui/play/play_screen.h"
#include "ui/replay/viewer.h"
#include "ui/tap_guard.h"

/* What lies over the screen and holds the game still. */
typedef enum Overlay { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_MENU } Overlay;

/* What keeping.c remembers. */
typedef struct Keeping {
    double seconds_since_look;
    double written[3]; /* when the folders and the open file had last changed */
    bool has_warned;   /* of losing the work, since the editor was last open */
} Keeping;

typedef struct App {
    Context context;
    Session session;
    FrameMeter meter;
    Progress progress;
    const char *folder; /* may be NULL */
    Document *document; /* the editor's work on this scene, which outlasts its screen */
    Keeping keeping;

    Viewer *viewer; /* of the recording that is open in place of the game; or NULL */

    Screen *screen; /* never NULL: it is the viewer's or else `play` while no other is open */
    ScreenKind screen_kind;
    Screen *waiting; /* the inspector, while a lesson that it led to is open; or NULL */
    size_t screens_opened;
    PlayScreen play;
    Overlay overlay;
    Menu menu;
    Scroller help_scroller;
    Gestures gestures;
    TapGuard tap_guard;
    Keycode clicked_key; /* of the key bar, held for as long as the mouse's button is */

    bool offers_course; /* over the first scene of a first run */
    bool wants_screenshot, has_quit;
} App;

#endif
