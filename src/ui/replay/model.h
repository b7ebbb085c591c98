/* What the replay's screen shows: a step, a chosen body, and a view. */
#ifndef UI_REPLAY_MODEL_H
#define UI_REPLAY_MODEL_H

#include "replay/pairs.h"
#include "replay/why.h"
#include "ui/gfx/camera.h"
#include "ui/gfx/scroller.h"
#include "ui/shared/context.h"
#include "ui/shared/screen.h"

/* What was found out about the chosen body in this step. */
typedef struct Findings {
    Surroundings surroundings;
    Reasons reasons;
    RecordedPairs pairs;
} Findings;

typedef enum SpotKind { SPOT_KEY, SPOT_BODY, SPOT_PAIR } SpotKind;

/* Something that was drawn, and can be clicked. */
typedef struct Spot {
    Area area;
    SpotKind kind;
    uint32_t value; /* a keycode, or a body's index */
} Spot;

enum { MOST_SPOTS = 96 };

typedef enum Grip { GRIP_NONE, GRIP_TIMELINE, GRIP_CLICK, GRIP_PAN } Grip;

typedef struct Viewer {
    Screen screen;
    Context *context;
    Replay *replay;
    int64_t step;
    bool is_playing;
    double speed, steps_due;

    shv_body_id chosen;  /* all zero for none */
    shv_body_id partner; /* in the pair that the user picked, if any */
    Findings findings;

    Camera camera;
    shv_rect framed; /* what the camera fits, until the user moves it */
    bool is_framed, is_manual, follows;

    Scroller scroller;
    Spot spots[MOST_SPOTS];
    size_t spot_count;
    Grip grip;
    shv_vec2 gripped_at;
} Viewer;

/* NULL if none is chosen, or it is not in the world at this step. */
const ReplayBody *viewer_chosen(const Viewer *viewer);

/* The pair that the user picked, or else the one that Why is about. NULL if there are none. */
const RecordedPair *viewer_pair(const Viewer *viewer);

/* Takes any number, and goes as near to it as there is a step. */
void viewer_go_to(Viewer *viewer, int64_t step);
void viewer_toggle_play(Viewer *viewer);
void viewer_advance(Viewer *viewer, double seconds);
void viewer_reopen(Viewer *viewer);

/* An index at which no body lives chooses none. */
void viewer_choose(Viewer *viewer, uint32_t index);
void viewer_pick_pair(Viewer *viewer, uint32_t other);
void viewer_pick_next_pair(Viewer *viewer, bool backward);

void viewer_add_spot(Viewer *viewer, Spot spot);

#endif
