/* Turns the step on show into a small test: a save of the world before it, and a C program that
 * makes its wishes. */
#ifndef REPLAY_REPRODUCE_H
#define REPLAY_REPRODUCE_H

#include "replay/replay.h"

/* All zero is safe to free. */
typedef struct Reproduction {
    Bytes save;
    char *program;
    size_t program_size;
    bool is_exact; /* this release plays it to the recorded bits */
} Reproduction;

/* Of several calls in the step, it takes the last shv_world_step, or else the last move. With no
 * call, it saves the world as it is shown. */
bool reproduce_step(Replay *replay, Reproduction *reproduction, Problem *problem);
void reproduction_free(Reproduction *reproduction);

/* Writes STEM.save and STEM.c. */
bool reproduction_save(const Reproduction *reproduction, const char *stem, Problem *problem);

#endif
