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
#include "geometry/polytope.h"
#include "geometry/trace.h"

/* Two polygons on one centre can need every corner of their difference. The rest is for arcs. */
enum { MAX_EXPANSIONS = 2 * SHV_MAX_POLYGON_POINTS + 253 };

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
        const PolytopeEdge edge = closest_edge(&polytope, difference);
        if (arc && sqrt(edge.distance2) + tolerance >= -arc->distance) {
            shv_arc_conclude(difference, arc, separation);
            return;
        }
        separation->effort.epa_iterations = round;

        /* 2. The support point beyond it. */
        const SupportPoint *from = edge.from;
        const SupportPoint *to = edge.to;
        const shv_vec2 normal = outward_normal(from->point, to->point);
        const SupportPoint support = difference_support(difference, normal);

        /* 3. The edge is on the outline. The tolerance keeps rounding from adding a point that the
         * polytope already has. Guard: the last round ends the search too. */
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
            set_aside(&polytope, edge);
            continue;
        }

        /* 4. Expand the polytope. */
        trace_epa(difference, normal, from, to, SHV_STOP_NONE);
        insert_point(&polytope, edge, support);
    }
}
