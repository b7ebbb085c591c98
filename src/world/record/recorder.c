#include "world/record/recorder.h"

enum { KNOWN_OUTLINES = 256 };

void shv_recorder_start(Recorder *recorder, shv_write_function write, void *context,
                        shv_allocator allocator, Changes *changes) {
    *recorder = (Recorder){write, context, .memory.allocator = allocator, .changes = changes};
    if (!ARRAY_RESIZE(&recorder->memory, recorder->bytes, RECORDING_HEADER_BYTES) ||
        !ARRAY_RESIZE(&recorder->memory, recorder->outlines, KNOWN_OUTLINES)) {
        shv_recorder_stop(recorder, SHV_OUT_OF_MEMORY);
        return;
    }
    memset(recorder->outlines.items, 0, KNOWN_OUTLINES * sizeof(KnownOutline));
    Writer writer = {recorder->bytes.items};
    write_u32(&writer, RECORDING_MAGIC);
    write_u32(&writer, RECORDING_VERSION);
}

void shv_recorder_stop(Recorder *recorder, shv_status status) {
    shv_memory_release_all(&recorder->memory);
    *recorder->changes = (Changes){0};
    *recorder = (Recorder){.status = status};
}

void shv_chunk_open(Recorder *recorder) {
    recorder->chunk = recorder->bytes.count;
    recorder->last_polygon = NULL;
    if (ARRAY_RESERVE(&recorder->memory, recorder->bytes,
                      recorder->chunk + CHUNK_HEAD_BYTES + CHUNK_CHECK_BYTES)) {
        recorder->bytes.count += CHUNK_HEAD_BYTES;
    }
}

void shv_chunk_close(Recorder *recorder, ChunkKind kind) {
    if (recorder->memory.failed) {
        return;
    }
    uint8_t *chunk = recorder->bytes.items + recorder->chunk;
    const size_t size = (size_t)(recorder->bytes.count - recorder->chunk - CHUNK_HEAD_BYTES);
    if (kind == CHUNK_CHANGES && size == 0) {
        recorder->bytes.count = recorder->chunk;
        return;
    }
    Writer writer = {chunk};
    write_u32(&writer, (uint32_t)size);
    write_u8(&writer, (uint8_t)kind);
    writer.at += size;
    write_u32(&writer, check_of_chunk(chunk, size));
    record_close(recorder, writer);
}

void shv_chunk_hand_over(Recorder *recorder, ChunkKind kind) {
    shv_chunk_close(recorder, kind);
    const size_t size = (size_t)recorder->bytes.count;
    if (recorder->memory.failed) {
        shv_recorder_stop(recorder, SHV_OUT_OF_MEMORY);
    } else if (!recorder->write(recorder->context, recorder->bytes.items, size)) {
        shv_recorder_stop(recorder, SHV_WRITE_FAILED);
    } else {
        recorder->handed_over += size;
        recorder->bytes.count = 0;
    }
}

void shv_recorder_end(Recorder *recorder) {
    if (recorder->write) {
        shv_chunk_open(recorder);
        shv_chunk_hand_over(recorder, CHUNK_END);
    }
    if (recorder->write) {
        shv_recorder_stop(recorder, SHV_OK);
    }
}
