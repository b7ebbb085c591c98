/* Writes a moment as a world's save. */
#ifndef REPLAY_SAVING_H
#define REPLAY_SAVING_H

#include "replay/replay.h"

/* What a save holds besides the bodies, each as the record of that name has it. Either may be
 * empty. */
typedef struct Remembered {
    Bytes suspects, carryover;
} Remembered;

/* A custom shape becomes a polygon. False if memory runs out. */
bool saving_write(Replay *replay, const Remembered *remembered, Bytes *save);

/* Takes the carryover from one of the library's own saves. False if memory runs out. */
bool saving_remember(const Bytes *save, Remembered *remembered);

#endif
