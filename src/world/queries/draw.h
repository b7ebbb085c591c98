/* What the two halves of shv_world_draw share. */
#ifndef SHV_WORLD_QUERIES_DRAW_H
#define SHV_WORLD_QUERIES_DRAW_H

#include "shove/draw.h"
#include "world/store/bodies.h"

/* The user's view and function, and the body that is being drawn. */
typedef struct Drawing {
    const Bodies *bodies;
    shv_rect view;
    shv_draw_function draw;
    void *context;
    int index;
} Drawing;

static inline void draw_line(const Drawing *drawing, shv_line_kind kind, shv_vec2 from,
                             shv_vec2 to) {
    if (rect_meets(drawing->view, rect_including((shv_rect){from, from}, to))) {
        const shv_line line = {from, to, kind, bodies_id(drawing->bodies, drawing->index),
                               bodies_at(drawing->bodies, drawing->index)->def.mode};
        drawing->draw(drawing->context, &line);
    }
}

void shv_draw_outline(const Drawing *drawing);

#endif
