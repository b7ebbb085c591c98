/* Places from which to read on, so that any step is near. They are spread evenly over the file's
 * bytes, and each keeps only the bodies that have changed since the one before. */
#ifndef REPLAY_CHECKPOINTS_H
#define REPLAY_CHECKPOINTS_H

#include "replay/moment.h"

enum { MOST_CHECKPOINTS = 512 };

/* The step that was last read, and where the next one starts. */
typedef struct Cursor {
    int64_t step;
    uint64_t place;
} Cursor;

typedef struct KeptBody {
    ReplayBody body;
    uint32_t index;
} KeptBody;

typedef struct Checkpoint {
    Cursor cursor;
    size_t body_count;
    KeptBody *changed;
    size_t changed_count;
} Checkpoint;

/* All zero has none. */
typedef struct Checkpoints {
    Checkpoint items[MOST_CHECKPOINTS];
    size_t count;
    size_t kept_bodies;
} Checkpoints;

/* Takes one if it is due, and there is memory for it. Call it after each step, in order. */
void checkpoints_offer(Checkpoints *checkpoints, Moment *moment, Cursor cursor, uint64_t file_size);

void checkpoints_clear(Checkpoints *checkpoints);

/* The cursor of the last one that comes before a step, or else the start's. */
Cursor checkpoints_cursor_before(const Checkpoints *checkpoints, int64_t step);

/* Brings the moment that they were taken of back to that one. */
void checkpoints_restore(const Checkpoints *checkpoints, int64_t step, Moment *moment);

#endif
