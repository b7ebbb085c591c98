/* What the inspector shows: a pair of shapes, their explanation, and one step of it. */
#ifndef UI_INSPECTOR_MODEL_H
#define UI_INSPECTOR_MODEL_H

#include "scene/pair.h"
#include "ui/gfx/camera.h"
#include "ui/inspector/layout.h"
#include "ui/inspector/links.h"
#include "ui/inspector/subject.h"
#include "ui/shared/context.h"
#include "ui/shared/screen.h"
#include "ui/shared/session.h"

typedef struct Pane {
    Camera camera; /* its zoom is 0 until it is first aimed */
    bool manual;   /* the user has zoomed or panned it, so it is not fitted to the shapes */
    shv_vec2 aim;  /* where it would be centred otherwise */
} Pane;

typedef enum DragKind { DRAG_NONE, DRAG_SLIDER, DRAG_PAN, DRAG_MOVE, DRAG_TURN } DragKind;

typedef struct Drag {
    DragKind kind;
    PaneId pane;
    Placed *shape;  /* the one being moved or turned */
    shv_pose start; /* its pose when the button went down */
    shv_vec2 from;  /* the mouse then */
    bool begun;     /* the mouse has gone far enough that this is no click */
} Drag;

/* Where the subject's poses come from. A drag lasts until the game goes on, and a past
 * contact until the player moves, a pause is stepped, or there is a new contact. */
typedef enum Source { SOURCE_GAME, SOURCE_PAST_CONTACT, SOURCE_DRAG } Source;

typedef struct Inspector {
    Screen screen; /* it runs the game unless it shows `pair` */
    Context *context;
    Session *session;
    ShapePair pair;
    Selection selection;
    Subject subject;
    bool swapped;
    Source source;
    long tick;               /* the game's, when it was last looked at */
    shv_vec2 player_at;      /* the same */
    Explanation explanation; /* it has no steps if there is no subject */
    Subject explained;
    int step;
    bool autoplay;
    double step_age; /* in seconds */
    Pane panes[PANE_COUNT];
    Drag drag;
    Links links;
} Inspector;

/* Brings the subject and its explanation up to date. */
void inspector_refresh(Inspector *inspector);

/* Selects another pair of the game's bodies. */
void inspector_select(Inspector *inspector, Selection selection);

/* This tick's, or if it has none, those of the last tick that had any. */
GameContacts inspector_contacts(const Inspector *inspector);

/* Selects among those. */
void inspector_select_contact(Inspector *inspector, Selection selection);
void inspector_cycle_contacts(Inspector *inspector, bool backward);

/* Pauses the game and shows a step. One past either end is the answer. */
void inspector_go_to(Inspector *inspector, int step);

/* The step's place on the slider, where the answer comes after the last step. */
int inspector_position(const Inspector *inspector);

/* The subject as it is shown, which may be with A and B swapped. */
Subject inspector_shown(const Inspector *inspector);

/* Moves on to the next step when it is due, if they are being played. */
void inspector_autoplay(Inspector *inspector, double seconds);

/* Does what a button does. Keys stand for the same buttons. */
void inspector_press(Inspector *inspector, Button button);

#endif
