/* What both bindings need in C, so that the library never calls back into a script, and no polygon
 * needs a finalizer. */
#ifndef SHV_GLUE_H
#define SHV_GLUE_H

#include "shove/shove.h"

typedef struct glue_bytes {
    char *data;
    size_t size, capacity;
    bool has_gap; /* memory ran out */
} glue_bytes;

/* The script owns this, so it outlasts the world. All zero is a closed one. */
typedef struct glue_world {
    shv_world *world;
    glue_bytes recorded; /* the script takes these after each call, and sets the size to 0 */
    glue_bytes answer;   /* of glue_draw or glue_list */
} glue_world;

/* What a script keeps of a body. */
typedef struct glue_entry {
    shv_body_id id, parent;
    uint64_t tag;
    shv_vec2 position;
    const shv_polygon *polygon; /* or NULL */
} glue_entry;

SHV_API shv_status glue_record(glue_world *glue, bool is_on);

/* These answer with an array: of shv_line, and of a glue_entry for each body. */
SHV_API shv_status glue_draw(glue_world *glue, shv_rect view);
SHV_API shv_status glue_list(glue_world *glue);

/* Destroys the world, which may leave a recording's last bytes to be taken. */
SHV_API void glue_close(glue_world *glue);
/* Closes it, and frees the rest. */
SHV_API void glue_free(glue_world *glue);

/* Builds a polygon, or a convex hull, in memory that the script's collector owns. If that is too
 * small, it gives SHV_OUT_OF_MEMORY and raises `size`, to be tried again. */
SHV_API shv_polygon_result glue_polygon(const shv_vec2 *points, int count, bool is_hull, char *room,
                                        size_t *size);

#endif
