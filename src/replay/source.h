/* A recording's file, which is read a part at a time, so that its length costs no memory. */
#ifndef REPLAY_SOURCE_H
#define REPLAY_SOURCE_H

#include "base/bytes.h"
#include "base/problem.h"
#include "format/recording.h"

/* A part of the file that is in memory. */
typedef struct FileWindow {
    Bytes bytes;
    uint64_t start;
} FileWindow;

typedef struct ReplaySource {
    int file;
    uint64_t size;
    FileWindow window;
} ReplaySource;

typedef enum Reading {
    READ_WHOLE,
    READ_CUT_SHORT,
    READ_DAMAGED,
    READ_TOO_LARGE, /* past a limit */
    READ_NO_MEMORY
} Reading;

typedef struct Chunk {
    ChunkKind kind;
    uint64_t place, next;
    const uint8_t *records, *end; /* MOST_RECORD_BYTES past the end can be read too */
} Chunk;

/* Close it even after a failure. */
bool source_open(ReplaySource *source, const char *path, Problem *problem);
void source_close(ReplaySource *source);

/* The bytes last until the next call of this or of source_chunk. */
Reading source_view(ReplaySource *source, uint64_t place, size_t size, const uint8_t **bytes);
Reading source_chunk(ReplaySource *source, uint64_t place, Chunk *chunk);

/* Leaves what those two gave as it is. */
bool source_copy(const ReplaySource *source, uint64_t place, uint8_t *bytes, size_t size);

#endif
