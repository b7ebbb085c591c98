/* The inspector's insides, for the files that make it up. */
#ifndef UI_INSPECTOR_MODEL_H
#define UI_INSPECTOR_MODEL_H

#include "ui/app.h"
#include "ui/inspector/subject.h"

enum { CLOSE_UP_WIDTH = 176, CLOSE_UP_HEIGHT = 136 };

typedef enum PaneId { PANE_SHAPES, PANE_DIFFERENCE, PANE_COUNT } PaneId;

typedef struct Pane {
    Camera camera; /* its zoom is 0 until it is first aimed */
    bool by_hand;  /* zoomed or panned, so it no longer fits itself */
    shv_vec2 aim;  /* where it would be centred otherwise */
} Pane;

typedef enum Button {
    BUTTON_BACK,
    BUTTON_PLAY,
    BUTTON_FORWARD,
    BUTTON_SWAP,
    BUTTON_FIT,
    BUTTON_COUNT
} Button;

typedef struct Layout {
    Area header, captions[PANE_COUNT], panes[PANE_COUNT], legend, desk, keys;
    Area buttons[BUTTON_COUNT], slider, words, plot;
} Layout;

typedef enum DragKind { DRAG_NONE, DRAG_SLIDER, DRAG_PAN, DRAG_MOVE, DRAG_TURN } DragKind;

typedef struct Drag {
    DragKind kind;
    PaneId pane;
    Placed *shape;  /* that is moved or turned */
    shv_pose start; /* its pose when the button went down */
    shv_vec2 from;  /* the mouse then */
    bool begun;     /* the mouse has gone far enough that this is no click */
} Drag;

/* Where the subject's poses come from. All but the first last until the game goes on. */
typedef enum Source { SOURCE_GAME, SOURCE_PAST_CONTACT, SOURCE_HAND } Source;

typedef struct Inspector {
    Screen screen; /* it plays unless it shows `pair` */
    ShapePair pair;
    Wish wish;
    Subject subject;
    bool swapped;
    Source source;
    long tick;               /* the game's, when it was last looked at */
    Explanation explanation; /* it has no steps if there is no subject */
    Subject explained;
    int step;
    bool autoplay;
    double step_age; /* in seconds */
    Pane panes[PANE_COUNT];
    Drag drag;
} Inspector;

Layout inspector_layout(Area bounds);

/* Brings the subject and its explanation up to date. */
void inspector_refresh(Inspector *inspector, App *app);

/* Turns to another pair of the game's bodies. */
void inspector_wish(Inspector *inspector, Wish wish);

/* Pauses the game and turns to its last contact. False if none is remembered. */
bool inspector_recall(Inspector *inspector, App *app);

/* Moves the cameras on by some time. */
void inspector_aim(Inspector *inspector, const App *app, double seconds);

/* Pauses the game and shows a step. One past either end is the answer. */
void inspector_go_to(Inspector *inspector, App *app, int step);

/* The step's place on the slider, where the answer comes after the last step. */
int inspector_position(const Inspector *inspector);

/* The subject as it is shown, which may be with A and B swapped. */
Subject inspector_shown(const Inspector *inspector);

bool inspector_event(Screen *screen, App *app, const Event *event);
bool inspector_mouse(Inspector *inspector, App *app, const Event *event);
void inspector_press(Inspector *inspector, App *app, Button button);
int inspector_help(Screen *screen, App *app, KeyHint rows[MOST_HELP_ROWS]);

void inspector_draw(Screen *screen, App *app, Canvas *canvas);
void inspector_draw_desk(const Inspector *inspector, App *app, Canvas *canvas,
                         const Layout *layout);
void inspector_draw_keys(const Inspector *inspector, App *app, Canvas *canvas, Area bar);

#endif
