/* The parts of a save that only the library reads. format/save.h has the others. */
#ifndef SHV_WORLD_SAVE_SAVE_FORMAT_H
#define SHV_WORLD_SAVE_SAVE_FORMAT_H

#include "format/save.h"
#include "world/store/bodies.h"
#include "world/store/carryover.h"

_Static_assert((int)MARK_SUSPECT == SAVED_SUSPECT && (int)MARK_STUCK == SAVED_STUCK &&
                   (int)MARK_CRUSHED == SAVED_CRUSHED,
               "marks are saved as they are");

/* A vacant slot's shape has no kind. */
static inline int vector_count_of(const shv_shape *shape) {
    const ShapeKind *kind = shape_kind(shape);
    return kind ? kind->vector_count : 0;
}

static inline void write_visit(Writer *writer, Presence visit) {
    write_id(writer, visit.ghost);
    write_id(writer, visit.body);
}

static inline Presence read_visit(Reader *reader) {
    const shv_body_id ghost = read_id(reader);
    return (Presence){ghost, read_id(reader)};
}

static inline void write_pressure(Writer *writer, Pressure pressure) {
    write_i32(writer, pressure.a);
    write_i32(writer, pressure.b);
    write_i32(writer, pressure.pieces);
    write_i32(writer, pressure.round);
    write_float(writer, pressure.force);
    write_float(writer, pressure.pace);
}

static inline Pressure read_pressure(Reader *reader) {
    Pressure pressure;
    pressure.a = read_i32(reader);
    pressure.b = read_i32(reader);
    pressure.pieces = read_i32(reader);
    pressure.round = read_i32(reader);
    pressure.force = read_float(reader);
    pressure.pace = read_float(reader);
    return pressure;
}

static inline void write_carryover(Writer *writer, const Carryover *carryover) {
    for (int i = 0; i < carryover->visits.count; i++) {
        write_visit(writer, carryover->visits.items[i]);
    }
    for (int i = 0; i < carryover->pressures.count; i++) {
        write_pressure(writer, carryover->pressures.items[i]);
    }
}

#endif
