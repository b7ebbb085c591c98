/* Loads a save in two passes. The first checks every part and gets all the memory, and changes no
 * state. The second replaces the state, and cannot fail. */
#include "shove/save.h"

#include "geometry/shapes/polygon.h"
#include "world/record/record.h"
#include "world/save/save_format.h"
#include "world/world.h"

#include <limits.h>

static const float MAX_FORCE = 1e30F;

/* Where the parts of a save begin. */
typedef struct Sections {
    SaveHeader header;
    Reader slots, polygons, vacancies, visits, pressures;
} Sections;

static shv_status find_sections(const uint8_t *bytes, size_t size, Sections *save) {
    if (size < HEADER_BYTES + CHECKSUM_BYTES || !checksum_holds(bytes, size)) {
        return SHV_CORRUPT_SAVE;
    }
    save->slots = (Reader){bytes};
    const SaveHeader header = save->header = read_header(&save->slots);
    if (header.magic != SAVE_MAGIC || header.version == 0) {
        return SHV_CORRUPT_SAVE;
    }
    if (header.version > SAVE_VERSION) {
        return SHV_NEWER_SAVE;
    }
    if (save_size(&header) != size ||
        (header.slots | header.polygons | header.visits | header.pressures) > INT_MAX / 4) {
        return SHV_CORRUPT_SAVE;
    }
    save->polygons.at = save->slots.at + (size_t)header.slots * slot_bytes(&header);
    save->vacancies.at = save->polygons.at + (size_t)header.polygons * POLYGON_BYTES +
                         (size_t)header.points * POINT_BYTES;
    save->visits.at = save->vacancies.at + (size_t)header.vacancies * VACANCY_BYTES;
    save->pressures.at = save->visits.at + (size_t)header.visits * VISIT_BYTES;
    return SHV_OK;
}

static bool reserve(shv_world *world, const SaveHeader *header) {
    Memory *memory = &world->work.memory;
    return shv_bodies_reserve(&world->bodies, memory, (int)header->slots) &&
           ARRAY_RESERVE(memory, world->carryover.visits, (int)header->visits) &&
           ARRAY_RESERVE(memory, world->carryover.pressures, (int)header->pressures) &&
           ARRAY_RESIZE(memory, world->saving.saved, (int)header->polygons) &&
           ARRAY_RESIZE(memory, world->saving.slots, (int)header->slots);
}

static bool locate_polygons(Saving *saving, Sections save) {
    uint32_t points_left = save.header.points;
    for (int i = 0; i < saving->saved.count; i++) {
        const uint32_t count = read_u32(&save.polygons);
        if (count < 1 || count > SHV_MAX_POLYGON_POINTS || count > points_left) {
            return false;
        }
        saving->saved.items[i] = (SavedPolygon){.points = save.polygons.at, .count = (int)count};
        save.polygons.at += (size_t)count * POINT_BYTES;
        points_left -= count;
    }
    return points_left == 0;
}

static bool has_saved_points(const shv_shape *shape, const SavedPolygon *saved) {
    int count;
    const shv_vec2 *points = shv_polygon_source(shape->as.polygon, &count);
    bool is_equal = count == saved->count;
    for (int i = 0; is_equal && i < count; i++) {
        uint8_t point[POINT_BYTES];
        write_vector(&(Writer){point}, points[i]);
        is_equal = memcmp(point, saved->points + (size_t)i * POINT_BYTES, POINT_BYTES) == 0;
    }
    return is_equal;
}

