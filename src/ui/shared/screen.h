/* A screen fills the window: play, the inspector, the editor or the course. One is open at a time,
 * and the app draws the help, the menu and messages over it. */
#ifndef UI_SHARED_SCREEN_H
#define UI_SHARED_SCREEN_H

#include "base/text.h"
#include "ui/shared/key_bar.h"
#include "ui/shared/request.h"

typedef struct Screen Screen;

/* What F1 shows for a screen. */
typedef struct HelpPage {
    const char *about;    /* a paragraph above the keys; may be NULL */
    const char *by_touch; /* another for those who use their fingers; may be NULL */
    KeyHints keys;
    double (*legend_height)(double width); /* of a drawing below the keys; both NULL for none */
    void (*draw_legend)(const Screen *screen, Canvas *canvas, Area area);
} HelpPage;

/* The first member of each screen's own struct. `update`, `leave` and `destroy` may be NULL. */
struct Screen {
    /* The game goes on ticking, and gets the keys that `event` leaves unhandled. */
    bool runs_game;
    /* The field that has the focus; of no width if none has. It gets text events. */
    Area text_field;
    /* As `draw` left it. The app turns a click on it into a key press. */
    KeyBar key_bar;
    /* Gets key presses and the mouse. The app carries out the request after this has returned. */
    Request (*event)(Screen *screen, const Event *event);
    /* Once a frame, after the frame's ticks. */
    void (*update)(Screen *screen, double seconds);
    /* Paints the whole canvas. */
    void (*draw)(Screen *screen, Canvas *canvas);
    /* The part that shows shapes. Messages appear at its bottom edge, where they hide no text. */
    Area (*viewport)(const Screen *screen);
    HelpPage (*help)(const Screen *screen);
    /* Called before the screen closes for any reason, quitting too. False keeps it open. */
    bool (*leave)(Screen *screen);
    void (*destroy)(Screen *screen);
};

#endif
