/* Which bodies meet which: by their layers, their modes, their ranks, and rule 21's one-way side.
 */
#ifndef SHV_WORLD_SEAMS_MEETING_H
#define SHV_WORLD_SEAMS_MEETING_H

#include "world/seams/shelves.h"

/* By their layers, whatever their modes. */
static inline bool bodies_meet(const Body *a, const Body *b) {
    return a != b && !(a->def.ignores & body_layers(b)) && !(b->def.ignores & body_layers(a));
}

/* A held body gives way only as its holder does. */
static inline bool body_gives_way(const Bodies *bodies, int index, int to_rank) {
    const Body *leader = bodies_at(bodies, leader_of(bodies, index));
    return body_is_pushable(leader) && leader->def.rank <= to_rank;
}

/* How many of a body's pieces to try against another. A part with no width could lie along a cut,
 * where only a patch would stop it. */
static inline int body_pieces_against(const Body *body, const Body *other, double tolerance) {
    const bool is_thin = other->least_width <= THIN * tolerance;
    return body->part_count + (is_thin ? shape_patch_count(&body->def.shape) : 0);
}

/* Whether two bodies block each other, if neither is one-way. */
static inline bool bodies_may_collide(const Bodies *bodies, int a, int b) {
    const Body *one = bodies_at(bodies, a);
    const Body *other = bodies_at(bodies, b);
    return bodies_meet(one, other) && !body_is_ghost(one) && !body_is_ghost(other) &&
           partner_of(bodies, a) != b && !role_of(bodies, a).is_lodged &&
           !role_of(bodies, b).is_lodged;
}

/* On which side of the first body the second one is. */
static inline ShelfSide side_of_body(const Bodies *bodies, int shelf, int body) {
    if (!body_is_one_way(bodies_at(bodies, shelf))) {
        return SHELF_ABOVE;
    }
    const ShelfVisit visit = shelf_visit(bodies, shelf, body);
    return shv_shelf_side_of_body(bodies, &visit);
}

/* Whether two bodies block each other where they stand. */
static inline bool bodies_collide(const Bodies *bodies, int a, int b) {
    return bodies_may_collide(bodies, a, b) && side_of_body(bodies, a, b) == SHELF_ABOVE &&
           side_of_body(bodies, b, a) == SHELF_ABOVE;
}

static inline bool asker_skips_unentered(const Asker *asker) {
    return asker->filter && asker->filter->skip_unentered;
}

static inline bool asker_meets(const Asker *asker, int index) {
    return filter_passes(asker->filter, asker->bodies, index) &&
           !(asker_skips_unentered(asker) && shv_shelf_side(asker, bodies_at(asker->bodies, index),
                                                            (shv_vec2){0, 0}) != SHELF_ABOVE);
}

#endif
