/* Reads pairs: JSON Lines as they arrive, or a whole .json document. */
#ifndef SCENE_PAIR_READ_H
#define SCENE_PAIR_READ_H

#include "scene/pair.h"

typedef struct PairSink {
    /* `pair` is NULL for a bad one, which the problem describes. Return false to stop. */
    bool (*take)(void *context, const ShapePair *pair, const Problem *problem);
    /* Called before waiting for more input; may be NULL. Return false to stop. */
    bool (*caught_up)(void *context);
    void *context;
} PairSink;

/* "-" is standard input. False only if the file itself cannot be read. */
bool pairs_read(const char *path, const PairSink *sink, Problem *problem);

/* Reads pairs and lists of pairs, laid out in any way. A syntax error is the last thing taken. */
void pairs_parse(const char *text, size_t size, const PairSink *sink, Problem *problem);

/* Both give the first pair that they find, built, and leave nothing to free after a failure. */
bool pair_parse(ShapePair *pair, const char *text, size_t size, Problem *problem);
bool pair_load(ShapePair *pair, const char *path, Problem *problem); /* "-" is standard input */

/* Whether a file is meant as pairs, good or bad, and not as a scene. */
bool pair_file_is_meant(const char *path);

#endif
