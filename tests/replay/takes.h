/* Records a world, and opens the recording. The tests run in a scratch folder. */
#ifndef TESTS_REPLAY_TAKES_H
#define TESTS_REPLAY_TAKES_H

#include "base/scratch.h"
#include "replay/replay.h"
#include "step/scene.h"
#include "world/tape.h"

#define TAKE_PATH "take.shvr"

void put_bytes(const uint8_t *bytes, size_t size);

/* Opens the first bytes of a tape. */
Replay *open_bytes(const uint8_t *bytes, size_t size);

/* Ends the recording, frees the tape, and opens it at its last step. */
Replay *open_take(shv_world *world, Tape *tape);

void seek(Replay *replay, int64_t step);

#endif
