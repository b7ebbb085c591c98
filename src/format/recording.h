/* The parts of a recording, each with its writer beside its reader. docs/recording.md has their
 * order. A new field or record raises RECORDING_VERSION, and so does a new version of the save,
 * whose slots a recording holds. */
#ifndef SHV_FORMAT_RECORDING_H
#define SHV_FORMAT_RECORDING_H

#include "format/save.h"
#include "shove/step.h"

enum { RECORDING_MAGIC = 'S' | 'H' << 8 | 'V' << 16 | 'R' << 24, RECORDING_VERSION = 1 };

_Static_assert(SAVE_VERSION == 2, "version 1 of a recording holds version 2 of a slot");

enum {
    RECORDING_HEADER_BYTES = 8,
    CHUNK_HEAD_BYTES = 5, /* the size of its records, and its kind */
    CHUNK_CHECK_BYTES = 4,
    MOST_RECORD_BYTES = 16 + SLOT_BYTES /* but for the lists that some hold */
};

/* Pressures are large, and change in every step. So one call in so many has them, and a reader that
 * needs those of a later one plays the steps between. */
enum { CALLS_BETWEEN_PRESSURES = 32 };

/* MOVE, STEP and TICK each end a step of the replay, unless a later one of the three follows. */
typedef enum ChunkKind {
    CHUNK_CHANGES = 1, /* what the game has added, set and removed */
    CHUNK_LOAD,        /* all that a load changed, or the world at the start */
    CHUNK_MOVE,
    CHUNK_STEP,
    CHUNK_TICK,
    CHUNK_END
} ChunkKind;

/* An outline is named by the place of its count in the recording. */
typedef enum RecordKind {
    RECORD_OUTLINE = 1, /* the points of a polygon, or those that stand for a custom shape */
    RECORD_BODY,        /* an index, an outline or 0, and a slot */
    RECORD_POSITION,    /* an index and a position */
    RECORD_PLACE,       /* the same, with an angle and the marks */
    RECORD_WISH,        /* an index and a wish. That of a step stands until another replaces it */
    RECORD_NO_WISH,     /* an index */
    RECORD_HIT,
    RECORD_EVENT, /* of any other kind */
    RECORD_CONTACT,
    RECORD_STATUS,  /* of a call that was made, but not in full */
    RECORD_REFUSAL, /* a status, the id at fault, and the error's length and text */
    /* What the next call starts from, besides the bodies. */
    RECORD_SUSPECTS, /* a count and indices */
    RECORD_CARRYOVER /* counts of visits and of pressures, and those as in a save */
} RecordKind;

static inline uint32_t check_of_chunk(const uint8_t *chunk, size_t size_of_records) {
    return (uint32_t)checksum_of(chunk, CHUNK_HEAD_BYTES + size_of_records);
}

/* The first six say which fields follow. */
typedef enum WishFlag {
    WISH_BY = 1 << 0,
    WISH_FALL = 1 << 1,
    WISH_TURN = 1 << 2,
    WISH_HOLDS = 1 << 3,
    WISH_CARRIED = 1 << 4,
    WISH_SHAPE = 1 << 5,
    WISH_CRUSHES = 1 << 6,
    WISH_NO_SLIP = 1 << 7,
    WISH_STOPS_AT_HIT = 1 << 8,
    WISH_DROPS = 1 << 9,
    WISH_NAIVE = 1 << 10,
    WISH_TURNED = 1 << 11,
    WISH_RESHAPED = 1 << 12,
    WISH_LANDED = 1 << 13,
    WISH_BUMPED = 1 << 14
} WishFlag;

/* A wish or a move, and its outcome. With WISH_SHAPE, the new shape comes after it. */
typedef struct RecordedWish {
    shv_vec2 by, carried;
    double fall, turn;
    shv_body_id holds;
    uint16_t flags;
} RecordedWish;

