/* What a screen, the menu or a key asks the app to do. ui/controls.c carries it out. */
#ifndef UI_SHARED_REQUEST_H
#define UI_SHARED_REQUEST_H

#include "play/lesson_id.h"
#include "scene/keys.h"

typedef enum ScreenKind {
    SCREEN_PLAY,
    SCREEN_INSPECTOR,
    SCREEN_EDITOR,
    SCREEN_LESSONS,
    SCREEN_REPLAY
} ScreenKind;

typedef enum RequestKind {
    REQUEST_UNHANDLED, /* the event was not used, so the app looks for a key binding */
    REQUEST_HANDLED,   /* the event was used, and there is nothing more to do */
    REQUEST_GAME_KEY,
    REQUEST_TOGGLE_SCREEN, /* opens it, or goes back to play if it is open */
    REQUEST_BACK,          /* closes what is on top, or else opens the menu */
    REQUEST_OPEN_SCENE,
    REQUEST_DELETE_SCENE,
    REQUEST_OPEN_LESSON,
    REQUEST_EDIT_NEW_SCENE,
    REQUEST_PASTE_PAIR,
    REQUEST_OPEN_MENU,
    REQUEST_RESUME,
    REQUEST_TOGGLE_HELP,
    REQUEST_TOGGLE_HINT,
    REQUEST_NEXT_LANGUAGE,
    REQUEST_SCREENSHOT,
    REQUEST_QUIT,
    /* Only in a browser. */
    REQUEST_COPY_LINK,
    REQUEST_PICK_FILE,
    REQUEST_DOWNLOAD_SCENE
} RequestKind;

typedef struct Request {
    RequestKind kind;
    Key key;           /* REQUEST_GAME_KEY */
    ScreenKind screen; /* REQUEST_TOGGLE_SCREEN */
    const char *scene; /* the file to open or delete, or a built-in scene's name */
    LessonId lesson;   /* REQUEST_OPEN_LESSON */
} Request;

/* A tab cannot quit, and a desktop has no address to link to. */
static inline bool request_is_possible(Request request, bool in_browser) {
    return in_browser ? request.kind != REQUEST_QUIT : request.kind < REQUEST_COPY_LINK;
}

static inline Request request_handled_if(bool used) {
    return (Request){.kind = used ? REQUEST_HANDLED : REQUEST_UNHANDLED};
}

#endif
