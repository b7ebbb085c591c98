/* What a world keeps while it is recorded. None of it is part of the world's state. */
#ifndef SHV_WORLD_RECORD_RECORDER_H
#define SHV_WORLD_RECORD_RECORDER_H

#include "format/recording.h"
#include "shove/record.h"
#include "world/store/bodies.h"

/* A slot as the recording last gave it. Only what differs from this is written. */
typedef struct RecordedSlot {
    shv_vec2 position;
    double angle;
    uint64_t fields; /* a hash of the rest */
    uint8_t marks;
} RecordedSlot;

typedef struct StandingWish {
    RecordedWish wish;
    uint64_t shape; /* a hash of its new shape */
    uint64_t step;  /* the latest that had it, counting from 1; or 0 if none stands */
} StandingWish;

/* Points that are in the recording already. */
typedef struct KnownOutline {
    uint64_t hash, place;
} KnownOutline;

typedef struct Recorder {
    shv_write_function write; /* NULL while nothing is recorded */
    void *context;
    shv_status status;
    Memory memory;    /* its own, so that running out fails no call of the game's */
    Changes *changes; /* the bodies', which lives in that memory */

    ARRAY(uint8_t) bytes; /* that are yet to be handed over */
    int chunk;            /* where the open one starts in those */
    uint64_t handed_over;

    ARRAY(RecordedSlot) slots;
    ARRAY(StandingWish) wishes; /* by slot */
    Ints wishers;               /* the slots that had one in the last step */
    uint64_t steps;
    int calls_since_pressures;
    bool owes_carryover;

    ARRAY(KnownOutline) outlines; /* a cache, by hash */
    Vectors traced;               /* round a custom shape */
    /* Many bodies may share a polygon, which cannot change within one chunk. */
    const shv_polygon *last_polygon;
    uint64_t last_polygon_hash;
} Recorder;

/* Writes the header. If memory runs out, it stops at once. */
void shv_recorder_start(Recorder *recorder, shv_write_function write, void *context,
                        shv_allocator allocator, Changes *changes);
void shv_recorder_stop(Recorder *recorder, shv_status status);

/* Marks the end, if a recording is on, and stops. It reads no body, since a game that is closing
 * may have destroyed its polygons. */
void shv_recorder_end(Recorder *recorder);

void shv_chunk_open(Recorder *recorder);
void shv_chunk_close(Recorder *recorder, ChunkKind kind);

/* Closes the chunk, and gives the user all that has gathered. If that fails, it stops. */
void shv_chunk_hand_over(Recorder *recorder, ChunkKind kind);

/* Makes room for a record of so many bytes, and writes its kind. False if memory runs out. */
static inline bool record_open(Recorder *recorder, RecordKind kind, size_t size, Writer *writer) {
    const size_t wanted = (size_t)recorder->bytes.count + 1 + size + CHUNK_CHECK_BYTES;
    if (!ARRAY_RESERVE(&recorder->memory, recorder->bytes,
                       wanted < INT32_MAX ? (int)wanted : INT32_MAX)) {
        return false;
    }
    *writer = (Writer){recorder->bytes.items + recorder->bytes.count};
    write_u8(writer, (uint8_t)kind);
    return true;
}

static inline void record_close(Recorder *recorder, Writer writer) {
    recorder->bytes.count = (int)(writer.at - recorder->bytes.items);
}

#endif