static inline void write_wish(Writer *writer, const RecordedWish *wish) {
    write_u16(writer, wish->flags);
    if (wish->flags & WISH_BY) {
        write_vector(writer, wish->by);
    }
    if (wish->flags & WISH_FALL) {
        write_double(writer, wish->fall);
    }
    if (wish->flags & WISH_TURN) {
        write_double(writer, wish->turn);
    }
    if (wish->flags & WISH_HOLDS) {
        write_id(writer, wish->holds);
    }
    if (wish->flags & WISH_CARRIED) {
        write_vector(writer, wish->carried);
    }
}

static inline RecordedWish read_wish(Reader *reader) {
    RecordedWish wish = {.flags = read_u16(reader)};
    wish.by = wish.flags & WISH_BY ? read_vector(reader) : wish.by;
    wish.fall = wish.flags & WISH_FALL ? read_double(reader) : 0;
    wish.turn = wish.flags & WISH_TURN ? read_double(reader) : 0;
    wish.holds = wish.flags & WISH_HOLDS ? read_id(reader) : wish.holds;
    wish.carried = wish.flags & WISH_CARRIED ? read_vector(reader) : wish.carried;
    return wish;
}

static inline void write_new_shape(Writer *writer, const shv_shape *shape, int vector_count,
                                   uint64_t outline) {
    write_u64(writer, outline);
    write_u8(writer, (uint8_t)shape->kind);
    write_sizes(writer, shape, vector_count);
}

/* Returns its outline. */
static inline uint64_t read_new_shape(Reader *reader, shv_shape *shape) {
    const uint64_t outline = read_u64(reader);
    shape->kind = (shv_shape_kind)read_u8(reader);
    read_sizes(reader, shape);
    return outline;
}

/* A hit and a contact name bodies that live, so they hold no generations. */
static inline void write_hit(Writer *writer, const shv_event *hit) {
    write_u32(writer, hit->a.index);
    write_u32(writer, hit->b.index);
    write_vector(writer, hit->normal);
    write_vector(writer, hit->point);
}

static inline shv_event read_hit(Reader *reader) {
    shv_event hit = {.kind = SHV_EVENT_HIT};
    hit.a.index = read_u32(reader);
    hit.b.index = read_u32(reader);
    hit.normal = read_vector(reader);
    hit.point = read_vector(reader);
    return hit;
}

static inline void write_event(Writer *writer, const shv_event *event) {
    write_u8(writer, (uint8_t)event->kind);
    write_id(writer, event->a);
    write_id(writer, event->b);
    write_vector(writer, event->point);
}

static inline shv_event read_event(Reader *reader) {
    shv_event event = {.kind = (shv_event_kind)read_u8(reader)};
    event.a = read_id(reader);
    event.b = read_id(reader);
    event.point = read_vector(reader);
    return event;
}

static inline void write_contact(Writer *writer, const shv_contact *contact) {
    write_u32(writer, contact->a.index);
    write_u32(writer, contact->b.index);
    write_u16(writer, (uint16_t)contact->part_a);
    write_u16(writer, (uint16_t)contact->part_b);
    write_u8(writer, contact->at_joint);
    write_vector(writer, contact->vector);
    write_vector(writer, contact->point);
    write_vector(writer, contact->pose_a.position);
    write_vector(writer, contact->pose_a.axis);
    write_vector(writer, contact->pose_b.position);
    write_vector(writer, contact->pose_b.axis);
}

static inline shv_contact read_contact(Reader *reader) {
    shv_contact contact = {.a.index = read_u32(reader)};
    contact.b.index = read_u32(reader);
    contact.part_a = read_u16(reader);
    contact.part_b = read_u16(reader);
    contact.at_joint = read_u8(reader) != 0;
    contact.vector = read_vector(reader);
    contact.point = read_vector(reader);
    contact.pose_a.position = read_vector(reader);
    contact.pose_a.axis = read_vector(reader);
    contact.pose_b.position = read_vector(reader);
    contact.pose_b.axis = read_vector(reader);
    return contact;
}

#endif
