#include "replay/records.h"

#include "base/array.h"
#include "base/limits.h"
#include "base/vector.h"

/* Pushes can carry a body past the range in which it may be put. */
static const double MOST_COORDINATE = 8 * SHV_MAX_COORDINATE;

/* A chunk that is being read. */
typedef struct Records {
    Moment *moment;
    Reader reader;
    const uint8_t *end;
    uint64_t place;
    ChunkKind kind;
} Records;

static Reading whole_if(bool is_sound) { return is_sound ? READ_WHOLE : READ_DAMAGED; }

static bool is_in_range(shv_vec2 vector) {
    return fabs(vector.x) <= MOST_COORDINATE && fabs(vector.y) <= MOST_COORDINATE;
}

static bool is_call(const Records *records) {
    return records->kind == CHUNK_STEP || records->kind == CHUNK_MOVE;
}

/* Only a custom shape's pointers could do harm, and those are never used. */
static bool shape_is_sound(const shv_shape *shape) {
    const bool has_points = shape->kind == SHV_SHAPE_POLYGON || shape->kind == SHV_SHAPE_CUSTOM;
    const shv_shape plain = has_points ? shv_circle(shape->radius) : *shape;
    return shv_shape_part_count(&plain) > 0;
}

/* Passes over a list of so many bytes, and returns it. NULL if the chunk ends before. */
static const uint8_t *take_list(Records *records, uint64_t size) {
    const uint8_t *list = records->reader.at;
    if (list > records->end || size > (uint64_t)(records->end - list)) {
        return NULL;
    }
    records->reader.at += size;
    return list;
}

static Reading keep_list(Records *records, const uint8_t *start, uint64_t size,
                         RecordBytes *record) {
    const bool fits = take_list(records, size) != NULL;
    *record = (RecordBytes){fits ? start : NULL, (size_t)(records->reader.at - start)};
    return whole_if(fits);
}

static Reading place_body(const Records *records, uint32_t index, shv_vec2 position, double angle,
                          uint8_t marks) {
    if (!is_in_range(position) || !isfinite(angle)) {
        return READ_DAMAGED;
    }
    ReplayBody *body = moment_touch(records->moment, index);
    const bool has_moved =
        !vector_equal(position, body->fields.position) || angle != body->fields.angle;
    body->moved_in = has_moved ? records->place : body->moved_in;
    const uint64_t wish_call = moment_wish_call(records->moment, body);
    if (!is_call(records)) {
        body->set_in = records->place;
    } else if (wish_call == 0 || wish_call == records->place) {
        body->made = vector_sub(position, body->fields.position);
        body->made_in = records->place;
    }
    body->fields.position = position;
    body->fields.angle = angle;
    body->marks = marks & SAVED_TRAPPED;
    return READ_WHOLE;
}

static bool differs_only_in_tag(const ReplayBody *body, SlotHead head, shv_body fields,
                                uint64_t outline) {
    uint8_t before[SLOT_BYTES] = {0};
    uint8_t after[SLOT_BYTES] = {0};
    fields.tag = body->fields.tag;
    write_slot(&(Writer){before}, head, &body->fields, SHAPE_VECTORS);
    write_slot(&(Writer){after}, head, &fields, SHAPE_VECTORS);
    return head.generation == body->generation && outline == body->outline &&
           memcmp(before, after, SLOT_BYTES) == 0;
}

static Reading set_body(const Records *records, uint32_t index, SlotHead head,
                        const shv_body *fields, uint64_t outline) {
    Moment *moment = records->moment;
    const bool lives = head.generation % 2 == 1;
    if (index > moment->body_count ||
        (lives && ((unsigned)fields->mode > SHV_MODE_WALL || !shape_is_sound(&fields->shape)))) {
        return READ_DAMAGED;
    }
    if (index == moment->body_count) {
        if (index == LIMIT_RECORDED_BODIES || !moment_resize(moment, index + 1)) {
            return index == LIMIT_RECORDED_BODIES ? READ_TOO_LARGE : READ_NO_MEMORY;
        }
        moment->bodies[index] = (ReplayBody){0};
    }
    ReplayBody *body = &moment->bodies[index];
    const uint64_t set_before = body->set_in;
    const bool is_retagged = differs_only_in_tag(body, head, *fields, outline);
    const Reading reading = place_body(records, index, fields->position, fields->angle, head.marks);
    if (reading == READ_WHOLE) {
        if (head.generation != body->generation) {
            body->moved_in = body->born_in = records->place;
        }
        body->set_in = is_retagged ? set_before : body->set_in;
        body->fields = *fields;
        body->outline = outline;
        body->reach = -1;
        body->generation = head.generation;
    }
    return reading;
}

static Reading read_body(Records *records) {
    const uint32_t index = read_u32(&records->reader);
    const uint64_t outline = read_u64(&records->reader);
    shv_body fields;
    const SlotHead head = read_slot(&records->reader, SAVE_VERSION, &fields);
    return set_body(records, index, head, &fields, outline);
}

