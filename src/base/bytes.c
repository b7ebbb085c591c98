/* A patch is a list of runs: a Run, and then the bytes to put there. The last run ends where the
 * result does. */
#include "base/bytes.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct Run {
    uint32_t start, length;
} Run;

/* Bytes are compared a word at a time, and a block at a time while they stay equal. */
enum { WORD = sizeof(Run), BLOCK = 32 * WORD };

bool bytes_resize(Bytes *bytes, size_t size) {
    if (size > bytes->capacity) {
        const size_t capacity = size + size / 4;
        unsigned char *data = realloc(bytes->data, capacity);
        if (!data) {
            return false;
        }
        bytes->data = data;
        bytes->capacity = capacity;
    }
    bytes->size = size;
    return true;
}

void bytes_free(Bytes *bytes) {
    free(bytes->data);
    *bytes = (Bytes){0};
}

static bool are_equal_at(const Bytes *a, const Bytes *b, size_t at, size_t length) {
    return at + length <= a->size && at + length <= b->size &&
           memcmp(a->data + at, b->data + at, length) == 0;
}

static Run next_run(const Bytes *from, const Bytes *to, size_t start) {
    while (are_equal_at(from, to, start, BLOCK)) {
        start += BLOCK;
    }
    while (are_equal_at(from, to, start, WORD)) {
        start += WORD;
    }
    size_t end = start;
    while (end < to->size && !are_equal_at(from, to, end, WORD)) {
        end += WORD;
    }
    return (Run){(uint32_t)start, (uint32_t)((end < to->size ? end : to->size) - start)};
}

static bool append(Bytes *bytes, const void *more, size_t length) {
    const size_t end = bytes->size;
    if (!bytes_resize(bytes, end + length)) {
        return false;
    }
    memcpy(bytes->data + end, more, length);
    return true;
}

bool bytes_difference(Bytes *patch, const Bytes *from, const Bytes *to) {
    bool good = to->size <= UINT32_MAX;
    for (size_t done = 0; good && done < to->size;) {
        const Run run = next_run(from, to, done);
        good = append(patch, &run, sizeof run) && append(patch, to->data + run.start, run.length);
        done = (size_t)run.start + run.length;
    }
    /* Patches are kept by the thousand, so none keeps room to grow. */
    unsigned char *tight = good && patch->size > 0 ? realloc(patch->data, patch->size) : NULL;
    if (tight) {
        patch->data = tight;
        patch->capacity = patch->size;
    }
    return good;
}

bool bytes_patch(Bytes *bytes, const Bytes *patch) {
    bytes->size = 0;
    for (size_t at = 0; at < patch->size;) {
        Run run;
        memcpy(&run, patch->data + at, sizeof run);
        at += sizeof run;
        if (!bytes_resize(bytes, (size_t)run.start + run.length)) {
            return false;
        }
        memcpy(bytes->data + run.start, patch->data + at, run.length);
        at += run.length;
    }
    return true;
}
