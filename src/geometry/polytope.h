/* EPA's polytope: a polygon inside the Minkowski difference, wound from +x toward +y. */
#ifndef SHV_GEOMETRY_POLYTOPE_H
#define SHV_GEOMETRY_POLYTOPE_H

#include "geometry/difference.h"

/* Only round shapes on one centre need more vertices than this. Halving an edge quarters the area
 * that can lie beyond it, so a double's digits run out before MAX_HALVINGS. */
enum { MAX_VERTICES = 128, MAX_HALVINGS = 52 };

/* An edge that lies beyond one of a full polytope's own. */
typedef struct OuterEdge {
    SupportPoint from, to;
    double distance2;
    bool is_new; /* it was made in this visit */
} OuterEdge;

/* A full polytope goes on growing, but forgets its new vertices. polytope.c finds them again. */
typedef struct Visit {
    int edge;              /* the polytope's own edge, beyond which the visit looks; or -1 */
    double distance2;      /* of the outer edges whose turn it is */
    double next_distance2; /* the least of those whose turn is yet to come */
    OuterEdge current;
    int waiting_count;
    OuterEdge waiting[MAX_HALVINGS];
} Visit;

/* Edge i runs from vertex i to vertex next[i]. */
typedef struct Polytope {
    int count;
    uint16_t next[MAX_VERTICES];
    /* From each edge to the origin, squared. It is infinite for an edge that has been set aside. */
    double distances2[MAX_VERTICES];
    SupportPoint vertices[MAX_VERTICES];
    Visit visit;
} Polytope;

typedef struct PolytopeEdge {
    const SupportPoint *from, *to;
    double distance2;
    int index;
} PolytopeEdge;

PolytopeEdge shv_closest_outer_edge(Polytope *polytope, const Difference *difference);
void shv_insert_outer_point(Visit *visit, SupportPoint support);

/* The winding says which side is out. The origin's side would too, but not with the origin on the
 * edge, as it is for shapes that touch or are lined up. */
static inline shv_vec2 outward_normal(shv_vec2 from, shv_vec2 to) {
    return vec_perp(vec_sub(from, to));
}

/* This measures to the edge itself, and not to its line. Of two edges in one line, the one beside
 * the origin must win, or the contact points would be wrong. */
static inline double distance2_to_origin(shv_vec2 from, shv_vec2 to) {
    const shv_vec2 along = vec_sub(to, from);
    const double across = vec_cross(from, along);
    const double past_end = positive_part(greater(vec_dot(from, along), -vec_dot(to, along)));
    return (across * across + past_end * past_end) / vec_dot(along, along);
}

/* Guard: when rounding has tilted a tiny edge, one of its halves can run back against the whole.
 * Such a half is never the answer, and expanding it would fold the polytope over. */
static inline double distance2_of_half(shv_vec2 from, shv_vec2 to, shv_vec2 whole) {
    const bool runs_back = vec_dot(vec_sub(to, from), whole) < 0;
    return infinite_if(runs_back, distance2_to_origin(from, to));
}

static inline void start_polytope(Polytope *polytope, const Simplex *triangle) {
    polytope->count = 3;
    for (int i = 0; i < 3; i++) {
        const int next = (i + 1) % 3;
        polytope->vertices[i] = triangle->vertices[i];
        polytope->next[i] = (uint16_t)next;
        polytope->distances2[i] =
            distance2_to_origin(triangle->vertices[i].point, triangle->vertices[next].point);
    }
    polytope->visit.edge = -1;
}

static inline bool is_full(const Polytope *polytope) { return polytope->count == MAX_VERTICES; }

static inline PolytopeEdge closest_own_edge(const Polytope *polytope) {
    int closest = 0;
    double least = polytope->distances2[0];
    for (int i = 1; i < polytope->count; i++) {
        closest = polytope->distances2[i] < least ? i : closest;
        least = lesser(polytope->distances2[i], least);
    }
    return (PolytopeEdge){&polytope->vertices[closest],
                          &polytope->vertices[polytope->next[closest]], least, closest};
}

static inline PolytopeEdge closest_edge(Polytope *polytope, const Difference *difference) {
    return is_full(polytope) ? shv_closest_outer_edge(polytope, difference)
                             : closest_own_edge(polytope);
}

static inline void insert_point(Polytope *polytope, PolytopeEdge edge, SupportPoint support) {
    if (is_full(polytope)) {
        shv_insert_outer_point(&polytope->visit, support);
        return;
    }
    const shv_vec2 from = edge.from->point;
    const shv_vec2 to = edge.to->point;
    const int added = polytope->count++;
    polytope->vertices[added] = support;
    polytope->next[added] = polytope->next[edge.index];
    polytope->next[edge.index] = (uint16_t)added;
    polytope->distances2[edge.index] = distance2_of_half(from, support.point, vec_sub(to, from));
    polytope->distances2[added] = distance2_of_half(support.point, to, vec_sub(to, from));
}

/* The edge will not be the closest again. */
static inline void set_aside(Polytope *polytope, PolytopeEdge edge) {
    polytope->distances2[edge.index] = INFINITY;
}

#endif
