/* A shape that asks what is round it, and which bodies its filter lets it meet. */
#ifndef SHV_WORLD_SEAMS_ASKER_H
#define SHV_WORLD_SEAMS_ASKER_H

#include "world/store/bodies.h"

/* NULL lets every body through. */
static inline bool filter_passes(const shv_filter *filter, const Bodies *bodies, int index) {
    const Body *body = bodies_at(bodies, index);
    return !filter ||
           !((filter->ignores & body_layers(body)) || (filter->layers & body->def.ignores) ||
             (filter->skip_ghosts && body_is_ghost(body)) ||
             (filter->skip.index == (uint32_t)index &&
              filter->skip.generation == body->generation));
}

/* Lets through the bodies that one would collide with. */
static inline shv_filter filter_of_body(const Bodies *bodies, int index) {
    const Body *body = bodies_at(bodies, index);
    return (shv_filter){.ignores = body->def.ignores,
                        .skip = bodies_id(bodies, index),
                        .skip_ghosts = true,
                        .layers = body_layers(body)};
}

typedef struct Asker {
    const Bodies *bodies;
    const shv_filter *filter;
    const shv_shape *shape;
    shv_pose pose;
} Asker;

#endif
