/* A recorded call, as a C program that makes it again. */
#ifndef REPLAY_PROGRAM_H
#define REPLAY_PROGRAM_H

#include "replay/moment.h"
#include "scene/shape_spec.h"

/* A move is its one wish. */
typedef struct RecordedCall {
    shv_wish *wishes;
    ShapeSpec *shapes; /* by wish, for those that have one */
    size_t count;
    uint64_t place; /* of its chunk */
    bool is_move, is_naive;
} RecordedCall;

/* `after` is the world as the call left it. The caller frees the text. NULL if memory runs out. */
char *program_text(const Moment *after, const RecordedCall *call, int64_t step, size_t save_size,
                   size_t *size);

#endif
