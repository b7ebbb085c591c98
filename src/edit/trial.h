/* Finds out whether a scene's stored solution wins, a few ticks at a time so as not to stall. */
#ifndef EDIT_TRIAL_H
#define EDIT_TRIAL_H

#include "play/script_play.h"

typedef enum TrialState { TRIAL_NO_SOLUTION, TRIAL_RUNNING, TRIAL_WINS, TRIAL_FAILS } TrialState;

/* All zero has no solution. */
typedef struct Trial {
    TrialState state;
    Game *game;
    Script script;
    ScriptCursor cursor;
} Trial;

/* Drops the trial before, and tries a copy of this scene. */
void trial_start(Trial *trial, const Scene *scene);
/* Does about a frame's share of the work. */
void trial_advance(Trial *trial);
void trial_free(Trial *trial);

#endif
