/* Reads a file's bytes into a moment, and checks all that the viewer relies on. After a failure the
 * moment is still safe to read, but shows nothing true. */
#ifndef REPLAY_RECORDS_H
#define REPLAY_RECORDS_H

#include "replay/moment.h"

Reading records_apply(Moment *moment, const Chunk *chunk);

/* A whole save, of a version that is known, into a moment that has no bodies. */
Reading records_apply_save(Moment *moment, const uint8_t *save, size_t size);

#endif
