/* Each of these adds records to the open chunk. If memory runs out, the recorder's says so. */
#ifndef SHV_WORLD_RECORD_RECORDS_H
#define SHV_WORLD_RECORD_RECORDS_H

#include "world/record/recorder.h"
#include "world/store/bodies.h"
#include "world/store/carryover.h"

/* The points that a recording holds for a shape. Most kinds need none, and have a hash of 0. */
typedef struct ShapeOutline {
    const shv_vec2 *points; /* they last until the next shape is asked about */
    int count;
    uint64_t hash;
} ShapeOutline;

ShapeOutline shv_outline_of(Recorder *recorder, const shv_shape *shape);

/* Writes the points unless they are known to be there, and returns their place. 0 for none. */
uint64_t shv_record_outline(Recorder *recorder, ShapeOutline outline);

/* All that differs from what was last written. */
void shv_record_bodies(Recorder *recorder, Bodies *bodies);

void shv_record_suspects(Recorder *recorder, const Ints *suspects);
void shv_record_carryover(Recorder *recorder, const Carryover *carryover);

/* Those that differ from the last step's. The bodies must have been recorded before. */
void shv_record_wishes(Recorder *recorder, const shv_wish *wishes, const shv_outcome *outcomes,
                       size_t count);
void shv_record_wish_of_move(Recorder *recorder, shv_body_id id, const shv_move *move,
                             const shv_move_result *result);

void shv_record_events(Recorder *recorder, const shv_event *events, size_t count);
void shv_record_contacts(Recorder *recorder, const shv_contact *contacts, size_t count);
void shv_record_status(Recorder *recorder, shv_status status);
void shv_record_refusal(Recorder *recorder, shv_status status, shv_body_id id, const char *error);

#endif
