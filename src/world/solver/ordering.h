/* An order in which to eliminate a problem's free nodes, so that its factor stays sparse. */
#ifndef SHV_WORLD_SOLVER_ORDERING_H
#define SHV_WORLD_SOLVER_ORDERING_H

#include "world/solver/problem.h"

typedef struct GraphNode {
    int first, degree, room; /* its neighbours, in the pool */
    int next, previous;      /* among the vertices of its degree */
    int seen;
} GraphNode;

typedef struct Ordering {
    Ints nodes; /* the answer */
    ARRAY(GraphNode) vertices;
    Ints pool;
    Ints by_degree;
    /* The problem when its order was last found in full. No constraints means a new problem. */
    int constraint_count, fixed_count;
} Ordering;

/* Keeps the last order if the problem has only gained a few constraints. Adds its cost to `work`.
 */
bool shv_ordering_find(Ordering *ordering, Memory *memory, const Problem *problem, int64_t *work);

#endif
