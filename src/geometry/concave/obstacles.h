/* Obstacles in the space of moves. The Minkowski difference of two convex pieces is the set of B's
 * moves that leave those two overlapping.
 *
 * Each is kept as a polygon inside the true difference. For small polygons that is the whole of it.
 * A curved or large one starts coarse, and is expanded as EPA would, only where a question needs
 * it.
 */
#ifndef SHV_GEOMETRY_CONCAVE_OBSTACLES_H
#define SHV_GEOMETRY_CONCAVE_OBSTACLES_H

#include "geometry/concave/compound.h"

/* These bound the stack that a query needs. */
enum { MAX_OBSTACLES = 32, MAX_EDGES = 176 };

/* An obstacle's edges form a ring, wound from +x toward +y. */
typedef struct Edge {
    shv_vec2 from;
    shv_vec2 normal; /* outward, of length 1 */
    /* Where the outline at `from` is a circular arc, its centre. Elsewhere it is `from` itself. */
    shv_vec2 centre;
    int16_t next;
    int16_t obstacle;
    int16_t splits; /* how often it has been halved */
    bool is_final;  /* it lies on the true difference's outline */
} Edge;

typedef struct Obstacle {
    PieceId a, b;
    int first_edge;
    bool is_whole; /* all its edges are final */
    bool is_open;  /* the search has taken up its edges */
} Obstacle;

typedef struct Obstacles {
    Compound a, b;
    double growth;   /* B counts as grown by this radius */
    double rounding; /* a length that is just rounding, at these shapes' size */
    bool spares_edges;
    int64_t work;
    int count, edge_count;
    Obstacle all[MAX_OBSTACLES];
    Edge edges[MAX_EDGES];
} Obstacles;

static inline double edge_distance(const Edge *edge, shv_vec2 point) {
    return vec_dot(edge->normal, vec_sub(point, edge->from));
}

/* Adds the obstacle of two pieces. Returns its index, or -1 if there is no room. */
int shv_obstacles_add(Obstacles *obstacles, PieceId a, PieceId b);

/* Whether the outline beyond an edge is one circular arc, about the edge's `centre`. */
static inline bool edge_spans_arc(const Obstacles *obstacles, const Edge *edge) {
    const Edge *next = &obstacles->edges[edge->next];
    return vec_span(vec_sub(next->centre, edge->centre)) <= obstacles->rounding &&
           vec_cross(vec_sub(edge->from, edge->centre), vec_sub(next->from, edge->centre)) > 0;
}

/* Where an obstacle has a curved piece, finds the point of its outline near this one that faces the
 * origin squarely. Otherwise returns the point. */
shv_vec2 shv_obstacle_foot_near(const Obstacles *obstacles, const Edge *edge, shv_vec2 point);

/* The edge that a point is farthest outside, or least deep behind. */
int shv_obstacle_outermost_edge(Obstacles *obstacles, int obstacle, shv_vec2 point);

/* Expands an obstacle until it tells how deep a point lies. Returns false if there is no room. Each
 * new edge comes at the end of `edges`, and the edge before it in the ring has changed. */
bool shv_obstacle_expand_near(Obstacles *obstacles, int obstacle, shv_vec2 point);

#endif
