#include "edit/property.h"

#include "base/vector.h"
#include "edit/handle.h"
#include "scene/shape_kind.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

enum {
    PLAYER = 1 << ROLE_PLAYER,
    OBJECT = 1 << ROLE_OBJECT,
    SCENE = 1 << ROLE_SCENE,
    SHAPED = PLAYER | OBJECT | 1 << ROLE_GOAL
};

typedef struct Row {
    TextId label;
    ValueKind kind;
    Page page;
    int roles;
    size_t offset;                        /* in a Piece */
    double low, high;                     /* where stepping stops */
    double step, grid_steps, angle_steps; /* a step is the sum of these three */
    size_t own_offset; /* of the flag without which the value is `usual`; 0 for none */
    double usual;
    int shape_fields; /* a bit for the ShapeField that it needs, if any */
} Row;

#define AT(member) offsetof(Piece, member)
#define FAR LIMIT_SCENE_COORDINATE

static const Row ROWS[PROPERTY_COUNT] = {
    [PROPERTY_X] = {TEXT_EDIT_X, VALUE_NUMBER, PAGE_MAIN, SHAPED,
                    .offset = AT(object.spec.position.x), -FAR, FAR, .grid_steps = 1},
    [PROPERTY_Y] = {TEXT_EDIT_Y, VALUE_NUMBER, PAGE_MAIN, SHAPED,
                    .offset = AT(object.spec.position.y), -FAR, FAR, .grid_steps = 1},
    [PROPERTY_ANGLE] = {TEXT_EDIT_ANGLE, VALUE_NUMBER, PAGE_MAIN, SHAPED,
                        .offset = AT(object.spec.angle), -FAR, FAR, .angle_steps = 1},
    [PROPERTY_WIDTH] = {TEXT_EDIT_WIDTH, VALUE_NUMBER, PAGE_MAIN, SHAPED,
                        .offset = AT(object.spec.size.x), 0, FAR, .grid_steps = 1,
                        .shape_fields = 1 << SHAPE_FIELD_SIZE},
    [PROPERTY_HEIGHT] = {TEXT_EDIT_HEIGHT, VALUE_NUMBER, PAGE_MAIN, SHAPED,
                         .offset = AT(object.spec.size.y), 0, FAR, .grid_steps = 1,
                         .shape_fields = 1 << SHAPE_FIELD_SIZE},
    [PROPERTY_RADIUS] = {TEXT_EDIT_RADIUS, VALUE_NUMBER, PAGE_MAIN, SHAPED,
                         .offset = AT(object.spec.radius), 0, FAR, .grid_steps = 0.5,
                         .shape_fields = 1 << SHAPE_FIELD_RADIUS},
    [PROPERTY_SPREAD] = {TEXT_EDIT_SPREAD, VALUE_NUMBER, PAGE_MAIN, SHAPED,
                         .offset = AT(object.spec.spread), 0, 360, .angle_steps = 1,
                         .shape_fields = 1 << SHAPE_FIELD_SPREAD},
    [PROPERTY_WEIGHT] = {TEXT_EDIT_WEIGHT, VALUE_NUMBER, PAGE_MAIN, PLAYER | OBJECT,
                         .offset = AT(object.weight), 0, SHV_MAX_WEIGHT, 1},
    [PROPERTY_SPEED] = {TEXT_EDIT_SPEED, VALUE_NUMBER, PAGE_MAIN, PLAYER, .offset = AT(speed), 0,
                        LIMIT_SPEED, 60},
    [PROPERTY_ROUNDING] = {TEXT_EDIT_ROUNDING, VALUE_NUMBER, PAGE_MAIN, SHAPED,
                           .offset = AT(object.spec.rounding), 0, FAR, .grid_steps = 0.5,
                           .shape_fields = 1 << SHAPE_FIELD_ROUNDING},
    [PROPERTY_LOOP] = {TEXT_EDIT_LOOP, VALUE_OFF_SWITCH, PAGE_RULES, OBJECT,
                       .offset = AT(object.motion.stops_at_end)},
    [PROPERTY_CHASES] = {TEXT_EDIT_CHASES, VALUE_SWITCH, PAGE_RULES, OBJECT,
                         .offset = AT(object.motion.chases)},
    [PROPERTY_MOVER_SPEED] = {TEXT_EDIT_SPEED, VALUE_NUMBER, PAGE_RULES, OBJECT,
                              .offset = AT(object.motion.own_speed), 0, LIMIT_SPEED, 30,
                              .own_offset = AT(object.motion.has_own_speed),
                              .usual = MOTION_DEFAULT_SPEED},
    [PROPERTY_SPIN] = {TEXT_EDIT_SPIN, VALUE_NUMBER, PAGE_RULES, OBJECT,
                       .offset = AT(object.motion.spin), -LIMIT_SPIN, LIMIT_SPIN, 15},
    [PROPERTY_CRUSHES] = {TEXT_EDIT_CRUSHES, VALUE_SWITCH, PAGE_RULES, OBJECT,
                          .offset = AT(object.motion.crushes)},
    [PROPERTY_BELT_X] = {TEXT_EDIT_BELT_X, VALUE_NUMBER, PAGE_RULES, OBJECT,
                         .offset = AT(object.motion.belt.x), -LIMIT_SPEED, LIMIT_SPEED, 30},
    [PROPERTY_BELT_Y] = {TEXT_EDIT_BELT_Y, VALUE_NUMBER, PAGE_RULES, OBJECT,
                         .offset = AT(object.motion.belt.y), -LIMIT_SPEED, LIMIT_SPEED, 30},
    [PROPERTY_NAME_ENGLISH] = {TEXT_EDIT_NAME_ENGLISH, VALUE_TEXT, PAGE_DETAILS, OBJECT | SCENE,
                               .offset = AT(object.name.in[LANGUAGE_ENGLISH])},
    [PROPERTY_NAME_KOREAN] = {TEXT_EDIT_NAME_KOREAN, VALUE_TEXT, PAGE_DETAILS, OBJECT | SCENE,
                              .offset = AT(object.name.in[LANGUAGE_KOREAN])},
    [PROPERTY_HINT_ENGLISH] = {TEXT_EDIT_HINT_ENGLISH, VALUE_TEXT, PAGE_DETAILS, SCENE,
                               .offset = AT(hint.in[LANGUAGE_ENGLISH])},
    [PROPERTY_HINT_KOREAN] = {TEXT_EDIT_HINT_KOREAN, VALUE_TEXT, PAGE_DETAILS, SCENE,
                              .offset = AT(hint.in[LANGUAGE_KOREAN])},
    [PROPERTY_RANK] = {TEXT_EDIT_RANK, VALUE_WHOLE, PAGE_RULES, PLAYER | OBJECT,
                       .offset = AT(object.rank), -LIMIT_RANK, LIMIT_RANK, 1},
    [PROPERTY_SLIP] = {TEXT_EDIT_SLIP, VALUE_NUMBER, PAGE_RULES, PLAYER | OBJECT,
                       .offset = AT(object.slip), 0, FAR, 1},
    [PROPERTY_ONE_WAY] = {TEXT_EDIT_ONE_WAY, VALUE_SWITCH, PAGE_RULES, OBJECT,
                          .offset = AT(object.motion.one_way)},
    [PROPERTY_GRAVITY] = {TEXT_EDIT_GRAVITY, VALUE_NUMBER, PAGE_RULES, PLAYER | SCENE,
                          .offset = AT(side.gravity), 0, LIMIT_GRAVITY, 600},
    [PROPERTY_JUMP] = {TEXT_EDIT_JUMP, VALUE_NUMBER, PAGE_RULES, PLAYER,
                       .offset = AT(side.own_jump), 0, FAR, .grid_steps = 1,
                       .own_offset = AT(side.has_own_jump), .usual = SIDE_VIEW_DEFAULT_JUMP},
    [PROPERTY_STEP_UP] = {TEXT_EDIT_STEP_UP, VALUE_NUMBER, PAGE_RULES, PLAYER,
                          .offset = AT(side.step_up), 0, FAR, .grid_steps = 0.5},
    [PROPERTY_MAX_SLOPE] = {TEXT_EDIT_MAX_SLOPE, VALUE_NUMBER, PAGE_RULES, PLAYER,
                            .offset = AT(side.own_slope), 5, 85, 5,
                            .own_offset = AT(side.has_own_slope), .usual = SIDE_VIEW_DEFAULT_SLOPE},
    [PROPERTY_SOLUTION] = {TEXT_EDIT_SOLUTION, VALUE_TEXT, PAGE_RULES, SCENE,
                           .offset = AT(solution)},
};

