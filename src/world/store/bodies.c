#include "world/store/bodies.h"

#include "geometry/shape.h"

#include <string.h>

int shv_bodies_find(const Bodies *bodies, shv_body_id id) {
    if (id.index >= (uint32_t)bodies->all.count) {
        return NO_BODY;
    }
    const Body *body = &bodies->all.items[id.index];
    return body_lives(body) && body->generation == id.generation ? (int)id.index : NO_BODY;
}

static void add_mark(Bodies *bodies, int index, Mark mark, Ints *list) {
    if (!bodies_has_mark(bodies, index, mark)) {
        ASSUME(list->count < list->capacity);
        bodies->marks.items[index] |= (uint8_t)mark;
        list->items[list->count++] = index;
    }
}

static void note_change(Bodies *bodies, int index, Change change) {
    Changes *changes = &bodies->changes;
    if (index < changes->of_slot.count) {
        if (changes->of_slot.items[index] == 0) {
            changes->slots.items[changes->slots.count++] = index;
        }
        changes->of_slot.items[index] |= (uint8_t)change;
    }
}

bool shv_bodies_reserve(Bodies *bodies, Memory *memory, int count) {
    return ARRAY_RESERVE(memory, bodies->all, count) &&
           ARRAY_RESERVE(memory, bodies->roles, count) &&
           ARRAY_RESERVE(memory, bodies->vacant, count) &&
           ARRAY_RESERVE(memory, bodies->suspects, count) &&
           shv_grid_reserve(&bodies->grid, memory, count) &&
           shv_neighbours_reserve(&bodies->neighbours, memory, count) &&
           ARRAY_RESERVE(memory, bodies->dirty, count) &&
           ARRAY_RESERVE(memory, bodies->marks, count);
}

/* Adds a vacant slot. */
static bool add_slot(Bodies *bodies, Memory *memory) {
    const int index = bodies->all.count;
    return shv_bodies_reserve(bodies, memory, index + 1) && ARRAY_PUSH(memory, bodies->marks, 0) &&
           ARRAY_PUSH(memory, bodies->all, (Body){0}) && ARRAY_PUSH(memory, bodies->vacant, index);
}

int shv_bodies_add(Bodies *bodies, Memory *memory, const shv_body *body) {
    if (bodies->vacant.count == 0 && !add_slot(bodies, memory)) {
        return NO_BODY;
    }
    const int index = bodies->vacant.items[--bodies->vacant.count];
    bodies->all.items[index].generation++;
    bodies->roles.items[index] = (Role){0};
    shv_bodies_set(bodies, index, body);
    shv_bodies_suspect(bodies, index);
    return index;
}

/* Counts a body in, with 1, or out, with -1. */
static void count_body(Bodies *bodies, const Body *body, int change) {
    bodies->ghost_count += change * body_is_ghost(body);
    bodies->senser_count += change * (body_is_ghost(body) && body->def.senses != 0);
    bodies->upright_count += change * body_is_upright(body);
}

static void empty_slot(Bodies *bodies, int index, uint32_t generation) {
    count_body(bodies, bodies_at(bodies, index), -1);
    bodies->belts_changed |= body_is_moving_floor(bodies_at(bodies, index));
    bodies->all.items[index] = (Body){.generation = generation};
    shv_grid_remove(&bodies->grid, index);
    note_change(bodies, index, CHANGE_OF_FIELDS);
}

void shv_bodies_remove(Bodies *bodies, int index) {
    ASSUME(body_lives(bodies_at(bodies, index)) && partner_of(bodies, index) == index);
    const Body *body = bodies_at(bodies, index);
    shv_bodies_set_trapped(bodies, index, 0);
    shv_bodies_wake_near(bodies, body_bounds(body));
    add_mark(bodies, index, MARK_DIRTY, &bodies->dirty);
    empty_slot(bodies, index, body->generation + 1);
    bodies->vacant.items[bodies->vacant.count++] = index;
}

/* Fills in all that follows from a body's shape and angle. */
static void derive_from_shape(Body *body, const shv_shape *shape, double angle) {
    const shv_pose turned = shv_pose_at(0, 0, angle);
    body->axis = turned.axis;
    body->extent = shv_shape_bounds(shape, turned);
    body->radius = shape_kind(shape)->reach(shape);
    body->part_count = shv_shape_part_count(shape);
    body->least_width = shv_shape_least_width(shape);
    body->width = shv_shape_width(shape);
}

/* The slot must have been measured for this body. */
static void assign(Bodies *bodies, int index, const shv_body *body) {
    Body *set = &bodies->all.items[index];
    const bool was_belt = body_is_moving_floor(set);
    count_body(bodies, set, -1);
    set->def = *body;
    count_body(bodies, set, 1);
    bodies->belts_changed |= was_belt != body_is_moving_floor(set);
    note_change(bodies, index, CHANGE_OF_FIELDS);
    shv_bodies_put(bodies, index, body->position);
}

static bool measures_the_same(const shv_body *a, const shv_body *b) {
    if (a->shape.kind != b->shape.kind || a->shape.kind == SHV_SHAPE_CUSTOM ||
        !same_bits(a->angle, b->angle) || !same_bits(a->shape.radius, b->shape.radius) ||
        (a->shape.kind == SHV_SHAPE_POLYGON && a->shape.as.polygon != b->shape.as.polygon)) {
        return false;
    }
    const size_t used = (size_t)shape_kind(&a->shape)->vector_count * sizeof(shv_vec2);
    return memcmp(a->shape.as.ends, b->shape.as.ends, used) == 0;
}

