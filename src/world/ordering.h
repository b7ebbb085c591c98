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
    /* The problem when its order was last found in full. No limits means a new problem. */
    int limit_count, first_free;
} Ordering;

void shv_ordering_free(Ordering *ordering, Heap *heap);

/* Keeps the last order if the problem has only gained a few limits. Adds its cost to `work`. */
bool shv_ordering_find(Ordering *ordering, Heap *heap, const Problem *problem, int64_t *work);

#endif
