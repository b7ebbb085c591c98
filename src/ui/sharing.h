/* How scenes and pictures enter and leave the App in a browser: by links and downloads. Each
 * function tells the user how it went. */
#ifndef UI_SHARING_H
#define UI_SHARING_H

#include "ui/gfx/canvas.h"

typedef struct App App;

/* `fragment` is what follows the link's #. */
void sharing_open_link(App *app, const char *fragment);
/* Copies a link to the lesson, the pair or the scene on show. */
void sharing_copy_link(App *app);
void sharing_download_scene(App *app);
void sharing_download_screenshot(App *app, const Canvas *canvas);

/* Backs up what is half typed or half dragged, for a page that is about to close. */
void sharing_finish_typing(App *app);

/* Where the user is, so that a reload can lead back there. */
typedef struct Bookmark {
    size_t place;      /* changes whenever another scene, screen or lesson opens */
    const char *file;  /* in the user's folder, if one holds the open scene as it is; or else "" */
    bool edits;        /* the editor is open */
    size_t work;       /* 0 unless the open scene is unsaved work; changes with each edit */
    int layers;        /* the screens and overlays that lie over the game */
    shv_pose poses[2]; /* of a pair that the link holds, which the user can drag */
} Bookmark;

/* `file` is valid until the App next changes. */
Bookmark sharing_bookmark(const App *app);
/* The fragment of a link to that place, for the caller to free. NULL if no link can hold it, or
 * `file` holds all that is on show. */
char *sharing_fragment(const App *app);
/* The text of the unsaved work, for the caller to free; or else NULL. */
char *sharing_work(const App *app);

/* Goes back to a place: to the work, or else the file, or else the link, whichever is not empty.
 * A lesson or a pair opens over the work. */
void sharing_resume(App *app, const char *fragment, const char *file, const char *work, bool edits);

#endif
