/* Plays a KEYS script with no window. */
#ifndef PLAY_SCRIPT_PLAY_H
#define PLAY_SCRIPT_PLAY_H

#include "play/game.h"

/* Return false to stop. */
typedef bool AfterTick(void *context, const Game *game);

/* Of the window's keys only P and `.` do anything. `after_tick` may be NULL. False if it stopped
 * the script. */
bool script_play(const Script *script, Game *game, AfterTick *after_tick, void *context);

/* How far a script has been played. All zero is its start. */
typedef struct ScriptCursor {
    size_t next_step;
    int ticks_left;
    bool paused;
} ScriptCursor;

/* Plays up to the end of the next tick. False if the script has no more ticks. */
bool script_tick(const Script *script, Game *game, ScriptCursor *cursor);

#endif
