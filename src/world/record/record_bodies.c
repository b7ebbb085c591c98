/* The records that give a world's state. */
#include "geometry/chords.h"
#include "geometry/shapes/polygon.h"
#include "world/record/records.h"
#include "world/save/save_format.h"

/* How near a custom shape's points come to its curves, as a share of its reach. */
static const double CUSTOM_SAG = 1e-4;

static uint64_t hash_of_points(const shv_vec2 *points, int count) {
    uint64_t hash = (uint64_t)count;
    for (int i = 0; i < count; i++) {
        uint64_t bits[2];
        memcpy(bits, &points[i], sizeof bits);
        hash = hash_mix(hash_mix(hash, bits[0]), bits[1]);
    }
    return hash | 1;
}

static ShapeOutline trace_custom(Recorder *recorder, shv_shape custom) {
    Vectors *points = &recorder->traced;
    if (!ARRAY_RESERVE(&recorder->memory, *points, SHV_MAX_POLYGON_POINTS)) {
        return (ShapeOutline){0};
    }
    custom.radius = 0;
    Chords chords = {&custom,
                     {{0, 0}, {1, 0}},
                     {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}},
                     .tolerance = CUSTOM_SAG * custom.as.custom.reach};
    shv_chords_go_round(&chords);
    points->count = 0;
    do {
        points->items[points->count++] = chords.to;
    } while (points->count < SHV_MAX_POLYGON_POINTS && shv_chords_next(&chords));
    return (ShapeOutline){points->items, points->count,
                          hash_of_points(points->items, points->count)};
}

ShapeOutline shv_outline_of(Recorder *recorder, const shv_shape *shape) {
    if (shape->kind != SHV_SHAPE_POLYGON) {
        return shape->kind == SHV_SHAPE_CUSTOM ? trace_custom(recorder, *shape) : (ShapeOutline){0};
    }
    ShapeOutline outline;
    outline.points = shv_polygon_source(shape->as.polygon, &outline.count);
    if (shape->as.polygon != recorder->last_polygon) {
        recorder->last_polygon = shape->as.polygon;
        recorder->last_polygon_hash = hash_of_points(outline.points, outline.count);
    }
    outline.hash = recorder->last_polygon_hash;
    return outline;
}

uint64_t shv_record_outline(Recorder *recorder, ShapeOutline outline) {
    if (outline.hash == 0) {
        return 0;
    }
    KnownOutline *known =
        &recorder->outlines.items[outline.hash / 2 % (uint64_t)recorder->outlines.count];
    Writer writer;
    if (known->hash != outline.hash &&
        record_open(recorder, RECORD_OUTLINE, POLYGON_BYTES + (size_t)outline.count * POINT_BYTES,
                    &writer)) {
        *known = (KnownOutline){outline.hash, recorder->handed_over +
                                                  (uint64_t)(writer.at - recorder->bytes.items)};
        write_points(&writer, outline.points, outline.count);
        record_close(recorder, writer);
    }
    return known->place;
}

/* Of all but where it stands. */
static uint64_t hash_of_fields(const Body *body, uint64_t outline) {
    shv_body fields = body->def;
    fields.position = (shv_vec2){0, 0};
    fields.angle = 0;
    uint8_t bytes[SLOT_BYTES];
    write_slot(&(Writer){bytes}, (SlotHead){.generation = body->generation}, &fields,
               vector_count_of(&fields.shape));
    return hash_mix(checksum_of(bytes, sizeof bytes), outline) | 1;
}

/* False if they are as they were. */
static bool record_fields(Recorder *recorder, int index, const Body *body, uint8_t marks) {
    const ShapeOutline outline = shv_outline_of(recorder, &body->def.shape);
    const uint64_t fields = hash_of_fields(body, outline.hash);
    if (fields == recorder->slots.items[index].fields) {
        return false;
    }
    recorder->slots.items[index].fields = fields;
    const uint64_t place = shv_record_outline(recorder, outline);
    Writer writer;
    if (record_open(recorder, RECORD_BODY, MOST_RECORD_BYTES, &writer)) {
        write_i32(&writer, index);
        write_u64(&writer, place);
        write_slot(&writer, (SlotHead){.generation = body->generation, .marks = marks}, &body->def,
                   vector_count_of(&body->def.shape));
        record_close(recorder, writer);
    }
    return true;
}

