/* EPA, the expanding polytope algorithm. The shortest move that parts two overlapping shapes runs
 * from the origin to the nearest point on the outline of their Minkowski difference.
 *
 * GJK's triangle is a polytope inside the difference, and EPA expands it toward the outline:
 *
 *   1. Take the polytope's edge that is closest to the origin.
 *   2. Find the support point along that edge's outward normal.
 *   3. If it is no farther out than the edge, the edge is on the outline, and is the answer.
 *   4. Otherwise insert the point between the edge's ends, and go back to 1.
 */
#include "geometry/epa.h"

#include "geometry/arc.h"
#include "geometry/trace.h"

/* Two polygons on one centre can need every corner of their difference. The rest is for arcs. */
enum { MAX_VERTICES = 2 * SHV_MAX_POLYGON_POINTS + 256 };

/* Each round adds at most one vertex to the first three. */
enum { MAX_EXPANSIONS = MAX_VERTICES - 3 };

/* It winds from +x toward +y. Edge i runs from vertex i to vertex next[i]. */
typedef struct Polytope {
    int count;
    uint16_t next[MAX_VERTICES];
    /* From each edge to the origin, squared. It is infinite for an edge that has been set aside. */
    double distances2[MAX_VERTICES];
    SupportPoint vertices[MAX_VERTICES];
} Polytope;

/* The winding says which side is out. The origin's side would too, but not with the origin on the
 * edge, as it is for shapes that touch or are lined up. */
static shv_vec2 outward_normal(shv_vec2 from, shv_vec2 to) { return vec_perp(vec_sub(from, to)); }

/* This measures to the edge itself, and not to its line. Of two edges in one line, the one beside
 * the origin must win, or the contact points would be wrong. */
static inline double distance2_to_origin(shv_vec2 from, shv_vec2 to) {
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

static int closest_edge(const Polytope *polytope) {
    int closest = 0;
    double least = polytope->distances2[0];
    for (int i = 1; i < polytope->count; i++) {
        closest = polytope->distances2[i] < least ? i : closest;
        least = lesser(polytope->distances2[i], least);
    }
    return closest;
}

/* Guard: when rounding has tilted a tiny edge, one of its halves can run back against the whole.
 * Such a half is never the answer, and expanding it would fold the polytope over. */
static inline double distance2_of_half(shv_vec2 from, shv_vec2 to, shv_vec2 whole) {
    const bool runs_back = vec_dot(vec_sub(to, from), whole) < 0;
    return infinite_if(runs_back, distance2_to_origin(from, to));
}

static void insert_point(Polytope *polytope, int edge, SupportPoint support) {
    const shv_vec2 from = polytope->vertices[edge].point;
    const shv_vec2 to = polytope->vertices[polytope->next[edge]].point;
    const int added = polytope->count++;
    polytope->vertices[added] = support;
    polytope->next[added] = polytope->next[edge];
    polytope->next[edge] = (uint16_t)added;
    polytope->distances2[edge] = distance2_of_half(from, support.point, vec_sub(to, from));
    polytope->distances2[added] = distance2_of_half(support.point, to, vec_sub(to, from));
}

void shv_epa(const Difference *difference, const Simplex *triangle, Separation *separation) {
    const double tolerance = difference->tolerance;
    const double progress = least_progress(difference);
    Polytope polytope;
    start_polytope(&polytope, triangle);
    Arcs arcs;
    arcs_init(&arcs);
    const ArcAnswer *arc = NULL;

    for (int round = 1;; round++) {
        /* 1. The closest edge. If it is deeper than an arc that was solved earlier, whose depth is
         * minus its distance, then so is every edge. */
        const int edge = closest_edge(&polytope);
        if (arc && sqrt(polytope.distances2[edge]) + tolerance >= -arc->distance) {
            shv_arc_conclude(difference, arc, separation);
            return;
        }
        separation->effort.epa_iterations = round;

        /* 2. The support point beyond it. */
        const SupportPoint *from = &polytope.vertices[edge];
        const SupportPoint *to = &polytope.vertices[polytope.next[edge]];
        const shv_vec2 normal = outward_normal(from->point, to->point);
        const SupportPoint support = difference_support(difference, normal);

        /* 3. The edge is on the outline. The tolerance keeps rounding from adding a point that the
         * polytope already has. Guard: a full polytope ends the search too. */
        const bool is_on_outline = !lies_beyond(support.point, from->point, normal, progress);
        if (is_on_outline || round == MAX_EXPANSIONS) {
            const shv_stop stop = is_on_outline ? SHV_STOP_ON_OUTLINE : SHV_STOP_LIMIT;
            trace_epa(difference, normal, from, to, stop);
            separation->from = *from;
            separation->to = *to;
            separation_along(separation, normal, support, stop);
            return;
        }

        /* Guard: an edge along an arc could be split for ever. Solve the arc by formula, set the
         * edge aside, and go on with the others. */
        if (lies_along_arc(difference, *from, *to, support)) {
            trace_epa(difference, normal, from, to, SHV_STOP_ARC);
            arc = shv_arc_solve(difference, &arcs, *from, *to);
            polytope.distances2[edge] = INFINITY;
            continue;
        }

        /* 4. Expand the polytope. */
        trace_epa(difference, normal, from, to, SHV_STOP_NONE);
        insert_point(&polytope, edge, support);
    }
}