static Reading read_place(Records *records, RecordKind kind) {
    const uint32_t index = read_u32(&records->reader);
    if (index >= records->moment->body_count) {
        return READ_DAMAGED;
    }
    const ReplayBody *body = &records->moment->bodies[index];
    const shv_vec2 position = read_vector(&records->reader);
    const double angle = kind == RECORD_PLACE ? read_double(&records->reader) : body->fields.angle;
    const uint8_t marks = kind == RECORD_PLACE ? read_u8(&records->reader) : body->marks;
    return place_body(records, index, position, angle, marks);
}

static Reading keep_earlier_wish(const Records *records, uint32_t index) {
    Moment *moment = records->moment;
    const ReplayBody *body = &moment->bodies[index];
    const uint64_t call = moment_wish_call(moment, body);
    if (call == 0 || call == records->place) {
        return READ_WHOLE;
    }
    EarlierWish *earlier = array_grow(moment->earlier, moment->earlier_count,
                                      &moment->earlier_capacity, sizeof *earlier);
    if (!earlier) {
        return READ_NO_MEMORY;
    }
    moment->earlier = earlier;
    earlier[moment->earlier_count++] =
        (EarlierWish){{index, body->generation}, body->wish, replay_body_made(body, call)};
    return READ_WHOLE;
}

static Reading read_new_wish(Records *records) {
    const uint32_t index = read_u32(&records->reader);
    ReplayWish wish = {read_wish(&records->reader), .call = records->place,
                       .kind = records->kind == CHUNK_STEP ? WISH_OF_STEPS : WISH_OF_MOVE};
    const bool has_shape = wish.asked.flags & WISH_SHAPE;
    if (has_shape) {
        wish.shape.outline = read_new_shape(&records->reader, &wish.shape.plain);
    }
    if (!is_call(records) || !moment_body(records->moment, index) || !is_in_range(wish.asked.by) ||
        !is_in_range(wish.asked.carried) ||
        !is_in_range((shv_vec2){wish.asked.fall, wish.asked.turn}) ||
        (has_shape && !shape_is_sound(&wish.shape.plain))) {
        return READ_DAMAGED;
    }
    const Reading reading = keep_earlier_wish(records, index);
    moment_touch(records->moment, index)->wish = wish;
    return reading;
}

static Reading read_lapsed_wish(Records *records) {
    const uint32_t index = read_u32(&records->reader);
    if (index >= records->moment->body_count) {
        return READ_DAMAGED;
    }
    ReplayWish *wish = &moment_touch(records->moment, index)->wish;
    wish->kind = wish->kind == WISH_OF_STEPS ? WISH_NONE : wish->kind;
    return READ_WHOLE;
}

/* Gives an id the generation of the body that lives at its index. */
static bool complete_id(const Moment *moment, shv_body_id *id) {
    const ReplayBody *body = moment_body(moment, id->index);
    id->generation = body ? body->generation : 0;
    return body != NULL;
}

static Reading add_event(Moment *moment, shv_event event, bool is_sound) {
    if (!is_sound || !is_in_range(event.normal) || !is_in_range(event.point)) {
        return READ_DAMAGED;
    }
    shv_event *events =
        array_grow(moment->events, moment->event_count, &moment->event_capacity, sizeof event);
    if (!events) {
        return READ_NO_MEMORY;
    }
    moment->events = events;
    events[moment->event_count++] = event;
    moment->report.event_kinds |= 1U << event.kind;
    return READ_WHOLE;
}

static Reading read_any_event(Records *records, RecordKind kind) {
    Moment *moment = records->moment;
    if (kind == RECORD_EVENT) {
        const shv_event event = read_event(&records->reader);
        return add_event(moment, event,
                         event.kind > SHV_EVENT_HIT && event.kind <= SHV_EVENT_STUCK);
    }
    shv_event hit = read_hit(&records->reader);
    const bool is_sound = complete_id(moment, &hit.a) && complete_id(moment, &hit.b);
    return add_event(moment, hit, is_sound);
}

static Reading read_any_contact(Records *records) {
    Moment *moment = records->moment;
    shv_contact found = read_contact(&records->reader);
    if (!complete_id(moment, &found.a) || !complete_id(moment, &found.b) ||
        !is_in_range(found.vector) || !is_in_range(found.point) ||
        !is_in_range(found.pose_a.position) || !is_in_range(found.pose_a.axis) ||
        !is_in_range(found.pose_b.position) || !is_in_range(found.pose_b.axis)) {
        return READ_DAMAGED;
    }
    CallContact *contacts = array_grow(moment->contacts, moment->contact_count,
                                       &moment->contact_capacity, sizeof *contacts);
    if (!contacts) {
        return READ_NO_MEMORY;
    }
    moment->contacts = contacts;
    contacts[moment->contact_count++] = (CallContact){found, records->place};
    return READ_WHOLE;
}

