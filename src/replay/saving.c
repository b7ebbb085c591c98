#include "replay/saving.h"

#include <stdlib.h>

enum { COUNTS_BYTES = 2 * sizeof(uint32_t) };

typedef struct SlotNote {
    uint32_t polygon;
    bool is_suspect;
} SlotNote;

/* A body that has a polygon, for sorting by its outline. */
typedef struct Wearer {
    uint64_t outline;
    uint32_t index;
} Wearer;

static int compare_wearers(const void *left, const void *right) {
    const uint64_t a = ((const Wearer *)left)->outline;
    const uint64_t b = ((const Wearer *)right)->outline;
    return (a > b) - (a < b);
}

/* Leaves one wearer of each polygon at the start of the list. */
static void number_polygons(Replay *replay, SaveHeader *header, Wearer *wearers, SlotNote *notes) {
    const Moment *moment = &replay->moment;
    size_t count = 0;
    for (uint32_t i = 0; i < header->slots; i++) {
        const ReplayBody *body = moment_body(moment, i);
        header->vacancies += !body;
        if (body && replay_spec(replay, body).kind == SHV_SHAPE_POLYGON) {
            wearers[count++] = (Wearer){body->outline, i};
        }
    }
    qsort(wearers, count, sizeof *wearers, compare_wearers);
    for (size_t i = 0; i < count; i++) {
        const Wearer wearer = wearers[i];
        if (i == 0 || wearer.outline != wearers[header->polygons - 1].outline) {
            wearers[header->polygons++] = wearer;
            header->points +=
                (uint32_t)replay_spec(replay, &moment->bodies[wearer.index]).point_count;
        }
        notes[wearer.index].polygon = header->polygons;
    }
}

static void note_suspects(const Bytes *suspects, uint32_t slots, SlotNote *notes) {
    for (size_t at = sizeof(uint32_t); at < suspects->size; at += sizeof(uint32_t)) {
        const uint32_t index = read_u32(&(Reader){suspects->data + at});
        notes[index < slots ? index : slots].is_suspect = true;
    }
}

static void write_slots(Replay *replay, const SlotNote *notes, Writer *writer) {
    for (uint32_t i = 0; i < replay->moment.body_count; i++) {
        const ReplayBody *body = &replay->moment.bodies[i];
        SlotHead head = {body->generation, notes[i].polygon, 0};
        shv_body fields = {0};
        if (replay_body_lives(body)) {
            head.marks = (uint8_t)(body->marks | (notes[i].is_suspect ? SAVED_SUSPECT : 0));
            fields = body->fields;
            fields.shape.kind = replay_spec(replay, body).kind;
        }
        write_slot(writer, head, &fields, SHAPE_VECTORS);
    }
}

static void write_save(Replay *replay, const SaveHeader *header, const Wearer *wearers,
                       const SlotNote *notes, Writer *writer) {
    write_header(writer, header);
    write_slots(replay, notes, writer);
    for (uint32_t i = 0; i < header->polygons; i++) {
        const ShapeSpec spec = replay_spec(replay, &replay->moment.bodies[wearers[i].index]);
        write_points(writer, spec.points, spec.point_count);
    }
    for (uint32_t i = header->slots; i-- > 0;) {
        if (!moment_body(&replay->moment, i)) {
            write_u32(writer, i);
        }
    }
}

bool saving_write(Replay *replay, const Remembered *remembered, Bytes *save) {
    SaveHeader header = {SAVE_MAGIC, SAVE_VERSION, .slots = (uint32_t)replay->moment.body_count};
    const Bytes *carryover = &remembered->carryover;
    Reader carried = {carryover->data};
    if (carryover->size > 0) {
        header.visits = read_u32(&carried);
        header.pressures = read_u32(&carried);
    }
    Wearer *wearers = calloc(header.slots + 1, sizeof *wearers);
    SlotNote *notes = calloc(header.slots + 1, sizeof *notes);
    bool is_written = wearers && notes;
    if (is_written) {
        number_polygons(replay, &header, wearers, notes);
        note_suspects(&remembered->suspects, header.slots, notes);
        is_written =
            save_size(&header) < SIZE_MAX / 2 && bytes_resize(save, (size_t)save_size(&header));
    }
    if (is_written) {
        Writer writer = {save->data};
        write_save(replay, &header, wearers, notes, &writer);
        if (carryover->size > 0) {
            memcpy(writer.at, carried.at, carryover->size - COUNTS_BYTES);
        }
        write_checksum(save->data, save->size);
    }
    free(wearers);
    free(notes);
    return is_written;
}

bool saving_remember(const Bytes *save, Remembered *remembered) {
    const SaveHeader header = read_header(&(Reader){save->data});
    const size_t size =
        (size_t)header.visits * VISIT_BYTES + (size_t)header.pressures * PRESSURE_BYTES;
    if (!bytes_resize(&remembered->carryover, COUNTS_BYTES + size)) {
        return false;
    }
    Writer writer = {remembered->carryover.data};
    write_u32(&writer, header.visits);
    write_u32(&writer, header.pressures);
    memcpy(writer.at, save->data + save->size - CHECKSUM_BYTES - size, size);
    return true;
}
