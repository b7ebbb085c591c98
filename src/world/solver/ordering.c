/* Minimum degree: always take the node with the fewest neighbours, and join those to each other. */
#include "world/solver/ordering.h"

#include <string.h>

enum { SPARE_ROOM = 4 };

/* Each constraint that an order was not made for fills the factor in. Past this many, that costs
 * more than a new order does. */
enum { FEW_NEW_CONSTRAINTS = 8 };

static void enlist(Ordering *ordering, int index) {
    GraphNode *vertices = ordering->vertices.items;
    int *head = &ordering->by_degree.items[vertices[index].degree];
    vertices[index].previous = GROUND;
    vertices[index].next = *head;
    vertices[*head].previous = index; /* the ground ends every list, so this needs no test */
    *head = index;
}

static void delist(Ordering *ordering, int index) {
    GraphNode *vertices = ordering->vertices.items;
    const GraphNode *vertex = &vertices[index];
    int *from = vertex->previous == GROUND ? &ordering->by_degree.items[vertex->degree]
                                           : &vertices[vertex->previous].next;
    *from = vertex->next;
    vertices[vertex->next].previous = vertex->previous;
}

static void add_edge(Ordering *ordering, int from, int to) {
    GraphNode *vertex = &ordering->vertices.items[from];
    int *neighbours = &ordering->pool.items[vertex->first];
    for (int i = 0; i < vertex->degree; i++) {
        if (neighbours[i] == to) {
            return;
        }
    }
    neighbours[vertex->degree++] = to;
}

static bool build_graph(Ordering *ordering, Memory *memory, const Problem *problem) {
    const int count = problem->nodes.count;
    if (!ARRAY_RESIZE(memory, ordering->vertices, count) ||
        !ARRAY_RESIZE(memory, ordering->by_degree, count) ||
        !ARRAY_RESIZE(memory, ordering->pool,
                      2 * problem->constraints.count + SPARE_ROOM * count)) {
        return false;
    }
    GraphNode *vertices = ordering->vertices.items;
    for (int i = 0; i < count; i++) {
        vertices[i] = (GraphNode){.room = SPARE_ROOM};
        ordering->by_degree.items[i] = GROUND;
    }
    for (int i = 0; i < problem->constraints.count; i++) {
        vertices[problem->constraints.items[i].a].room++;
        vertices[problem->constraints.items[i].b].room++;
    }
    for (int i = 1; i < count; i++) {
        vertices[i].first = vertices[i - 1].first + vertices[i - 1].room;
    }
    for (int i = 0; i < problem->constraints.count; i++) {
        const Constraint *constraint = &problem->constraints.items[i];
        if (constraint->a >= problem->fixed_count && constraint->b >= problem->fixed_count) {
            add_edge(ordering, constraint->a, constraint->b);
            add_edge(ordering, constraint->b, constraint->a);
        }
    }
    for (int i = problem->fixed_count; i < count; i++) {
        enlist(ordering, i);
    }
    return true;
}

/* Gives a neighbour of `gone` all of its other neighbours in its place. */
static bool inherit(Ordering *ordering, Memory *memory, int heir, int gone, int stamp) {
    GraphNode *vertices = ordering->vertices.items;
    GraphNode *vertex = &vertices[heir];
    const int from = vertex->first;
    const int most = vertex->degree + vertices[gone].degree;
    if (most > vertex->room) {
        vertex->first = ordering->pool.count;
        vertex->room = 2 * most;
        if (!ARRAY_RESIZE(memory, ordering->pool, vertex->first + vertex->room)) {
            return false;
        }
    }
    const int *pool = ordering->pool.items;
    int *kept = &ordering->pool.items[vertex->first];
    int degree = 0;
    for (int i = 0; i < vertex->degree; i++) {
        const int neighbour = pool[from + i];
        kept[degree] = neighbour;
        degree += vertices[neighbour].seen != stamp;
    }
    for (int i = 0; i < vertices[gone].degree; i++) {
        kept[degree] = pool[vertices[gone].first + i];
        degree += kept[degree] != heir;
    }
    delist(ordering, heir);
    vertex->degree = degree;
    enlist(ordering, heir);
    return true;
}

static bool put_new_nodes_first(Ordering *ordering, Memory *memory, const Problem *problem) {
    const int kept = ordering->nodes.count;
    const int added = problem->nodes.count - problem->fixed_count - kept;
    if (!ARRAY_RESIZE(memory, ordering->nodes, kept + added)) {
        return false;
    }
    memmove(ordering->nodes.items + added, ordering->nodes.items, sizeof(int) * (size_t)kept);
    for (int i = 0; i < added; i++) {
        ordering->nodes.items[i] = problem->nodes.count - 1 - i;
    }
    return true;
}

bool shv_ordering_find(Ordering *ordering, Memory *memory, const Problem *problem, int64_t *work) {
    if (ordering->constraint_count > 0 &&
        problem->constraints.count - ordering->constraint_count <= FEW_NEW_CONSTRAINTS &&
        problem->fixed_count == ordering->fixed_count) {
        return put_new_nodes_first(ordering, memory, problem);
    }
    ordering->constraint_count = problem->constraints.count;
    ordering->fixed_count = problem->fixed_count;
    const int count = problem->nodes.count - problem->fixed_count;
    if (!build_graph(ordering, memory, problem) || !ARRAY_RESIZE(memory, ordering->nodes, count)) {
        return false;
    }
    GraphNode *vertices = ordering->vertices.items;
    int degree = 0;
    for (int rank = 0; rank < count; rank++) {
        while (ordering->by_degree.items[degree] == GROUND) {
            degree++;
        }
        const int gone = ordering->by_degree.items[degree];
        const int stamp = rank + 1;
        ordering->nodes.items[rank] = gone;
        delist(ordering, gone);
        vertices[gone].seen = stamp;
        for (int i = 0; i < degree; i++) {
            vertices[ordering->pool.items[vertices[gone].first + i]].seen = stamp;
        }
        for (int i = 0; i < degree; i++) {
            if (!inherit(ordering, memory, ordering->pool.items[vertices[gone].first + i], gone,
                         stamp)) {
                return false;
            }
        }
        *work += (int64_t)degree * degree;
        degree -= degree > 0; /* each neighbour lost one neighbour at most */
    }
    return true;
}