static void record_where(Recorder *recorder, int index, const shv_body *body, uint8_t marks) {
    const RecordedSlot *was = &recorder->slots.items[index];
    const bool only_slid = same_bits(was->angle, body->angle) && was->marks == marks;
    Writer writer;
    if ((only_slid && same_bits(was->position.x, body->position.x) &&
         same_bits(was->position.y, body->position.y)) ||
        !record_open(recorder, only_slid ? RECORD_POSITION : RECORD_PLACE, MOST_RECORD_BYTES,
                     &writer)) {
        return;
    }
    write_i32(&writer, index);
    write_vector(&writer, body->position);
    if (!only_slid) {
        write_double(&writer, body->angle);
        write_u8(&writer, marks);
    }
    record_close(recorder, writer);
}

static void record_slot(Recorder *recorder, const Bodies *bodies, int index, unsigned change) {
    static const Body none; /* for a slot that a load has taken away */
    const Body *body = index < bodies->all.count ? bodies_at(bodies, index) : &none;
    const uint8_t marks = body_lives(body) ? bodies->marks.items[index] & SAVED_TRAPPED : 0;
    if (!(change & CHANGE_OF_FIELDS) || !record_fields(recorder, index, body, marks)) {
        record_where(recorder, index, &body->def, marks);
    }
    RecordedSlot *slot = &recorder->slots.items[index];
    *slot = (RecordedSlot){body->def.position, body->def.angle, slot->fields, marks};
}

void shv_record_bodies(Recorder *recorder, Bodies *bodies) {
    Changes *changes = &bodies->changes;
    for (int i = 0; i < changes->slots.count; i++) {
        const int index = changes->slots.items[i];
        record_slot(recorder, bodies, index, changes->of_slot.items[index]);
        changes->of_slot.items[index] = 0;
    }
    changes->slots.count = 0;

    Memory *memory = &recorder->memory;
    const int count = bodies->all.count;
    if (!ARRAY_RESERVE(memory, recorder->slots, count) ||
        !ARRAY_RESERVE(memory, recorder->wishes, count) ||
        !ARRAY_RESERVE(memory, recorder->wishers, count) ||
        !ARRAY_RESERVE(memory, changes->slots, count) ||
        !ARRAY_RESERVE(memory, changes->of_slot, count)) {
        return;
    }
    for (int index = recorder->slots.count; index < count; index++) {
        recorder->slots.items[recorder->slots.count++] = (RecordedSlot){0};
        recorder->wishes.items[recorder->wishes.count++] = (StandingWish){0};
        changes->of_slot.items[changes->of_slot.count++] = 0;
        record_slot(recorder, bodies, index, CHANGE_OF_FIELDS);
    }
}

void shv_record_suspects(Recorder *recorder, const Ints *suspects) {
    Writer writer;
    if (suspects->count > 0 &&
        record_open(recorder, RECORD_SUSPECTS, sizeof(int32_t) * (1 + (size_t)suspects->count),
                    &writer)) {
        write_i32(&writer, suspects->count);
        for (int i = 0; i < suspects->count; i++) {
            write_i32(&writer, suspects->items[i]);
        }
        record_close(recorder, writer);
    }
}

void shv_record_carryover(Recorder *recorder, const Carryover *carryover) {
    const size_t size = 2 * sizeof(int32_t) + (size_t)carryover->visits.count * VISIT_BYTES +
                        (size_t)carryover->pressures.count * PRESSURE_BYTES;
    Writer writer;
    if (record_open(recorder, RECORD_CARRYOVER, size, &writer)) {
        write_i32(&writer, carryover->visits.count);
        write_i32(&writer, carryover->pressures.count);
        write_carryover(&writer, carryover);
        record_close(recorder, writer);
    }
}
