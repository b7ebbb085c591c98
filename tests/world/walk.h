/* A seeded walk through a walled room of mixed shapes, with turns, changes of shape, mode flips
 * and knocks. The seed also picks the scale, from 1/100 to 100, and how far out the room lies. */
#ifndef TESTS_WALK_H
#define TESTS_WALK_H

#include "support/random.h"
#include "world/stage.h"

enum { WALK_SHAPES = 48, PLAYER_SHAPES = 5 };

typedef struct Walk {
    Stage stage;
    Random random;
    shv_shape shapes[WALK_SHAPES]; /* the player's come first */
    int shape_count;
    int first_object;
    shv_move held;
    int ticks_held;
} Walk;

typedef struct WalkMove {
    int index;
    shv_move move;
} WalkMove;

void walk_open(Walk *walk, uint64_t seed, const shv_allocator *allocator);
void walk_close(Walk *walk);

/* Picks the next move, and may flip a mode before it. */
WalkMove walk_next(Walk *walk);

/* A hash of every move's results over so many ticks, which are not judged. */
uint64_t walk_hash(Walk *walk, int ticks);

#endif
