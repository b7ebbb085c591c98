/* Which levels have been won and which lessons answered, kept as progress.json in a folder of the
 * caller's. The file names them by id, so their order may change. */
#ifndef PLAY_PROGRESS_H
#define PLAY_PROGRESS_H

#include "base/problem.h"
#include "play/lesson_id.h"
#include "scene/builtin.h"

#include <stdint.h>

typedef struct Progress {
    uint64_t won;      /* a bit for each entry of `builtins` */
    uint32_t lessons;  /* a bit for each LessonId */
    bool knows_course; /* it was opened or declined, and need not be offered again */
    /* Set whenever the file is found damaged, for the caller to tell the user and then clear. */
    char damaged_copy[40]; /* the name of the file, in the same folder, that keeps its text */
    Words damage;
} Progress;

/* A missing file is no progress, and no error. Nor is a damaged one, once it has been copied. */
bool progress_load(Progress *progress, const char *folder, Problem *problem);

/* Adds the marks that other windows have saved. What is wrong with the file waits for a save. */
void progress_catch_up(Progress *progress, const char *folder);

bool progress_has(const Progress *progress, const Builtin *level);
bool progress_has_lesson(const Progress *progress, LessonId lesson);
/* The first that is not answered, or the very first if all are. */
LessonId progress_next_lesson(const Progress *progress);

/* Each of these makes its mark, and saves. The mark stays even if the save fails. `folder` may be
 * NULL, to save nothing. */
bool progress_add(Progress *progress, const Builtin *level, const char *folder, Problem *problem);
bool progress_add_lesson(Progress *progress, LessonId lesson, const char *folder, Problem *problem);
bool progress_know_course(Progress *progress, const char *folder, Problem *problem);

#endif