TextId property_label(Property property) { return ROWS[property].label; }

ValueKind property_kind(Property property) { return ROWS[property].kind; }

bool property_is_switch(Property property) {
    return ROWS[property].kind == VALUE_SWITCH || ROWS[property].kind == VALUE_OFF_SWITCH;
}

Page property_page(Property property) { return ROWS[property].page; }

bool property_applies(const Piece *piece, Property property) {
    const Row *row = &ROWS[property];
    const shv_shape_kind kind = piece->object.spec.kind;
    for (ShapeField field = 0; field < SHAPE_FIELD_COUNT; field++) {
        if ((row->shape_fields & 1 << field) && !shape_kind_has(kind, field)) {
            return false;
        }
    }
    return (row->roles & 1 << piece->role) &&
           (property != PROPERTY_ANGLE || shape_kind_turns(kind));
}

static const void *read_at(const Piece *piece, size_t offset) {
    return (const char *)piece + offset;
}

static void *write_at(Piece *piece, size_t offset) { return (char *)piece + offset; }

double property_get(const Piece *piece, Property property) {
    const Row *row = &ROWS[property];
    const void *value = read_at(piece, row->offset);
    if (row->own_offset && !*(const bool *)read_at(piece, row->own_offset)) {
        return row->usual;
    }
    switch (row->kind) {
    case VALUE_NUMBER:
        return *(const double *)value;
    case VALUE_WHOLE:
        return *(const int *)value;
    case VALUE_SWITCH:
    case VALUE_OFF_SWITCH:
        return *(const bool *)value == (row->kind == VALUE_SWITCH);
    case VALUE_TEXT:
        break;
    }
    return 0;
}

