/* The bodies that have moved since some moment, and where each was then. */
#ifndef PLAY_MOVED_SET_H
#define PLAY_MOVED_SET_H

#include "shove/base.h"

typedef struct Place {
    shv_vec2 position;
    double angle;
} Place;

typedef struct MovedBody {
    size_t body;
    Place from;
} MovedBody;

/* All zero is safe to free. */
typedef struct MovedSet {
    MovedBody *items; /* in the order of their first moves */
    size_t count;
    size_t *slots; /* by body: 1 + its index in `items`, or 0 */
} MovedSet;

/* Makes room for every body. False if memory runs out. */
bool moved_set_create(MovedSet *set, size_t body_count);
void moved_set_free(MovedSet *set);

/* Only a body's first move counts. */
void moved_set_add(MovedSet *set, size_t body, Place from);

/* NULL if the body has not moved. */
MovedBody *moved_set_find(const MovedSet *set, size_t body);

/* Takes time only for the bodies that moved. */
void moved_set_clear(MovedSet *set);

#endif
