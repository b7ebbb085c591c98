/* A recording that is open, at one of its steps. Step 0 is the world as the recording found it. */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "replay/checkpoints.h"
#include "replay/shapes.h"
#include "replay/troubles.h"

/* Read the fields freely. */
typedef struct Replay {
    char *path;
    ReplaySource source;
    bool is_save;
    int64_t step_count;
    uint64_t last_of[CHUNK_END + 1]; /* by kind, the place of the last such chunk, or 0 */
    uint64_t end;                    /* of the chunks that could be read */
    Words notice;                    /* what is wrong with the file, if it opened only in part */
    Troubles troubles;
    Checkpoints checkpoints;
    Cursor cursor;
    Moment moment;
    Shapes shapes;
} Replay;

/* Whether a file starts as a recording or a world's save does. */
bool replay_file_is_meant(const char *path);

/* Reads the whole file once, and shows step 0. NULL on failure. */
Replay *replay_open(const char *path, Problem *problem);
void replay_close(Replay *replay);

/* Takes any step from 0 to `step_count`, and ends the shapes that were given out. It fails only if
 * the file has changed or memory runs out, and then shows no bodies. */
bool replay_seek(Replay *replay, int64_t step, Problem *problem);

/* Reads the chunk at the cursor, and moves on to the next. Rewind before the next seek. */
bool replay_read_chunk(Replay *replay, Chunk *chunk, Problem *problem);
/* Goes back to the last checkpoint before a step. */
void replay_rewind(Replay *replay, int64_t step);

/* As shapes_spec gives it, with the body's position and angle. */
ShapeSpec replay_spec(Replay *replay, const ReplayBody *body);
ShapeSpec replay_wished_spec(Replay *replay, const ReplayBody *body);

/* The bodies whose bounds meet a rectangle, by rising index. Lasts until the next such call. */
Indices replay_bodies_in(Replay *replay, shv_rect area);

#endif
