#include "glue.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

static bool glue_append(void *context, const void *data, size_t size) {
    glue_bytes *bytes = context;
    if (size > bytes->capacity - bytes->size) {
        const size_t capacity = 2 * (bytes->size + size);
        char *grown = realloc(bytes->data, capacity);
        if (!grown) {
            bytes->has_gap = true;
            return false;
        }
        bytes->data = grown;
        bytes->capacity = capacity;
    }
    memcpy(bytes->data + bytes->size, data, size);
    bytes->size += size;
    return true;
}

shv_status glue_record(glue_world *glue, bool is_on) {
    return shv_world_record(glue->world, is_on ? glue_append : NULL, &glue->recorded);
}

static void glue_append_line(void *bytes, const shv_line *line) {
    (void)glue_append(bytes, line, sizeof *line);
}

static glue_bytes *glue_new_answer(glue_world *glue) {
    glue->answer.size = 0;
    glue->answer.has_gap = false;
    return &glue->answer;
}

shv_status glue_draw(glue_world *glue, shv_rect view) {
    const shv_status status =
        shv_world_draw(glue->world, view, glue_append_line, glue_new_answer(glue));
    return glue->answer.has_gap ? SHV_OUT_OF_MEMORY : status;
}

shv_status glue_list(glue_world *glue) {
    glue_bytes *answer = glue_new_answer(glue);
    shv_body body;
    for (shv_body_id id = {0};
         shv_world_next_body(glue->world, &id) && shv_body_get(glue->world, id, &body) == SHV_OK;) {
        const glue_entry entry = {id, body.parent, body.tag, body.position,
                                  body.shape.kind == SHV_SHAPE_POLYGON ? body.shape.as.polygon
                                                                       : NULL};
        (void)glue_append(answer, &entry, sizeof entry);
    }
    return answer->has_gap ? SHV_OUT_OF_MEMORY : SHV_OK;
}

void glue_close(glue_world *glue) {
    shv_world_destroy(glue->world);
    glue->world = NULL;
}

void glue_free(glue_world *glue) {
    glue_close(glue);
    free(glue->recorded.data);
    free(glue->answer.data);
    *glue = (glue_world){0};
}

typedef struct GlueRoom {
    char *start;
    size_t size, used;
} GlueRoom;

static void *glue_take_room(void *context, size_t size) {
    GlueRoom *room = context;
    const size_t alignment = alignof(max_align_t);
    const size_t place = room->used;
    room->used += size + alignment;
    if (room->used > room->size) {
        return NULL;
    }
    return room->start + place + (alignment - (uintptr_t)(room->start + place) % alignment);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the polygon is written there */
shv_polygon_result glue_polygon(const shv_vec2 *points, int count, bool is_hull, char *room,
                                size_t *size) {
    GlueRoom taken = {room, *size, 0};
    const shv_allocator allocator = {glue_take_room, NULL, &taken};
    const shv_polygon_result result = is_hull ? shv_convex_hull_create(points, count, &allocator)
                                              : shv_polygon_create(points, count, &allocator);
    *size = taken.used;
    return result;
}
