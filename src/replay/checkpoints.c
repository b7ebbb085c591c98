#include "replay/checkpoints.h"

#include "base/limits.h"

#include <stdlib.h>

/* Fewer bytes than this are read in a moment anyway. */
enum { LEAST_SPACING = 1 << 18 };

static const Cursor START = {-1, RECORDING_HEADER_BYTES};

/* Besides two copies of the world, they may use their memory as fast as the file is read. */
static bool is_due(const Checkpoints *checkpoints, const Moment *moment, uint64_t place,
                   uint64_t file_size) {
    const size_t count = checkpoints->count;
    const uint64_t gone = place - (count > 0 ? checkpoints->items[count - 1].cursor.place : 0);
    const double share = (double)place / (double)file_size;
    return count < MOST_CHECKPOINTS && gone >= LEAST_SPACING &&
           gone >= file_size / MOST_CHECKPOINTS &&
           checkpoints->kept_bodies + moment->unkept.count <=
               2 * moment->body_count + (size_t)(share * LIMIT_CHECKPOINT_BYTES) / sizeof(KeptBody);
}

void checkpoints_offer(Checkpoints *checkpoints, Moment *moment, Cursor cursor,
                       uint64_t file_size) {
    if (!is_due(checkpoints, moment, cursor.place, file_size)) {
        return;
    }
    const Indices unkept = moment->unkept;
    KeptBody *changed = calloc(unkept.count + 1, sizeof *changed);
    if (!changed) {
        return;
    }
    for (size_t i = 0; i < unkept.count; i++) {
        moment->bodies[unkept.items[i]].is_unkept = false;
        changed[i] = (KeptBody){moment->bodies[unkept.items[i]], unkept.items[i]};
    }
    moment->unkept.count = 0;
    checkpoints->kept_bodies += unkept.count;
    checkpoints->items[checkpoints->count++] =
        (Checkpoint){cursor, moment->body_count, changed, unkept.count};
}

void checkpoints_clear(Checkpoints *checkpoints) {
    while (checkpoints->count > 0) {
        free(checkpoints->items[--checkpoints->count].changed);
    }
    checkpoints->kept_bodies = 0;
}

static size_t count_before(const Checkpoints *checkpoints, int64_t step) {
    size_t count = 0;
    while (count < checkpoints->count && checkpoints->items[count].cursor.step < step) {
        count++;
    }
    return count;
}

Cursor checkpoints_cursor_before(const Checkpoints *checkpoints, int64_t step) {
    const size_t count = count_before(checkpoints, step);
    return count > 0 ? checkpoints->items[count - 1].cursor : START;
}

void checkpoints_restore(const Checkpoints *checkpoints, int64_t step, Moment *moment) {
    const size_t count = count_before(checkpoints, step);
    /* The moment has had this many before, so it has the room. */
    moment->body_count = count > 0 ? checkpoints->items[count - 1].body_count : 0;
    for (const Checkpoint *each = checkpoints->items; each < checkpoints->items + count; each++) {
        for (size_t i = 0; i < each->changed_count; i++) {
            moment->bodies[each->changed[i].index] = each->changed[i].body;
        }
    }
    moment_list_wishers(moment);
}