/* Finds the polygon among those that the world owns, or else builds it. */
static shv_status own_polygon(shv_world *world, SavedPolygon *saved) {
    Memory *memory = &world->work.memory;
    if (!ARRAY_RESERVE(memory, world->saving.points, saved->count)) {
        return SHV_OUT_OF_MEMORY;
    }
    shv_vec2 *points = world->saving.points.items;
    Reader reader = {saved->points};
    for (int i = 0; i < saved->count; i++) {
        points[i] = read_vector(&reader);
    }
    PolygonSet *owned = &world->saving.owned;
    int index = shv_polygon_set_find(owned, points, saved->count);
    if (index < 0) {
        shv_polygon_result built = shv_polygon_create(points, saved->count, &memory->allocator);
        if (built.status == SHV_OK && !has_saved_points(&built.shape, saved)) {
            built.status = SHV_CORRUPT_SAVE; /* they had to be welded, which a save's never do */
        }
        if (built.status == SHV_OK && !shv_polygon_set_add(owned, memory, built.shape)) {
            built.status = SHV_OUT_OF_MEMORY;
        }
        if (built.status != SHV_OK) {
            shv_shape_destroy(&built.shape);
            return built.status == SHV_OUT_OF_MEMORY ? SHV_OUT_OF_MEMORY : SHV_CORRUPT_SAVE;
        }
        index = owned->shapes.count - 1;
    }
    saved->owned = owned->shapes.items[index].as.polygon;
    return SHV_OK;
}

/* Gives a body the pointers that the bytes cannot hold. A polygon is never taken from another id,
 * since its owner may destroy it once that id is removed. */
static shv_status attach_pointers(shv_world *world, int index, SlotHead head, shv_body *body) {
    const bool is_present =
        index < world->bodies.all.count && world_body(world, index)->generation == head.generation;
    const shv_body *present = is_present ? &world_body(world, index)->def : NULL;
    body->user = present && present->tag == body->tag ? present->user : NULL;
    if (body->shape.kind == SHV_SHAPE_CUSTOM) {
        if (!present || present->shape.kind != SHV_SHAPE_CUSTOM) {
            return SHV_INVALID_SHAPE;
        }
        body->shape.as.custom = present->shape.as.custom;
    }
    if (body->shape.kind != SHV_SHAPE_POLYGON) {
        return SHV_OK;
    }
    if (head.polygon < 1 || head.polygon > (uint32_t)world->saving.saved.count) {
        return SHV_CORRUPT_SAVE;
    }
    SavedPolygon *saved = &world->saving.saved.items[head.polygon - 1];
    if (present && present->shape.kind == SHV_SHAPE_POLYGON &&
        (present->shape.as.polygon == saved->equal || has_saved_points(&present->shape, saved))) {
        body->shape.as.polygon = saved->equal = present->shape.as.polygon;
        return SHV_OK;
    }
    const shv_status status = saved->owned ? SHV_OK : own_polygon(world, saved);
    body->shape.as.polygon = saved->owned;
    return status;
}

static bool marks_are_valid(unsigned marks) {
    return !(marks & ~(unsigned)SAVED_MARKS) && !((marks & MARK_STUCK) && (marks & MARK_CRUSHED));
}

static shv_status check_slots(shv_world *world, Sections save) {
    uint32_t vacancies = 0;
    for (int i = 0; i < (int)save.header.slots; i++) {
        shv_body body;
        const SlotHead head = read_slot(&save.slots, save.header.version, &body);
        world->saving.slots.items[i] = (SavedSlot){.generation = head.generation};
        if (!generation_lives(head.generation)) {
            vacancies++;
            continue;
        }
        const shv_status status = attach_pointers(world, i, head, &body);
        if (status != SHV_OK) {
            return status;
        }
        if (!marks_are_valid(head.marks) || shv_check_body(&body).status != SHV_OK) {
            return SHV_CORRUPT_SAVE;
        }
        world->saving.slots.items[i].parent = body.parent;
    }
    return vacancies == save.header.vacancies ? SHV_OK : SHV_CORRUPT_SAVE;
}

/* Each vacant slot must be listed once. */
static bool vacancies_are_valid(Saving *saving, Sections save) {
    for (uint32_t i = 0; i < save.header.vacancies; i++) {
        const uint32_t index = read_u32(&save.vacancies);
        SavedSlot *slot = index < save.header.slots ? &saving->slots.items[index] : NULL;
        if (!slot || generation_lives(slot->generation) || slot->is_listed_vacant) {
            return false;
        }
        slot->is_listed_vacant = true;
    }
    return true;
}

/* Each parent must live, and there may be no ring. A line that is sound is cut, so that none is
 * followed twice. */
