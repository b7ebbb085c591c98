/* Opens bytes whose checks have been repaired, and does with them all that the viewer does. */
#include "replay/pairs.h"
#include "replay/reproduce.h"
#include "replay/why.h"
#include "replay/wording.h"

#include <stdlib.h>
#include <unistd.h>

enum { MOST_ASKED = 6 };

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

static void repair(uint8_t *bytes, size_t size) {
    if (size >= HEADER_BYTES + CHECKSUM_BYTES && read_u32(&(Reader){bytes}) == SAVE_MAGIC) {
        write_checksum(bytes, size);
        return;
    }
    for (size_t at = RECORDING_HEADER_BYTES; at + CHUNK_HEAD_BYTES < size;) {
        const size_t records = read_u32(&(Reader){bytes + at});
        const size_t end = at + CHUNK_HEAD_BYTES + records;
        if (end + CHUNK_CHECK_BYTES <= size) {
            write_u32(&(Writer){bytes + end}, check_of_chunk(bytes + at, records));
        }
        at = end + CHUNK_CHECK_BYTES;
    }
}

static void ask_about(Replay *replay, uint32_t index) {
    static RecordedPairs pairs;
    const Surroundings around = surroundings_of(replay, index);
    const Reasons reasons = why_of(replay, index, &around);
    for (size_t i = 0; i < reasons.count; i++) {
        require(*wording_reason(&replay->moment, LANGUAGE_KOREAN, &reasons, i).chars);
    }
    pairs_list(replay, index, &around, &pairs);
}

static void look_at(Replay *replay, int64_t step) {
    require(replay_seek(replay, step, &(Problem){0}));
    (void)moment_active_bodies(&replay->moment);
    for (uint32_t i = 0; i < MOST_ASKED; i++) {
        const uint32_t index = (uint32_t)replay->moment.body_count - 1 - i;
        if (moment_body(&replay->moment, index)) {
            ask_about(replay, index);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char path[] = "/tmp/fuzz_replay_XXXXXX";
    const int file = mkstemp(path);
    uint8_t *bytes = malloc(size + 1);
    require(file >= 0 && bytes);
    memcpy(bytes, data, size);
    repair(bytes, size);
    require(write(file, bytes, size) == (ssize_t)size && close(file) == 0);
    free(bytes);
    Replay *replay = replay_open(path, &(Problem){0});
    require(unlink(path) == 0);
    if (replay) {
        look_at(replay, replay->step_count);
        look_at(replay, (replay->step_count + 1) / 2);
        Reproduction made;
        (void)reproduce_step(replay, &made, &(Problem){0});
        reproduction_free(&made);
    }
    replay_close(replay);
    return 0;
}
