/* Which built-in levels have been won, kept as progress.json in a folder of the caller's. */
#ifndef PLAY_PROGRESS_H
#define PLAY_PROGRESS_H

#include "base/problem.h"
#include "scene/builtin.h"

#include <stdint.h>

typedef struct Progress {
    uint64_t won; /* a bit for each entry of `builtins` */
} Progress;

/* A missing file is no progress, and no error. */
bool progress_load(Progress *progress, const char *folder, Problem *problem);

bool progress_has(const Progress *progress, const Builtin *level);

/* Marks the level as won, and saves. It stays marked even if the save fails. `folder` may be NULL,
 * to save nothing. */
bool progress_add(Progress *progress, const Builtin *level, const char *folder, Problem *problem);

#endif
