/* Writes a world's state as bytes. */
#include "shove/save.h"

#include "geometry/shapes/polygon.h"
#include "world/save/save_format.h"
#include "world/world.h"

/* Its place in the set, counting from 1. 0 if it is not there, or is no polygon. */
static uint32_t polygon_number(const PolygonSet *set, const shv_shape *shape) {
    if (shape->kind != SHV_SHAPE_POLYGON) {
        return 0;
    }
    int count;
    const shv_vec2 *points = shv_polygon_source(shape->as.polygon, &count);
    return (uint32_t)(shv_polygon_set_find(set, points, count) + 1);
}

/* Polygons go by their points, so that the bytes do not tell which bodies share a pointer. */
static bool list_distinct_polygons(shv_world *world, SaveHeader *header) {
    PolygonSet *distinct = &world->saving.distinct;
    shv_polygon_set_truncate(distinct, 0);
    for (int i = 0; i < world->bodies.all.count; i++) {
        const shv_shape *shape = &world_body(world, i)->def.shape;
        if (shape->kind != SHV_SHAPE_POLYGON || polygon_number(distinct, shape) > 0) {
            continue;
        }
        int count;
        (void)shv_polygon_source(shape->as.polygon, &count);
        if (header->points > UINT32_MAX - (uint32_t)count ||
            !shv_polygon_set_add(distinct, &world->work.memory, *shape)) {
            return false;
        }
        header->polygons++;
        header->points += (uint32_t)count;
    }
    return true;
}

static void write_polygon(Writer *writer, const shv_shape *polygon) {
    int count;
    const shv_vec2 *points = shv_polygon_source(polygon->as.polygon, &count);
    write_points(writer, points, count);
}

static void write_world(Writer writer, const shv_world *world, const SaveHeader *header) {
    const Bodies *bodies = &world->bodies;
    const PolygonSet *distinct = &world->saving.distinct;
    write_header(&writer, header);
    for (int i = 0; i < bodies->all.count; i++) {
        const Body *body = bodies_at(bodies, i);
        const SlotHead head = {
            .generation = body->generation,
            .polygon = polygon_number(distinct, &body->def.shape),
            .marks = (uint8_t)(body_lives(body) ? bodies->marks.items[i] & SAVED_MARKS : 0)};
        write_slot(&writer, head, &body->def, vector_count_of(&body->def.shape));
    }
    for (int i = 0; i < distinct->shapes.count; i++) {
        write_polygon(&writer, &distinct->shapes.items[i]);
    }
    for (int i = 0; i < bodies->vacant.count; i++) {
        write_i32(&writer, bodies->vacant.items[i]);
    }
    write_carryover(&writer, &world->carryover);
}

shv_world_save_result shv_world_save(shv_world *world, void *buffer, size_t capacity) {
    if (!world || (!buffer && capacity > 0)) {
        return (shv_world_save_result){.status =
                                           world ? world_refuse(world, invalid("buffer is NULL"))
                                                 : SHV_INVALID_ARGUMENT};
    }
    SaveHeader header = {.magic = SAVE_MAGIC,
                         .version = SAVE_VERSION,
                         .slots = (uint32_t)world->bodies.all.count,
                         .vacancies = (uint32_t)world->bodies.vacant.count,
                         .visits = (uint32_t)world->carryover.visits.count,
                         .pressures = (uint32_t)world->carryover.pressures.count};
    if (!list_distinct_polygons(world, &header)) {
        return (shv_world_save_result){.status =
                                           world_refuse(world, refusal_of(SHV_OUT_OF_MEMORY))};
    }
    /* A save is smaller than the world that it holds, so its size fits. */
    const size_t size = (size_t)save_size(&header);
    if (!buffer || capacity < size) {
        return (shv_world_save_result){
            world_refuse(world,
                         (Refusal){SHV_BUFFER_TOO_SMALL, "capacity is less than the save needs"}),
            size};
    }
    write_world((Writer){buffer}, world, &header);
    write_checksum(buffer, size);
    return (shv_world_save_result){SHV_OK, size};
}
