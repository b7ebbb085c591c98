/* A recording's life, and the chunks that each call makes. */
#include "world/record/record.h"

#include "world/record/records.h"
#include "world/world.h"

enum { KNOWN_OUTLINES = 256 };

static void stop_recording(shv_world *world, shv_status status) {
    shv_memory_release_all(&world->recorder.memory);
    world->recorder = (Recorder){.status = status};
    world->bodies.changes = (Changes){0};
}

static void open_chunk(Recorder *recorder) {
    recorder->chunk = recorder->bytes.count;
    recorder->last_polygon = NULL;
    if (ARRAY_RESERVE(&recorder->memory, recorder->bytes,
                      recorder->chunk + CHUNK_HEAD_BYTES + CHUNK_CHECK_BYTES)) {
        recorder->bytes.count += CHUNK_HEAD_BYTES;
    }
}

static void close_chunk(Recorder *recorder, ChunkKind kind) {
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

/* Closes the chunk, and gives the user all that has gathered. */
static void hand_over(shv_world *world, ChunkKind kind) {
    Recorder *recorder = &world->recorder;
    close_chunk(recorder, kind);
    const size_t size = (size_t)recorder->bytes.count;
    if (recorder->memory.failed) {
        stop_recording(world, SHV_OUT_OF_MEMORY);
    } else if (!recorder->write(recorder->context, recorder->bytes.items, size)) {
        stop_recording(world, SHV_WRITE_FAILED);
    } else {
        recorder->handed_over += size;
        recorder->bytes.count = 0;
    }
}

static void record_changes(shv_world *world) {
    open_chunk(&world->recorder);
    shv_record_bodies(&world->recorder, &world->bodies);
    close_chunk(&world->recorder, CHUNK_CHANGES);
}

void shv_record_before_call(shv_world *world) {
    Recorder *recorder = &world->recorder;
    if (!recorder->write) {
        return;
    }
    open_chunk(recorder);
    shv_record_bodies(recorder, &world->bodies);
    shv_record_suspects(recorder, &world->bodies.suspects);
    recorder->calls_since_pressures += recorder->calls_since_pressures < CALLS_BETWEEN_PRESSURES;
    if (recorder->owes_carryover || (world->carryover.pressures.count > 0 &&
                                     recorder->calls_since_pressures == CALLS_BETWEEN_PRESSURES)) {
        shv_record_carryover(recorder, &world->carryover);
        recorder->owes_carryover = false;
        recorder->calls_since_pressures = 0;
    }
    close_chunk(recorder, CHUNK_CHANGES);
    if (recorder->memory.failed) {
        stop_recording(world, SHV_OUT_OF_MEMORY);
    }
}

static bool was_made(shv_status status) {
    return status == SHV_OK || status == SHV_WORK_LIMIT || status == SHV_STUCK;
}

void shv_record_step(shv_world *world, const shv_wish *wishes, size_t count,
                     const shv_world_step_result *result) {
    Recorder *recorder = &world->recorder;
    if (!recorder->write) {
        return;
    }
    open_chunk(recorder);
    if (was_made(result->status)) {
        shv_record_status(recorder, result->status);
        shv_record_wishes(recorder, wishes, result->outcomes, count);
        shv_record_bodies(recorder, &world->bodies);
        shv_record_events(recorder, result->events, result->event_count);
        shv_record_contacts(recorder, result->contacts, result->contact_count);
    } else {
        const bool names_wish = result->bad_wish < count;
        shv_record_refusal(recorder, result->status,
                           names_wish ? wishes[result->bad_wish].body : (shv_body_id){0},
                           world->error);
    }
    hand_over(world, CHUNK_STEP);
}

void shv_record_move(shv_world *world, shv_body_id id, const shv_move *move,
                     const shv_move_result *result) {
    Recorder *recorder = &world->recorder;
    if (!recorder->write) {
        return;
    }
    open_chunk(recorder);
    if (was_made(result->status)) {
        shv_record_status(recorder, result->status);
        shv_record_wish_of_move(recorder, id, move, result);
        shv_record_bodies(recorder, &world->bodies);
        shv_record_contacts(recorder, result->contacts, result->contact_count);
    } else {
        shv_record_refusal(recorder, result->status, id, world->error);
    }
    hand_over(world, CHUNK_MOVE);
}

void shv_record_load(shv_world *world) {
    Recorder *recorder = &world->recorder;
    if (recorder->write) {
        open_chunk(recorder);
        shv_record_bodies(recorder, &world->bodies);
        recorder->owes_carryover = true;
        hand_over(world, CHUNK_LOAD);
    }
}

void shv_record_end(shv_world *world) {
    if (world->recorder.write) {
        open_chunk(&world->recorder);
        hand_over(world, CHUNK_END);
        stop_recording(world, world->recorder.status);
    }
}

static void start_recording(shv_world *world, shv_write_function write, void *context) {
    Recorder *recorder = &world->recorder;
    *recorder = (Recorder){write, context, .memory.allocator = world->work.memory.allocator};
    if (!ARRAY_RESIZE(&recorder->memory, recorder->bytes, RECORDING_HEADER_BYTES) ||
        !ARRAY_RESIZE(&recorder->memory, recorder->outlines, KNOWN_OUTLINES)) {
        stop_recording(world, SHV_OUT_OF_MEMORY);
        return;
    }
    memset(recorder->outlines.items, 0, KNOWN_OUTLINES * sizeof(KnownOutline));
    Writer writer = {recorder->bytes.items};
    write_u32(&writer, RECORDING_MAGIC);
    write_u32(&writer, RECORDING_VERSION);
    shv_record_load(world);
}

shv_status shv_world_record(shv_world *world, shv_write_function write, void *context) {
    if (!world) {
        return SHV_INVALID_ARGUMENT;
    }
    if (world->recorder.write) {
        record_changes(world);
        shv_record_end(world);
    }
    if (write) {
        start_recording(world, write, context);
    }
    return world_refuse(world, refusal_of(world->recorder.status));
}

shv_status shv_world_record_status(const shv_world *world) {
    return world ? world->recorder.status : SHV_INVALID_ARGUMENT;
}

void shv_world_record_tick(shv_world *world) {
    if (world && world->recorder.write) {
        record_changes(world);
        open_chunk(&world->recorder);
        hand_over(world, CHUNK_TICK);
    }
}
