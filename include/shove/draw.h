/* Debug drawing: a world as line segments, for your game to put on its screen. */
#ifndef SHV_DRAW_H
#define SHV_DRAW_H

#include "shove/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Later releases may add kinds. */
typedef enum shv_line_kind {
    SHV_LINE_OUTLINE, /* a piece of the body's outline, which is wound from +x toward +y */
    SHV_LINE_ONE_WAY, /* the same, on the side from which a one-way body blocks */
    SHV_LINE_NORMAL,  /* from where a pushable body touches another, along the normal into it */
    SHV_LINE_FLOOR    /* along the floor, where a body with an up stands on it */
} shv_line_kind;

typedef struct shv_line {
    shv_vec2 from, to; /* in the world */
    shv_line_kind kind;
    shv_body_id body;
    shv_mode mode; /* of that body */
} shv_line;

/* It must not change the world. */
typedef void (*shv_draw_function)(void *context, const shv_line *line);

/* Calls `draw` for each line that comes into `view`: first the outlines, and then the normals and
 * floors. A line is not clipped. Curves are true to a 2,000th of the view's longer side. It
 * allocates nothing, and depends only on where the bodies are now. */
SHV_API shv_status shv_world_draw(const shv_world *world, shv_rect view, shv_draw_function draw,
                                  void *context);

#ifdef __cplusplus
}
#endif

#endif
