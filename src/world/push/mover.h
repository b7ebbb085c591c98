/* A body with a wish to slide. */
#ifndef SHV_WORLD_PUSH_MOVER_H
#define SHV_WORLD_PUSH_MOVER_H

#include "geometry/vec.h"
#include "world/store/bodies.h"

/* Bodies that press on each other at more contacts than this are a crowd. */
enum { MOST_BEFORE_CROWD = 64 };

/* In a step, a push that turns out to be well over that size is handed to the quick solver. */
enum { MOST_EXACT_CONSTRAINTS = 3 * MOST_BEFORE_CROWD / 2 };

typedef struct Mover {
    shv_vec2 wish;
    double weight; /* with which it holds to its wish */
    int body;
    bool is_carried; /* so is what it holds, whose weight then does not slow it */
    /* It passes through fixed bodies, never leaves its path, and finds all else weightless. */
    bool is_machine;
    bool no_slip;
} Mover;

typedef ARRAY(Mover) Movers;

/* A body that a mover pressed against. */
typedef struct Resistance {
    shv_vec2 normal; /* toward that body */
    double force;
    int body;
} Resistance;

typedef ARRAY(Resistance) Resistances;

/* A body that moves as the player of rules 1 to 9 does. */
static inline Mover plain_mover(int body, shv_vec2 wish) {
    return (Mover){.wish = wish, .weight = 1, .body = body};
}

static inline double longest_wish(const Mover *movers, int count) {
    double longest = 0;
    for (int i = 0; i < count; i++) {
        longest = greater(longest, vec_dot(movers[i].wish, movers[i].wish));
    }
    return sqrt(longest);
}

#endif
