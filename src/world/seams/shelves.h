/* Rule 21: a one-way body, or shelf, is solid from above, whatever its outline. */
#ifndef SHV_WORLD_SEAMS_SHELVES_H
#define SHV_WORLD_SEAMS_SHELVES_H

#include "world/seams/asker.h"

typedef enum ShelfSide {
    SHELF_ABOVE,  /* the shelf is solid to it. Any body but a shelf is solid from all sides */
    SHELF_BESIDE, /* it passes, though a short way along a slope could bring it above */
    SHELF_UNDER   /* or inside */
} ShelfSide;

/* Where a shape is, by the shelf's nearest point. `heading` is the way that it comes, or zero. */
ShelfSide shv_shelf_side(const Asker *asker, const Body *shelf, shv_vec2 heading);

/* Whether a shelf that a shape is beside is a slope which rises from its ground. */
bool shv_shelf_rises_from_ground(const Asker *asker, const Body *shelf);

/* The same for a body that has moved by so much, and in a step. `as_body` and `as_shelf` are the
 * two, or what one was before a change. */
typedef struct ShelfVisit {
    int shelf, body;
    const Body *as_shelf, *as_body;
    shv_vec2 move, heading;
} ShelfVisit;

ShelfSide shv_shelf_side_of_body(const Bodies *bodies, const ShelfVisit *visit);

static inline ShelfVisit shelf_visit(const Bodies *bodies, int shelf, int body) {
    return (ShelfVisit){shelf, body, bodies_at(bodies, shelf), .as_body = bodies_at(bodies, body)};
}

static inline shv_vec2 shelf_up(const Body *shelf) { return vec_neg(vec_perp(shelf->axis)); }

/* Call this before a shelf moves. Whatever is inside it then passes for the rest of the step, or
 * one that sinks would catch again a body that has dropped into it. */
void shv_shelf_let_through(Bodies *bodies, Memory *memory, int shelf);

#endif
