/* An order in which to eliminate a problem's free nodes, so that its factor stays sparse. */
#ifndef SHV_WORLD_ORDERING_H
#define SHV_WORLD_ORDERING_H

#include "world/problem.h"

typedef struct Vertex {
    int first, degree, room; /* its neighbours, in the pool */
    int next, previous;      /* among the vertices of its degree */
    int seen;
} Vertex;

typedef struct Ordering {
    Ints nodes; /* the answer */
    ARRAY(Vertex) vertices;
    Ints pool;
    Ints by_degree;
} Ordering;

void shv_ordering_free(Ordering *ordering, Heap *heap);

/* Adds its cost to `work`. */
bool shv_ordering_find(Ordering *ordering, Heap *heap, const Problem *problem, int64_t *work);

#endif
