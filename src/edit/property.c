#include "edit/property.h"

#include "base/vector.h"
#include "edit/handle.h"
#include "scene/shape_kind.h"

#include <math.h>

enum { SPEED_STEP = 60 };

bool property_applies(const Piece *piece, Property property) {
    const shv_shape_kind kind = piece->object.spec.kind;
    switch (property) {
    case PROPERTY_ANGLE:
        return shape_kind_turns(kind);
    case PROPERTY_WIDTH:
    case PROPERTY_HEIGHT:
        return shape_kind_has(kind, SHAPE_FIELD_SIZE);
    case PROPERTY_RADIUS:
        return shape_kind_has(kind, SHAPE_FIELD_RADIUS);
    case PROPERTY_SPREAD:
        return shape_kind_has(kind, SHAPE_FIELD_SPREAD);
    case PROPERTY_ROUNDING:
        return shape_kind_has(kind, SHAPE_FIELD_ROUNDING);
    case PROPERTY_WEIGHT: /* a hotkey can make any object but a wall pushable */
        return piece->role == ROLE_OBJECT && piece->object.mode != SHV_MODE_WALL;
    case PROPERTY_SPEED:
        return piece->role == ROLE_PLAYER;
    default:
        return true;
    }
}

static double *field(Piece *piece, Property property) {
    ShapeSpec *spec = &piece->object.spec;
    double *const fields[PROPERTY_COUNT] = {
        [PROPERTY_X] = &spec->position.x,  [PROPERTY_Y] = &spec->position.y,
        [PROPERTY_ANGLE] = &spec->angle,   [PROPERTY_WIDTH] = &spec->size.x,
        [PROPERTY_HEIGHT] = &spec->size.y, [PROPERTY_RADIUS] = &spec->radius,
        [PROPERTY_SPREAD] = &spec->spread, [PROPERTY_WEIGHT] = &piece->object.weight,
        [PROPERTY_SPEED] = &piece->speed,  [PROPERTY_ROUNDING] = &spec->rounding,
    };
    return fields[property];
}

double property_get(const Piece *piece, Property property) {
    Piece copy = *piece;
    return *field(&copy, property);
}

Piece property_set(const Piece *piece, Property property, double value) {
    if (property == PROPERTY_ANGLE) {
        return handle_turn_to(piece, value);
    }
    Piece changed = *piece;
    *field(&changed, property) = value;
    return changed;
}

static double stepped(Property property, double value, int direction, Snap snap) {
    switch (property) {
    case PROPERTY_X:
    case PROPERTY_Y:
        return value + direction * snap.length;
    case PROPERTY_ANGLE:
        return snap_angle(value + direction * snap.degrees, snap.degrees);
    case PROPERTY_SPREAD:
        return clamp(value + direction * snap.degrees, 0, 360);
    case PROPERTY_WEIGHT:
        return clamp(value + direction, 0, SHV_MAX_WEIGHT);
    case PROPERTY_SPEED:
        return fmax(value + direction * SPEED_STEP, fmin(value, SPEED_STEP));
    case PROPERTY_RADIUS:
    case PROPERTY_ROUNDING:
        return fmax(value + direction * snap.length / 2, 0);
    default:
        return fmax(value + direction * snap.length, 0);
    }
}

Piece property_step(const Piece *piece, Property property, int direction, Snap snap) {
    const double value = stepped(property, property_get(piece, property), direction, snap);
    return property_set(piece, property, snap_tidy(value));
}
