/* On a sector's arc GJK and EPA would only creep toward the answer, so a formula finishes for them.
 */
#ifndef SHV_GEOMETRY_ARC_H
#define SHV_GEOMETRY_ARC_H

#include "geometry/difference.h"

/* The best that the points of one sector's arc can do. */
typedef struct ArcAnswer {
    double distance; /* the greatest gap along any of the arc's normals */
    shv_vec2 normal;
    bool of_a;
    bool is_nearest; /* the shapes don't overlap, and no direction at all has a greater gap */
} ArcAnswer;

/* The answers for A's arc and B's, each worked out when it is first needed. */
typedef struct Arcs {
    ArcAnswer answers[2];
    bool solved[2];
} Arcs;

static inline void arcs_init(Arcs *arcs) { arcs->solved[0] = arcs->solved[1] = false; }

/* Whether an edge of the difference, and the support point beyond it, all come from one arc.
 * Against a curve the formula does not hold. */
static inline bool lies_along_arc(const Difference *difference, SupportPoint from, SupportPoint to,
                                  SupportPoint support) {
    return ((support.corner_a == ON_ARC && from.corner_a == ON_ARC && to.corner_a == ON_ARC) ||
            (support.corner_b == ON_ARC && from.corner_b == ON_ARC && to.corner_b == ON_ARC)) &&
           !difference_is_curved(difference);
}

/* Solves the arc along which an edge lies, and gives the best answer of the arcs solved so far. */
const ArcAnswer *shv_arc_solve(const Difference *difference, Arcs *arcs, SupportPoint from,
                               SupportPoint to);

void shv_arc_conclude(const Difference *difference, const ArcAnswer *arc, Separation *separation);

#endif
