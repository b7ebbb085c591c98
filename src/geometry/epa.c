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

typedef struct Edge {
    uint16_t from, to;
} Edge;

/* It winds from +x toward +y. The edges are kept in no order, since only the nearest matters. */
typedef struct Polytope {
    int vertex_count, edge_count;
    Edge edges[MAX_VERTICES];
    double distances2[MAX_VERTICES]; /* from each edge to the origin, squared */
    Vertex vertices[MAX_VERTICES];
} Polytope;

/* By the winding, which unlike the origin's side still tells when the origin is on the edge. */
static shv_vec2 outward_normal(shv_vec2 from, shv_vec2 to) { return vec_perp(vec_sub(from, to)); }

/* To the edge itself, not its line: of two edges in one line, the one beside the origin must win,
 * or the contact points would be wrong. */
static double distance2_to_origin(shv_vec2 from, shv_vec2 to) {
    const shv_vec2 along = vec_sub(to, from);
    const double across = vec_cross(from, along);
    const double past_end = greater(greater(vec_dot(from, along), -vec_dot(to, along)), 0);
    return (across * across + past_end * past_end) / vec_dot(along, along);
}

ALWAYS_INLINE void add_edge(Polytope *polytope, int from, int to) {
    polytope->edges[polytope->edge_count] = (Edge){(uint16_t)from, (uint16_t)to};
    polytope->distances2[polytope->edge_count++] =
        distance2_to_origin(polytope->vertices[from].point, polytope->vertices[to].point);
}

static Edge take_nearest_edge(Polytope *polytope, double *distance2) {
    int nearest = 0;
    double least = polytope->distances2[0];
    for (int i = 1; i < polytope->edge_count; i++) {
        nearest = polytope->distances2[i] < least ? i : nearest;
        least = lesser(polytope->distances2[i], least);
    }
    const Edge edge = polytope->edges[nearest];
    const int last = --polytope->edge_count;
    polytope->edges[nearest] = polytope->edges[last];
    polytope->distances2[nearest] = polytope->distances2[last];
    *distance2 = least;
    return edge;
}

/* A new edge that runs backward faces away from the origin's side, and is never the nearest.
 * Leaving it out also keeps the polytope from folding over when rounding tilts a tiny edge. */
static void split_edge(Polytope *polytope, Edge edge, Vertex support) {
    const shv_vec2 from = polytope->vertices[edge.from].point;
    const shv_vec2 to = polytope->vertices[edge.to].point;
    const shv_vec2 along = vec_sub(to, from);
    const int added = polytope->vertex_count++;
    polytope->vertices[added] = support;
    add_edge(polytope, edge.from, added);
    polytope->edge_count -= vec_dot(vec_sub(support.point, from), along) < 0;
    add_edge(polytope, added, edge.to);
    polytope->edge_count -= vec_dot(vec_sub(to, support.point), along) < 0;
}

static void start_polytope(Polytope *polytope, const Simplex *triangle) {
    polytope->vertex_count = 3;
    polytope->edge_count = 0;
    for (int i = 0; i < 3; i++) {
        polytope->vertices[i] = triangle->vertices[i];
    }
    add_edge(polytope, 0, 1);
    add_edge(polytope, 1, 2);
    add_edge(polytope, 2, 0);
}

void shv_epa(const Pair *pair, const Simplex *triangle, Finding *finding) {
    Polytope polytope;
    start_polytope(&polytope, triangle);
    Arcs arcs;
    arcs.solved[0] = arcs.solved[1] = false;
    const ArcAnswer *arc = NULL;

    for (int round = 1; polytope.edge_count > 0; round++) {
        double distance2 = 0;
        const Edge edge = take_nearest_edge(&polytope, &distance2);
        if (arc && sqrt(distance2) + pair->tolerance >= -arc->distance) {
            break; /* no edge that is left can beat the arc */
        }
        const Vertex from = polytope.vertices[edge.from];
        const Vertex to = polytope.vertices[edge.to];
        const shv_vec2 normal = outward_normal(from.point, to.point);
        const Vertex support = pair_support(pair, normal);

        /* The tolerance keeps rounding from adding a point that the polytope already has. */
        shv_stop stop = SHV_STOP_NONE;
        if (!lies_beyond(support.point, from.point, normal, pair->tolerance)) {
            stop = SHV_STOP_ON_OUTLINE;
        } else if (round == MAX_VERTICES - 3) {
            stop = SHV_STOP_LIMIT;
        }

        finding->effort.epa_iterations = round;
        if (pair->trace) {
            shv_record_search(pair, SHV_STEP_EPA, normal, &(Simplex){{from, to}, 2}, stop);
        }
        if (stop != SHV_STOP_NONE) {
            finding->from = from;
            finding->to = to;
            finding_conclude(finding, normal, support, stop);
            return;
        }
        /* Splitting would only creep toward an arc, and for ever if the origin is at its centre. */
        if (lies_along_arc(from, to, support)) {
            arc = shv_arc_solve(pair, &arcs, from, to);
        } else {
            split_edge(&polytope, edge, support);
        }
    }
    shv_arc_conclude(pair, arc, finding);
}