void shv_bodies_start_restoring(Bodies *bodies, int count) {
    for (int i = count; i < bodies->all.count; i++) {
        empty_slot(bodies, i, 0);
    }
    for (int i = bodies->all.count; i < count; i++) {
        bodies->all.items[i] = (Body){0};
    }
    for (int i = 0; i < count; i++) {
        bodies->all.items[i].first_child = 0;
        bodies->marks.items[i] = 0;
        bodies->roles.items[i] = (Role){0};
    }
    bodies->all.count = bodies->marks.count = count;
    bodies->suspects.count = bodies->dirty.count = 0;
    bodies->stuck_count = bodies->crushed_count = bodies->child_count = 0;
}

void shv_bodies_restore(Bodies *bodies, int index, uint32_t generation, const shv_body *body,
                        unsigned marks) {
    add_mark(bodies, index, MARK_DIRTY, &bodies->dirty);
    if (!generation_lives(generation)) {
        empty_slot(bodies, index, generation);
        return;
    }
    Body *slot = &bodies->all.items[index];
    slot->generation = generation;
    /* Measuring is half of a load's work, and most bodies have only moved. */
    if (!measures_the_same(&slot->def, body)) {
        derive_from_shape(slot, &body->shape, body->angle);
    }
    assign(bodies, index, body);
    shv_bodies_set_trapped(bodies, index, marks & (MARK_STUCK | MARK_CRUSHED));
    if (marks & MARK_SUSPECT) {
        shv_bodies_suspect(bodies, index);
    }
}

void shv_bodies_set(Bodies *bodies, int index, const shv_body *body) {
    derive_from_shape(&bodies->all.items[index], &body->shape, body->angle);
    assign(bodies, index, body);
}

void shv_bodies_turn(Bodies *bodies, int index, double angle) {
    Body *body = &bodies->all.items[index];
    body->def.angle = angle;
    derive_from_shape(body, &body->def.shape, angle);
    shv_bodies_put(bodies, index, body->def.position);
}

void shv_bodies_reshape(Bodies *bodies, int index, const shv_shape *shape) {
    bodies->all.items[index].def.shape = *shape;
    note_change(bodies, index, CHANGE_OF_FIELDS);
    shv_bodies_turn(bodies, index, bodies_at(bodies, index)->def.angle);
}

void shv_bodies_put(Bodies *bodies, int index, shv_vec2 position) {
    ASSUME(body_lives(bodies_at(bodies, index)) && isfinite(position.x + position.y));
    Body *body = &bodies->all.items[index];
    body->def.position = position;
    body->stamp = ++bodies->last_stamp;
    add_mark(bodies, index, MARK_DIRTY, &bodies->dirty);
    note_change(bodies, index, CHANGE_OF_PLACE);
    const shv_rect bounds = body_flush_bounds(body);
    shv_grid_place(&bodies->grid, index, bounds);
    if (!body_is_ghost(body)) {
        shv_neighbours_follow(&bodies->neighbours, index, bounds);
    }
}

void shv_bodies_suspect(Bodies *bodies, int index) {
    add_mark(bodies, index, MARK_SUSPECT, &bodies->suspects);
}

void shv_bodies_acquit(Bodies *bodies, int count) {
    Ints *suspects = &bodies->suspects;
    ASSUME(count <= suspects->count);
    for (int i = 0; i < suspects->count; i++) {
        if (i < count) {
            bodies->marks.items[suspects->items[i]] &= (uint8_t)~MARK_SUSPECT;
        } else {
            suspects->items[i - count] = suspects->items[i];
        }
    }
    suspects->count -= count;
}

void shv_bodies_mark_dirty(Bodies *bodies, int index) {
    add_mark(bodies, index, MARK_DIRTY, &bodies->dirty);
}

void shv_bodies_mark_clean(Bodies *bodies) {
    while (bodies->dirty.count > 0) {
        bodies->marks.items[bodies->dirty.items[--bodies->dirty.count]] &= (uint8_t)~MARK_DIRTY;
    }
}

void shv_bodies_set_trapped(Bodies *bodies, int index, unsigned mark) {
    ASSUME(mark == 0 || mark == MARK_STUCK || mark == MARK_CRUSHED);
    uint8_t *marks = &bodies->marks.items[index];
    bodies->stuck_count += (mark == MARK_STUCK) - bodies_has_mark(bodies, index, MARK_STUCK);
    bodies->crushed_count += (mark == MARK_CRUSHED) - bodies_has_mark(bodies, index, MARK_CRUSHED);
    *marks = (uint8_t)((*marks & ~(unsigned)(MARK_STUCK | MARK_CRUSHED)) | mark);
    note_change(bodies, index, CHANGE_OF_PLACE);
}

void shv_bodies_wake_near(Bodies *bodies, shv_rect area) {
    if (bodies->stuck_count == 0) {
        return;
    }
    GridWalk walk = shv_grid_walk(&bodies->grid, rect_grown(area, rect_extent(area) / 2));
    for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
        if (bodies_has_mark(bodies, index, MARK_STUCK)) {
            shv_bodies_suspect(bodies, index);
        }
    }
}

bool shv_bodies_within(const Bodies *bodies, Memory *memory, shv_rect area, Ints *found) {
    found->count = 0;
    if (!shv_grid_gather(&bodies->grid, memory, area, found)) {
        return false;
    }
    shv_ints_sort(found);
    return true;
}
