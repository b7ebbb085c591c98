#include "replay/source.h"

#include "base/file.h"
#include "base/limits.h"

enum { WINDOW_BYTES = 1 << 18 };

bool source_open(ReplaySource *source, const char *path, Problem *problem) {
    *source = (ReplaySource){.file = -1};
    const OsStatus status = os_status(path);
    if (strcmp(path, "-") == 0 || status.kind == OS_DEVICE || status.kind == OS_FOLDER) {
        problem->file = path;
        return problem_fail(problem, "", words_of(TEXT_REPLAY_NOT_A_FILE));
    }
    source->file = file_open(path, problem);
    source->size = status.size;
    return source->file >= 0;
}

void source_close(ReplaySource *source) {
    if (source->file >= 0) {
        os_close(source->file);
    }
    bytes_free(&source->window.bytes);
}

bool source_copy(const ReplaySource *source, uint64_t place, uint8_t *bytes, size_t size) {
    if (place > source->size || !os_seek(source->file, place)) {
        return false;
    }
    for (size_t done = 0; done < size;) {
        const ptrdiff_t got = os_read(source->file, bytes + done, size - done);
        if (got <= 0) {
            return false;
        }
        done += (size_t)got;
    }
    return true;
}

Reading source_view(ReplaySource *source, uint64_t place, size_t size, const uint8_t **bytes) {
    FileWindow *window = &source->window;
    if (place > source->size || size > source->size - place) {
        return READ_CUT_SHORT;
    }
    if (place < window->start || place + size > window->start + window->bytes.size) {
        const uint64_t left = source->size - place;
        const size_t wanted =
            size + (size_t)(left - size < WINDOW_BYTES ? left - size : WINDOW_BYTES);
        const bool has_room = bytes_resize(&window->bytes, wanted + MOST_RECORD_BYTES);
        window->bytes.size = 0;
        if (!has_room || !source_copy(source, place, window->bytes.data, wanted)) {
            return has_room ? READ_CUT_SHORT : READ_NO_MEMORY;
        }
        memset(window->bytes.data + wanted, 0, MOST_RECORD_BYTES);
        window->bytes.size = wanted;
        window->start = place;
    }
    *bytes = window->bytes.data + (place - window->start);
    return READ_WHOLE;
}

Reading source_chunk(ReplaySource *source, uint64_t place, Chunk *chunk) {
    const uint8_t *bytes = NULL;
    Reading reading = source_view(source, place, CHUNK_HEAD_BYTES, &bytes);
    if (reading != READ_WHOLE) {
        return reading;
    }
    Reader head = {bytes};
    const size_t size = read_u32(&head);
    const uint8_t kind = read_u8(&head);
    if (kind < CHUNK_CHANGES || kind > CHUNK_END || size > LIMIT_CHUNK_BYTES) {
        return READ_DAMAGED;
    }
    const size_t whole = CHUNK_HEAD_BYTES + size + CHUNK_CHECK_BYTES;
    reading = source_view(source, place, whole, &bytes);
    if (reading != READ_WHOLE) {
        return reading;
    }
    *chunk = (Chunk){(ChunkKind)kind, place, place + whole, bytes + CHUNK_HEAD_BYTES,
                     bytes + CHUNK_HEAD_BYTES + size};
    return read_u32(&(Reader){chunk->end}) == check_of_chunk(bytes, size) ? READ_WHOLE
                                                                          : READ_DAMAGED;
}
