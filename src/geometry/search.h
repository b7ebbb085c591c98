/* GJK, EPA, and the two things that they call on: the finish on an arc, and the trace. */
#ifndef SHV_GEOMETRY_SEARCH_H
#define SHV_GEOMETRY_SEARCH_H

#include "geometry/pair.h"

/* Finds the gap between the cores, or stops early once it must be over `far_enough`. If they
 * overlap it stops with SHV_STOP_ENCLOSED, and `simplex` is a triangle round the origin. */
void shv_gjk(const Pair *pair, double far_enough, Simplex *simplex, Finding *finding);

/* Finds how deep the cores overlap, starting from GJK's triangle. */
void shv_epa(const Pair *pair, const Simplex *triangle, Finding *finding);

/* The best that the points of one sector's arc can do. */
typedef struct ArcAnswer {
    double distance; /* the greatest gap along any of the arc's normals */
    shv_vec2 normal;
    bool of_a;
    bool is_nearest; /* the shapes don't overlap, and no direction at all has a greater gap */
} ArcAnswer;

/* Whether an edge of the difference, and the support point beyond it, all come from one arc. */
static inline bool lies_along_arc(Vertex from, Vertex to, Vertex support) {
    return (support.corner_a == ON_ARC && from.corner_a == ON_ARC && to.corner_a == ON_ARC) ||
           (support.corner_b == ON_ARC && from.corner_b == ON_ARC && to.corner_b == ON_ARC);
}

/* The answers for A's arc and B's, each worked out when first needed. Start with all zero. */
typedef struct Arcs {
    ArcAnswer answers[2];
    bool solved[2];
} Arcs;

/* Solves the arc along which an edge lies, and gives the best answer of the arcs solved so far. */
const ArcAnswer *shv_arc_solve(const Pair *pair, Arcs *arcs, Vertex from, Vertex to);

void shv_arc_conclude(const Pair *pair, const ArcAnswer *arc, Finding *finding);

/* Each adds a step to the pair's trace, which must not be NULL. */
void shv_record_search(const Pair *pair, shv_step_kind kind, shv_vec2 direction,
                       const Simplex *simplex, shv_stop stop);
void shv_record_finish(const Pair *pair, shv_step_kind kind, const Finding *finding);

#endif
