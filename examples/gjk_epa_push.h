/* Pushing with the plain GJK-EPA, one contact at a time. The course's lesson 10 shows where that
 * is not enough. */
#ifndef GJK_EPA_PUSH_H
#define GJK_EPA_PUSH_H

#include "gjk_epa.h"

static inline void move_shape(Shape *shape, Vec by) {
    for (int i = 0; i < shape->count; i++) {
        shape->corners[i] = add(shape->corners[i], by);
    }
}

static inline Vec push_out(const Shape *stays, Shape *gives_way) {
    Vec vector;
    if (penetration(stays, gives_way, &vector) == MISS) {
        return (Vec){0, 0};
    }
    move_shape(gives_way, vector);
    return vector;
}

static inline void walk(Shape *player, Vec by, const Shape *rock, Shape *crate) {
    move_shape(player, by);
    push_out(rock, player);
    push_out(player, crate);
    push_out(rock, crate);
    push_out(crate, player);
}

static inline void leave_walls(Shape *player, const Shape *walls, int count) {
    for (int i = 0; i < count; i++) {
        push_out(&walls[i], player);
    }
}

#endif
