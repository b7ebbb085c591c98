/* The parts of a save, each with its writer beside its reader. docs/saving.md has their order.
 *
 * A new field goes at the end of its part and raises SAVE_VERSION. Its reader gives it zero in a
 * save of an older version. The magic, the version and the checksum never move.
 */
#ifndef SHV_FORMAT_SAVE_H
#define SHV_FORMAT_SAVE_H

#include "format/bytes.h"
#include "shove/world.h"

enum { SAVE_MAGIC = 'S' | 'H' << 8 | 'V' << 16 | 'W' << 24, SAVE_VERSION = 2 };

enum {
    HEADER_BYTES = 32,
    SLOT_BYTES = 172,
    SLOT_BYTES_OF_VERSION_1 = 144,
    POLYGON_BYTES = 4, /* its count, which its points follow */
    POINT_BYTES = 16,
    VACANCY_BYTES = 4,
    VISIT_BYTES = 16,
    PRESSURE_BYTES = 24,
    CHECKSUM_BYTES = 8
};

enum { SHAPE_VECTORS = 2 };

/* What a slot's marks say: its body may overlap something, has no way out, or was crushed. */
enum { SAVED_SUSPECT = 1, SAVED_STUCK = 2, SAVED_CRUSHED = 4 };
enum { SAVED_TRAPPED = SAVED_STUCK | SAVED_CRUSHED, SAVED_MARKS = SAVED_SUSPECT | SAVED_TRAPPED };

typedef struct SaveHeader {
    uint32_t magic, version;
    uint32_t slots, polygons, points, vacancies, visits, pressures; /* how many of each */
} SaveHeader;

static inline size_t slot_bytes(const SaveHeader *header) {
    return header->version == 1 ? SLOT_BYTES_OF_VERSION_1 : SLOT_BYTES;
}

static inline uint64_t save_size(const SaveHeader *header) {
    return HEADER_BYTES + (uint64_t)header->slots * slot_bytes(header) +
           (uint64_t)header->polygons * POLYGON_BYTES + (uint64_t)header->points * POINT_BYTES +
           (uint64_t)header->vacancies * VACANCY_BYTES + (uint64_t)header->visits * VISIT_BYTES +
           (uint64_t)header->pressures * PRESSURE_BYTES + CHECKSUM_BYTES;
}

static inline void write_header(Writer *writer, const SaveHeader *header) {
    write_u32(writer, header->magic);
    write_u32(writer, header->version);
    write_u32(writer, header->slots);
    write_u32(writer, header->polygons);
    write_u32(writer, header->points);
    write_u32(writer, header->vacancies);
    write_u32(writer, header->visits);
    write_u32(writer, header->pressures);
}

static inline SaveHeader read_header(Reader *reader) {
    SaveHeader header;
    header.magic = read_u32(reader);
    header.version = read_u32(reader);
    header.slots = read_u32(reader);
    header.polygons = read_u32(reader);
    header.points = read_u32(reader);
    header.vacancies = read_u32(reader);
    header.visits = read_u32(reader);
    header.pressures = read_u32(reader);
    return header;
}

static inline void write_id(Writer *writer, shv_body_id id) {
    write_u32(writer, id.index);
    write_u32(writer, id.generation);
}

static inline shv_body_id read_id(Reader *reader) {
    const uint32_t index = read_u32(reader);
    return (shv_body_id){index, read_u32(reader)};
}

static inline void write_points(Writer *writer, const shv_vec2 *points, int count) {
    write_i32(writer, count);
    for (int i = 0; i < count; i++) {
        write_vector(writer, points[i]);
    }
}

/* What a slot's record holds besides the body's public fields. */
typedef struct SlotHead {
    uint32_t generation;
    uint32_t polygon; /* its place among the save's polygons, counting from 1; or 0 for none */
    uint8_t marks;
} SlotHead;

/* Of the shape's union, only the first `vector_count` vectors are in use. The rest may hold
 * anything. */
static inline void write_sizes(Writer *writer, const shv_shape *shape, int vector_count) {
    write_double(writer, shape->radius);
    for (int i = 0; i < SHAPE_VECTORS; i++) {
        write_vector(writer, i < vector_count ? shape->as.ends[i] : (shv_vec2){0, 0});
    }
}

static inline void read_sizes(Reader *reader, shv_shape *shape) {
    shape->radius = read_double(reader);
    for (int i = 0; i < SHAPE_VECTORS; i++) {
        shape->as.ends[i] = read_vector(reader);
    }
}

static inline void write_slot(Writer *writer, SlotHead head, const shv_body *body,
                              int vector_count) {
    write_u32(writer, head.generation);
    write_u32(writer, head.polygon);
    write_u8(writer, head.marks);
    write_u8(writer, (uint8_t)body->mode);
    write_u8(writer, (uint8_t)body->shape.kind);
    write_u8(writer, body->one_way);
    write_i32(writer, body->rank);
    write_u32(writer, body->layers);
    write_u32(writer, body->ignores);
    write_vector(writer, body->position);
    write_double(writer, body->angle);
    write_double(writer, body->weight);
    write_vector(writer, body->belt);
    write_sizes(writer, &body->shape, vector_count);
    write_vector(writer, body->up);
    write_double(writer, body->max_slope);
    write_double(writer, body->step_up);
    write_double(writer, body->slip);
    write_id(writer, body->parent);
    write_u32(writer, body->senses);
    write_u64(writer, body->tag);
}

/* Leaves `user` NULL, and a polygon's pointer for the caller to set. */
static inline SlotHead read_slot(Reader *reader, uint32_t version, shv_body *body) {
    SlotHead head;
    head.generation = read_u32(reader);
    head.polygon = read_u32(reader);
    head.marks = read_u8(reader);
    *body = (shv_body){0};
    body->mode = (shv_mode)read_u8(reader);
    body->shape.kind = (shv_shape_kind)read_u8(reader);
    body->one_way = read_u8(reader) != 0;
    body->rank = read_i32(reader);
    body->layers = read_u32(reader);
    body->ignores = read_u32(reader);
    body->position = read_vector(reader);
    body->angle = read_double(reader);
    body->weight = read_double(reader);
    body->belt = read_vector(reader);
    read_sizes(reader, &body->shape);
    body->up = read_vector(reader);
    body->max_slope = read_double(reader);
    body->step_up = read_double(reader);
    if (version >= 2) {
        body->slip = read_double(reader);
        body->parent = read_id(reader);
        body->senses = read_u32(reader);
        body->tag = read_u64(reader);
    }
    return head;
}

/* Fills the last bytes of a save with the checksum of all before them. */
static inline void write_checksum(uint8_t *save, size_t size) {
    write_u64(&(Writer){save + size - CHECKSUM_BYTES}, checksum_of(save, size - CHECKSUM_BYTES));
}

static inline bool checksum_holds(const uint8_t *save, size_t size) {
    return read_u64(&(Reader){save + size - CHECKSUM_BYTES}) ==
           checksum_of(save, size - CHECKSUM_BYTES);
}

#endif