const char *property_text(const Piece *piece, Property property) {
    const Row *row = &ROWS[property];
    const char *text = row->kind == VALUE_TEXT ? *(char *const *)read_at(piece, row->offset) : NULL;
    return text ? text : "";
}

Piece property_set(const Piece *piece, Property property, double value) {
    if (property == PROPERTY_ANGLE) {
        return handle_turn_to(piece, value);
    }
    const Row *row = &ROWS[property];
    Piece changed = *piece;
    void *field = write_at(&changed, row->offset);
    if (row->own_offset) {
        *(bool *)write_at(&changed, row->own_offset) = true;
    }
    if (row->kind == VALUE_NUMBER) {
        *(double *)field = value;
    } else if (row->kind == VALUE_WHOLE) {
        *(int *)field = (int)lround(clamp(value, row->low, row->high));
    } else if (row->kind != VALUE_TEXT) {
        *(bool *)field = (value != 0) == (row->kind == VALUE_SWITCH);
    }
    return changed;
}

Piece property_set_text(const Piece *piece, Property property, char *text) {
    Piece changed = *piece;
    *(char **)write_at(&changed, ROWS[property].offset) = *text ? text : NULL;
    return changed;
}

Piece property_step(const Piece *piece, Property property, int direction, Snap snap) {
    const Row *row = &ROWS[property];
    const double old = property_get(piece, property);
    const double step = row->step + row->grid_steps * snap.length + row->angle_steps * snap.degrees;
    const double value = clamp(old + direction * step, fmin(row->low, old), fmax(row->high, old));
    return property_set(piece, property,
                        property == PROPERTY_ANGLE ? snap_angle(value, snap.degrees)
                                                   : snap_tidy(value));
}

static TextId unless(bool works, TextId why_not) { return works ? TEXT_COUNT : why_not; }

TextId property_why_idle(const Piece *piece, Property property, bool has_gravity) {
    if (!property_applies(piece, property) ||
        property_get(piece, property) == property_get(&(Piece){0}, property)) {
        return TEXT_COUNT;
    }
    const Motion *motion = &piece->object.motion;
    const shv_mode mode = piece->role == ROLE_PLAYER ? SHV_MODE_PUSHABLE : piece->object.mode;
    const bool is_fixed = mode == SHV_MODE_SOLID || mode == SHV_MODE_WALL;
    switch (property) {
    case PROPERTY_ONE_WAY:
        return unless(is_fixed, TEXT_EDIT_NEEDS_FIXED);
    case PROPERTY_CRUSHES:
        return is_fixed ? unless(motion_moves(motion), TEXT_EDIT_NEEDS_MOVING)
                        : TEXT_EDIT_NEEDS_FIXED;
    case PROPERTY_LOOP:
        return unless(motion->path_count > 0, TEXT_EDIT_NEEDS_PATH);
    case PROPERTY_WEIGHT:
    case PROPERTY_RANK:
    case PROPERTY_SLIP:
        return unless(mode == SHV_MODE_PUSHABLE, TEXT_EDIT_NEEDS_PUSHABLE);
    case PROPERTY_SPIN:
        return unless(mode != SHV_MODE_PUSHABLE, TEXT_EDIT_NEEDS_NOT_PUSHABLE);
    case PROPERTY_BELT_X:
    case PROPERTY_BELT_Y:
        return unless(has_gravity || mode == SHV_MODE_GHOST, TEXT_EDIT_NEEDS_GHOST);
    case PROPERTY_MOVER_SPEED:
        return unless(motion->path_count > 0 || motion->chases, TEXT_EDIT_NEEDS_MOTION);
    case PROPERTY_JUMP:
    case PROPERTY_STEP_UP:
    case PROPERTY_MAX_SLOPE:
        return unless(has_gravity, TEXT_EDIT_NEEDS_GRAVITY);
    default:
        return TEXT_COUNT;
    }
}

bool properties_equal(const Piece *a, const Piece *b) {
    const Motion *first = &a->object.motion;
    const Motion *second = &b->object.motion;
    bool equal = shape_spec_equal(&a->object.spec, &b->object.spec) &&
                 a->object.mode == b->object.mode && a->banned == b->banned &&
                 first->path_count == second->path_count;
    for (size_t i = 0; equal && i < first->path_count; i++) {
        equal = vector_equal(first->path[i], second->path[i]);
    }
    for (Property property = 0; equal && property < PROPERTY_COUNT; property++) {
        equal = property_get(a, property) == property_get(b, property) &&
                strcmp(property_text(a, property), property_text(b, property)) == 0;
    }
    return equal;
}
