/* The chunks that each of a world's calls makes. */
#include "world/record/record.h"

#include "world/record/records.h"
#include "world/world.h"

static void record_changes(shv_world *world) {
    shv_chunk_open(&world->recorder);
    shv_record_bodies(&world->recorder, &world->bodies);
    shv_chunk_close(&world->recorder, CHUNK_CHANGES);
}

void shv_record_before_call(shv_world *world) {
    Recorder *recorder = &world->recorder;
    if (!recorder->write) {
        return;
    }
    shv_chunk_open(recorder);
    shv_record_bodies(recorder, &world->bodies);
    shv_record_suspects(recorder, &world->bodies.suspects);
    recorder->calls_since_pressures += recorder->calls_since_pressures < CALLS_BETWEEN_PRESSURES;
    if (recorder->owes_carryover || (world->carryover.pressures.count > 0 &&
                                     recorder->calls_since_pressures == CALLS_BETWEEN_PRESSURES)) {
        shv_record_carryover(recorder, &world->carryover);
        recorder->owes_carryover = false;
        recorder->calls_since_pressures = 0;
    }
    shv_chunk_close(recorder, CHUNK_CHANGES);
    if (recorder->memory.failed) {
        shv_recorder_stop(recorder, SHV_OUT_OF_MEMORY);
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
    shv_chunk_open(recorder);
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
    shv_chunk_hand_over(recorder, CHUNK_STEP);
}

void shv_record_move(shv_world *world, shv_body_id id, const shv_move *move,
                     const shv_move_result *result) {
    Recorder *recorder = &world->recorder;
    if (!recorder->write) {
        return;
    }
    shv_chunk_open(recorder);
    if (was_made(result->status)) {
        shv_record_status(recorder, result->status);
        shv_record_wish_of_move(recorder, id, move, result);
        shv_record_bodies(recorder, &world->bodies);
        shv_record_contacts(recorder, result->contacts, result->contact_count);
    } else {
        shv_record_refusal(recorder, result->status, id, world->error);
    }
    shv_chunk_hand_over(recorder, CHUNK_MOVE);
}

void shv_record_load(shv_world *world) {
    Recorder *recorder = &world->recorder;
    if (recorder->write) {
        shv_chunk_open(recorder);
        shv_record_bodies(recorder, &world->bodies);
        recorder->owes_carryover = true;
        shv_chunk_hand_over(recorder, CHUNK_LOAD);
    }
}

shv_status shv_world_record(shv_world *world, shv_write_function write, void *context) {
    if (!world) {
        return SHV_INVALID_ARGUMENT;
    }
    if (world->recorder.write) {
        record_changes(world);
        shv_recorder_end(&world->recorder);
    }
    if (write) {
        shv_recorder_start(&world->recorder, write, context, world->work.memory.allocator,
                           &world->bodies.changes);
        shv_record_load(world);
    }
    return world_refuse(world, refusal_of(world->recorder.status));
}

shv_status shv_world_record_status(const shv_world *world) {
    return world ? world->recorder.status : SHV_INVALID_ARGUMENT;
}

void shv_world_record_tick(shv_world *world) {
    if (world && world->recorder.write) {
        record_changes(world);
        shv_chunk_open(&world->recorder);
        shv_chunk_hand_over(&world->recorder, CHUNK_TICK);
    }
}