static bool parents_are_valid(Saving *saving) {
    SavedSlot *slots = saving->slots.items;
    for (int i = 0; i < saving->slots.count; i++) {
        int length = 0;
        for (shv_body_id id = slots[i].parent; id_is_named(id); id = slots[id.index].parent) {
            if (id.index >= (uint32_t)saving->slots.count || !generation_lives(id.generation) ||
                slots[id.index].generation != id.generation || ++length > saving->slots.count) {
                return false;
            }
        }
        for (SavedSlot *slot = &slots[i]; id_is_named(slot->parent);) {
            SavedSlot *next = &slots[slot->parent.index];
            slot->parent = (shv_body_id){0};
            slot = next;
        }
    }
    return true;
}

static bool visits_are_valid(Sections save) {
    uint64_t least_key = 0;
    for (uint32_t i = 0; i < save.header.visits; i++) {
        const Presence visit = read_visit(&save.visits);
        const uint64_t key = (uint64_t)visit.body.index * save.header.slots + visit.ghost.index;
        if (visit.body.index >= save.header.slots || visit.ghost.index >= save.header.slots ||
            key < least_key) {
            return false;
        }
        least_key = key + 1;
    }
    return true;
}

static bool pressures_are_valid(Sections save) {
    for (uint32_t i = 0; i < save.header.pressures; i++) {
        const Pressure pressure = read_pressure(&save.pressures);
        if (!(pressure.a >= 0 && pressure.a < pressure.b && pressure.b < (int)save.header.slots &&
              pressure.force >= 0 && pressure.force <= MAX_FORCE && pressure.pace >= 0 &&
              pressure.pace <= MAX_FORCE)) {
            return false;
        }
    }
    return true;
}

static shv_status prepare(shv_world *world, Sections save) {
    if (!reserve(world, &save.header)) {
        return SHV_OUT_OF_MEMORY;
    }
    if (!locate_polygons(&world->saving, save) || !visits_are_valid(save) ||
        !pressures_are_valid(save)) {
        return SHV_CORRUPT_SAVE;
    }
    const shv_status status = check_slots(world, save);
    if (status != SHV_OK) {
        return status;
    }
    return vacancies_are_valid(&world->saving, save) && parents_are_valid(&world->saving)
               ? SHV_OK
               : SHV_CORRUPT_SAVE;
}

static void replace_bodies(shv_world *world, Sections save) {
    Bodies *bodies = &world->bodies;
    shv_bodies_start_restoring(bodies, (int)save.header.slots);
    for (int i = 0; i < bodies->all.count; i++) {
        shv_body body;
        const SlotHead head = read_slot(&save.slots, save.header.version, &body);
        if (generation_lives(head.generation)) {
            (void)attach_pointers(world, i, head, &body);
        }
        shv_bodies_restore(bodies, i, head.generation, &body, head.marks);
    }
    for (int i = 0; i < bodies->all.count; i++) {
        shv_family_join(bodies, i);
    }
    bodies->vacant.count = (int)save.header.vacancies;
    for (int i = 0; i < bodies->vacant.count; i++) {
        bodies->vacant.items[i] = read_i32(&save.vacancies);
    }
}

static void replace_carryover(Carryover *carryover, Sections save) {
    carryover->visits.count = (int)save.header.visits;
    for (int i = 0; i < carryover->visits.count; i++) {
        carryover->visits.items[i] = read_visit(&save.visits);
    }
    carryover->pressures.count = (int)save.header.pressures;
    for (int i = 0; i < carryover->pressures.count; i++) {
        carryover->pressures.items[i] = read_pressure(&save.pressures);
    }
}

shv_status shv_world_load(shv_world *world, const void *bytes, size_t size) {
    if (!world || (!bytes && size > 0)) {
        return world ? world_refuse(world, invalid("bytes is NULL")) : SHV_INVALID_ARGUMENT;
    }
    const int owned_before = world->saving.owned.shapes.count;
    Sections save;
    shv_status status = find_sections(bytes, size, &save);
    status = status == SHV_OK ? prepare(world, save) : status;
    if (status != SHV_OK) {
        shv_polygon_set_destroy_from(&world->saving.owned, owned_before);
        return world_refuse(world, refusal_of(status));
    }
    replace_bodies(world, save);
    replace_carryover(&world->carryover, save);
    shv_record_load(world);
    return SHV_OK;
}
