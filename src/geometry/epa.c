/* EPA: the shortest move that parts two overlapping shapes runs from the origin to the nearest
 * point on the outline of their Minkowski difference.
 *
 * GJK's triangle is a polytope inside the difference. Each round takes the polytope's edge nearest
 * the origin and asks for the support point along its outward normal. If that is no farther out,
 * the edge lies on the outline and is the answer. Otherwise the edge is split at the new point.
 */
#include "geometry/search.h"

/* Two polygons on one centre can need every corner of their difference. The rest is for arcs. */
enum { MAX_VERTICES = 2 * SHV_MAX_POLYGON_POINTS + 256 };

/* It winds from +x toward +y. Edge i runs from vertex i to vertex next[i]. */
typedef struct Polytope {
    int count;
    uint16_t next[MAX_VERTICES];
    double
        distances2[MAX_VERTICES]; /* from each edge to the origin, squared; infinite if set aside */
    Vertex vertices[MAX_VERTICES];
} Polytope;

/* By the winding, which unlike the origin's side still tells when the origin is on the edge. */
static shv_vec2 outward_normal(shv_vec2 from, shv_vec2 to) { return vec_perp(vec_sub(from, to)); }

/* To the edge itself, not its line: of two edges in one line, the one beside the origin must win,
 * or the contact points would be wrong. */
ALWAYS_INLINE double distance2_to_origin(shv_vec2 from, shv_vec2 to) {
    const shv_vec2 along = vec_sub(to, from);
    const double across = vec_cross(from, along);
    const double past_end = positive_part(greater(vec_dot(from, along), -vec_dot(to, along)));
    return (across * across + past_end * past_end) / vec_dot(along, along);
}

static void start_polytope(Polytope *polytope, const Simplex *triangle) {
    polytope->count = 3;
    for (int i = 0; i < 3; i++) {
        const int next = (i + 1) % 3;
        polytope->vertices[i] = triangle->vertices[i];
        polytope->next[i] = (uint16_t)next;
        polytope->distances2[i] =
            distance2_to_origin(triangle->vertices[i].point, triangle->vertices[next].point);
    }
}

static int nearest_edge(const Polytope *polytope) {
    int nearest = 0;
    double least = polytope->distances2[0];
    for (int i = 1; i < polytope->count; i++) {
        nearest = polytope->distances2[i] < least ? i : nearest;
        least = lesser(polytope->distances2[i], least);
    }
    return nearest;
}

/* A half that runs back against the edge it replaces is never the nearest. Setting it aside keeps
 * the polytope from folding over when rounding has tilted a tiny edge. */
ALWAYS_INLINE double distance2_of_half(shv_vec2 from, shv_vec2 to, shv_vec2 whole) {
    static const double handicaps[] = {0, INFINITY};
    return distance2_to_origin(from, to) + handicaps[vec_dot(vec_sub(to, from), whole) < 0];
}

ALWAYS_INLINE void split_edge(Polytope *polytope, int edge, Vertex support) {
    const shv_vec2 from = polytope->vertices[edge].point;
    const shv_vec2 to = polytope->vertices[polytope->next[edge]].point;
    const int added = polytope->count++;
    polytope->vertices[added] = support;
    polytope->next[added] = polytope->next[edge];
    polytope->next[edge] = (uint16_t)added;
    polytope->distances2[edge] = distance2_of_half(from, support.point, vec_sub(to, from));
    polytope->distances2[added] = distance2_of_half(support.point, to, vec_sub(to, from));
}

void shv_epa(const Pair *pair, const Simplex *triangle, Finding *finding) {
    Polytope polytope;
    start_polytope(&polytope, triangle);
    Arcs arcs;
    arcs.solved[0] = arcs.solved[1] = false;
    const ArcAnswer *arc = NULL;

    for (int round = 1;; round++) {
        const int edge = nearest_edge(&polytope);
        if (arc && sqrt(polytope.distances2[edge]) + pair->tolerance >= -arc->distance) {
            shv_arc_conclude(pair, arc, finding); /* no edge that is left can beat the arc */
            return;
        }
        const Vertex *from = &polytope.vertices[edge];
        const Vertex *to = &polytope.vertices[polytope.next[edge]];
        const shv_vec2 normal = outward_normal(from->point, to->point);
        const Vertex support = pair_support(pair, normal);

        /* The tolerance keeps rounding from adding a point that the polytope already has. */
        shv_stop stop = SHV_STOP_NONE;
        if (!lies_beyond(support.point, from->point, normal, pair->tolerance)) {
            stop = SHV_STOP_ON_OUTLINE;
        } else if (round == MAX_VERTICES - 3) {
            stop = SHV_STOP_LIMIT;
        } else if (lies_along_arc(*from, *to, support)) {
            stop = SHV_STOP_ARC; /* splitting would creep, and for ever at the arc's centre */
        }

        finding->effort.epa_iterations = round;
        if (pair->trace) {
            shv_record_search(pair, SHV_STEP_EPA, normal, &(Simplex){{*from, *to}, 2}, stop);
        }
        if (stop == SHV_STOP_NONE) {
            split_edge(&polytope, edge, support);
        } else if (stop == SHV_STOP_ARC) {
            arc = shv_arc_solve(pair, &arcs, *from, *to);
            polytope.distances2[edge] = INFINITY;
        } else {
            finding->from = *from;
            finding->to = *to;
            finding_conclude(finding, normal, support, stop);
            return;
        }
    }
}