static Reading read_status(Records *records) {
    const uint8_t status = read_u8(&records->reader);
    records->moment->report.is_cut_short |= status == SHV_WORK_LIMIT;
    records->moment->report.has_stuck |= status == SHV_STUCK;
    return READ_WHOLE;
}

static Reading read_refusal(Records *records) {
    StepReport *report = &records->moment->report;
    report->step_call = report->step_call == records->place ? 0 : report->step_call;
    report->refusal = (shv_status)read_u8(&records->reader);
    report->refused = read_id(&records->reader);
    const size_t length = read_u8(&records->reader);
    const uint8_t *text = take_list(records, length);
    memset(report->error, 0, sizeof report->error);
    for (size_t i = 0; text && i < length; i++) {
        report->error[i] = (char)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
    }
    return whole_if(text != NULL);
}

static Reading read_record(Records *records) {
    const RecordKind kind = (RecordKind)read_u8(&records->reader);
    const uint8_t *start = records->reader.at;
    switch (kind) {
    case RECORD_OUTLINE:
        return whole_if(take_list(records, (uint64_t)read_u32(&records->reader) * POINT_BYTES));
    case RECORD_BODY:
        return read_body(records);
    case RECORD_POSITION:
    case RECORD_PLACE:
        return read_place(records, kind);
    case RECORD_WISH:
        return read_new_wish(records);
    case RECORD_NO_WISH:
        return read_lapsed_wish(records);
    case RECORD_HIT:
    case RECORD_EVENT:
        return read_any_event(records, kind);
    case RECORD_CONTACT:
        return read_any_contact(records);
    case RECORD_STATUS:
        return read_status(records);
    case RECORD_REFUSAL:
        return read_refusal(records);
    case RECORD_SUSPECTS:
        return keep_list(records, start, (uint64_t)read_u32(&records->reader) * sizeof(uint32_t),
                         &records->moment->suspects);
    case RECORD_CARRYOVER: {
        const uint64_t visits = read_u32(&records->reader);
        const uint64_t pressures = read_u32(&records->reader);
        return keep_list(records, start, visits * VISIT_BYTES + pressures * PRESSURE_BYTES,
                         &records->moment->carryover);
    }
    }
    return READ_DAMAGED;
}

Reading records_apply(Moment *moment, const Chunk *chunk) {
    StepReport *report = &moment->report;
    if (chunk->kind == CHUNK_LOAD || (chunk->kind == CHUNK_STEP && report->step_call)) {
        moment_restart_report(moment, chunk->place);
    }
    report->has_load |= chunk->kind == CHUNK_LOAD && chunk->place > RECORDING_HEADER_BYTES;
    report->step_call = chunk->kind == CHUNK_STEP ? chunk->place : report->step_call;
    report->last_move = chunk->kind == CHUNK_MOVE ? chunk->place : report->last_move;
    moment->suspects = moment->carryover = (RecordBytes){0};

    Records records = {moment, {chunk->records}, chunk->end, chunk->place, chunk->kind};
    Reading reading = READ_WHOLE;
    while (reading == READ_WHOLE && records.reader.at < records.end) {
        reading = read_record(&records);
    }
    return reading == READ_WHOLE ? whole_if(records.reader.at == records.end) : reading;
}

/* A save's polygons are laid out as a recording's outlines are. Returns their places. */
static Reading find_polygons(Records records, const uint8_t *save, uint32_t count,
                             uint64_t *places) {
    for (uint32_t i = 1; i <= count; i++) {
        places[i] = (uint64_t)(records.reader.at - save);
        if (!take_list(&records, (uint64_t)read_u32(&records.reader) * POINT_BYTES)) {
            return READ_DAMAGED;
        }
    }
    return READ_WHOLE;
}

Reading records_apply_save(Moment *moment, const uint8_t *save, size_t size) {
    Records records = {moment, {save}, save + size - CHECKSUM_BYTES, .kind = CHUNK_LOAD};
    const SaveHeader header = read_header(&records.reader);
    if (save_size(&header) != size || !checksum_holds(save, size)) {
        return save_size(&header) > size ? READ_CUT_SHORT : READ_DAMAGED;
    }
    uint64_t *places = calloc((size_t)header.polygons + 1, sizeof *places);
    Records polygons = records;
    polygons.reader.at += (size_t)header.slots * slot_bytes(&header);
    Reading reading =
        places ? find_polygons(polygons, save, header.polygons, places) : READ_NO_MEMORY;
    for (uint32_t i = 0; reading == READ_WHOLE && i < header.slots; i++) {
        shv_body fields;
        const SlotHead head = read_slot(&records.reader, header.version, &fields);
        reading = head.polygon <= header.polygons
                      ? set_body(&records, i, head, &fields, places[head.polygon])
                      : READ_DAMAGED;
    }
    free(places);
    return reading;
}
