/* The replay's screen: a recording of the user's own game, a step at a time. */
#ifndef UI_REPLAY_VIEWER_H
#define UI_REPLAY_VIEWER_H

#include "replay/replay.h"
#include "scene/pair.h"
#include "shove/world.h"
#include "ui/shared/context.h"
#include "ui/shared/screen.h"

typedef struct Viewer Viewer;

/* Takes over the replay, and closes it even if it fails. NULL if memory runs out. */
Viewer *viewer_create(Context *context, Replay *replay);
void viewer_destroy(Viewer *viewer);

/* It outlasts being left for another screen, and so has no `destroy`. */
Screen *viewer_screen(Viewer *viewer);

/* The file's name and the step, for the title bar. */
Text viewer_title(const Viewer *viewer);

/* Each is false, with nothing changed, if there is none such. */
bool viewer_show_step(Viewer *viewer, int64_t step);
bool viewer_follow_body(Viewer *viewer, uint32_t index);

/* The chosen contact, as the inspector takes it. */
typedef struct ViewedPair {
    ShapePair pair; /* the caller's to free */
    shv_contact contact;
    bool is_contact, is_rebuilt;
    bool y_up;
} ViewedPair;

/* False if there is none, and it then says so. */
bool viewer_take_pair(Viewer *viewer, ViewedPair *viewed);

#endif
