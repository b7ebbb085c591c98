#include "replay/takes.h"

#include <stdlib.h>

void put_bytes(const uint8_t *bytes, size_t size) {
    FILE *file = fopen(TAKE_PATH, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

Replay *open_bytes(const uint8_t *bytes, size_t size) {
    put_bytes(bytes, size);
    Problem problem = {0};
    Replay *replay = replay_open(TAKE_PATH, &problem);
    if (!replay) {
        fail_msg("%s", problem_text(&problem).chars);
    }
    return replay;
}

Replay *open_take(shv_world *world, Tape *tape) {
    assert_int_equal(shv_world_record(world, NULL, NULL), SHV_OK);
    Replay *replay = open_bytes(tape->bytes, tape->size);
    free(tape->bytes);
    *tape = (Tape){0};
    assert_string_equal(replay->notice.in[LANGUAGE_ENGLISH].chars, "");
    seek(replay, replay->step_count);
    return replay;
}

void seek(Replay *replay, int64_t step) { assert_true(replay_seek(replay, step, &(Problem){0})); }
