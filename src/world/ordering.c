/* Minimum degree: always take the node with the fewest neighbours, and join those to each other. */
#include "world/ordering.h"

#include <string.h>

enum { SPARE_ROOM = 4 };

/* Each limit that an order was not made for fills the factor in. Past this many, that costs more
 * than a new order does. */
enum { FEW_NEW_LIMITS = 8 };

void shv_ordering_free(Ordering *ordering, Heap *heap) {
    ARRAY_FREE(heap, ordering->nodes);
    ARRAY_FREE(heap, ordering->vertices);
    ARRAY_FREE(heap, ordering->pool);
    ARRAY_FREE(heap, ordering->by_degree);
}

static void enlist(Ordering *ordering, int index) {
    Vertex *vertices = ordering->vertices.items;
    int *head = &ordering->by_degree.items[vertices[index].degree];
    vertices[index].previous = GROUND;
    vertices[index].next = *head;
    vertices[*head].previous = index; /* the ground ends every list, so this needs no test */
    *head = index;
}

static void delist(Ordering *ordering, int index) {
    Vertex *vertices = ordering->vertices.items;
    const Vertex *vertex = &vertices[index];
    int *from = vertex->previous == GROUND ? &ordering->by_degree.items[vertex->degree]
                                           : &vertices[vertex->previous].next;
    *from = vertex->next;
    vertices[vertex->next].previous = vertex->previous;
}

static void join(Ordering *ordering, int from, int to) {
    Vertex *vertex = &ordering->vertices.items[from];
    int *neighbours = &ordering->pool.items[vertex->first];
    for (int i = 0; i < vertex->degree; i++) {
        if (neighbours[i] == to) {
            return;
        }
    }
    neighbours[vertex->degree++] = to;
}

static bool build_graph(Ordering *ordering, Heap *heap, const Problem *problem) {
    const int count = problem->nodes.count;
    if (!ARRAY_RESIZE(heap, ordering->vertices, count) ||
        !ARRAY_RESIZE(heap, ordering->by_degree, count) ||
        !ARRAY_RESIZE(heap, ordering->pool, 2 * problem->limits.count + SPARE_ROOM * count)) {
        return false;
    }
    Vertex *vertices = ordering->vertices.items;
    for (int i = 0; i < count; i++) {
        vertices[i] = (Vertex){.room = SPARE_ROOM};
        ordering->by_degree.items[i] = GROUND;
    }
    for (int i = 0; i < problem->limits.count; i++) {
        vertices[problem->limits.items[i].a].room++;
        vertices[problem->limits.items[i].b].room++;
    }
    for (int i = 1; i < count; i++) {
        vertices[i].first = vertices[i - 1].first + vertices[i - 1].room;
    }
    for (int i = 0; i < problem->limits.count; i++) {
        const Limit *limit = &problem->limits.items[i];
        if (limit->a >= problem->first_free && limit->b >= problem->first_free) {
            join(ordering, limit->a, limit->b);
            join(ordering, limit->b, limit->a);
        }
    }
    for (int i = problem->first_free; i < count; i++) {
        enlist(ordering, i);
    }
    return true;
}

/* Gives a neighbour of `gone` all of its other neighbours in its place. */
static bool inherit(Ordering *ordering, Heap *heap, int heir, int gone, int stamp) {
    Vertex *vertices = ordering->vertices.items;
    Vertex *vertex = &vertices[heir];
    const int from = vertex->first;
    const int most = vertex->degree + vertices[gone].degree;
    if (most > vertex->room) {
        vertex->first = ordering->pool.count;
        vertex->room = 2 * most;
        if (!ARRAY_RESIZE(heap, ordering->pool, vertex->first + vertex->room)) {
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

static bool put_new_nodes_first(Ordering *ordering, Heap *heap, const Problem *problem) {
    const int kept = ordering->nodes.count;
    const int added = problem->nodes.count - problem->first_free - kept;
    if (!ARRAY_RESIZE(heap, ordering->nodes, kept + added)) {
        return false;
    }
    memmove(ordering->nodes.items + added, ordering->nodes.items, sizeof(int) * (size_t)kept);
    for (int i = 0; i < added; i++) {
        ordering->nodes.items[i] = problem->nodes.count - 1 - i;
    }
    return true;
}

bool shv_ordering_find(Ordering *ordering, Heap *heap, const Problem *problem, int64_t *work) {
    if (ordering->limit_count > 0 &&
        problem->limits.count - ordering->limit_count <= FEW_NEW_LIMITS &&
        problem->first_free == ordering->first_free) {
        return put_new_nodes_first(ordering, heap, problem);
    }
    ordering->limit_count = problem->limits.count;
    ordering->first_free = problem->first_free;
    const int count = problem->nodes.count - problem->first_free;
    if (!build_graph(ordering, heap, problem) || !ARRAY_RESIZE(heap, ordering->nodes, count)) {
        return false;
    }
    Vertex *vertices = ordering->vertices.items;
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
            if (!inherit(ordering, heap, ordering->pool.items[vertices[gone].first + i], gone,
                         stamp)) {
                return false;
            }
        }
        *work += (int64_t)degree * degree;
        degree -= degree > 0; /* each neighbour lost one neighbour at most */
    }
    return true;
}
