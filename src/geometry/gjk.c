/* GJK: two convex shapes overlap when their Minkowski difference A - B holds the origin, and if
 * it does not, their gap is its distance from the origin.
 *
 * The difference is never built. GJK keeps a simplex of up to three of its points, and each round
 * asks for the support point in the direction of the origin, adds it, and drops the corners that
 * are no longer of use. Directions are not made unit vectors until the end, which saves a square
 * root a round and keeps them exact however near the origin is.
 */
#include "geometry/search.h"

/* Polygons take a handful of rounds, and the end of an arc up to thirty. */
enum { MAX_ROUNDS = 256 };

static const shv_vec2 origin = {0, 0};

/* The point case. Returns the next search direction, as do the other two. */
ALWAYS_INLINE shv_vec2 keep_point(Simplex *simplex, Vertex newest) {
    simplex->vertices[0] = newest;
    simplex->vertices[1] = newest;
    simplex->count = 1;
    return vec_neg(newest.point);
}

/* The line case. The origin cannot lie past `old`, since the search set out from there. */
ALWAYS_INLINE shv_vec2 keep_line(Simplex *simplex, Vertex old, Vertex newest) {
    const shv_vec2 back = vec_sub(old.point, newest.point);
    if (vec_dot(newest.point, back) >= 0) {
        return keep_point(simplex, newest);
    }
    /* Order the ends so that the origin is on the left. The direction is the edge's normal, and
     * not minus its nearest point, which is all rounding when the shapes nearly touch. */
    const double side = vec_cross(newest.point, back);
    const int newest_place = signbit(side) != 0;
    simplex->vertices[newest_place] = newest;
    simplex->vertices[1 - newest_place] = old;
    simplex->count = 2;
    return vec_scale(vec_perp(back), copysign(1, side));
}

/* The triangle case. The origin is on the inner side of the old edge, so only the two new edges
 * need a test. */
ALWAYS_INLINE shv_vec2 keep_triangle(Simplex *simplex, Vertex newest) {
    const shv_vec2 to_a = vec_sub(simplex->vertices[0].point, newest.point);
    const shv_vec2 to_b = vec_sub(simplex->vertices[1].point, newest.point);
    const bool outside_a = vec_cross(newest.point, to_a) < 0;
    const bool outside_b = vec_cross(newest.point, to_b) > 0;
    if (outside_a + outside_b == 0) {
        simplex->vertices[2] = newest;
        simplex->count = 3;
        return origin;
    }
    /* Beyond a blunt corner the origin is outside both edges, but alongside one at most. */
    const bool keep_a = outside_a != outside_b ? outside_a : vec_dot(newest.point, to_a) < 0;
    return keep_line(simplex, simplex->vertices[keep_a ? 0 : 1], newest);
}

ALWAYS_INLINE shv_vec2 add_to_simplex(Simplex *simplex, Vertex newest) {
    if (simplex->count == 0) {
        return keep_point(simplex, newest);
    }
    return simplex->count == 1 ? keep_line(simplex, simplex->vertices[0], newest)
                               : keep_triangle(simplex, newest);
}

/* Two points or segments can cross without their difference having any inside. */
static bool touches_flat(const Pair *pair, shv_vec2 direction, Vertex support) {
    if (pair->a.count > 2 || pair->b.count > 2) {
        return false;
    }
    const shv_vec2 opposite = pair_support(pair, vec_neg(direction)).point;
    return !lies_beyond(origin, support.point, direction, pair->tolerance) &&
           !lies_beyond(support.point, opposite, direction, pair->tolerance);
}

/* Why to stop at this support point without adding it, if at all. */
ALWAYS_INLINE shv_stop reason_to_stop(const Pair *pair, double far_enough, Simplex *simplex,
                                      shv_vec2 direction, Vertex support) {
    /* Not even the farthest point reaches the origin, and the caller needs no more than that. */
    if (lies_beyond(origin, support.point, direction, far_enough)) {
        return SHV_STOP_SEPARATED;
    }
    /* The point is on the origin, which leaves no direction to search in: the shapes touch. */
    const bool on_origin = vec_span(support.point) <= pair->tolerance;
    if (on_origin) {
        keep_point(simplex, support);
    }
    /* No progress: the simplex is as near as the difference gets. Without the tolerance, rounding
     * could swap two equally good points for ever. */
    if (on_origin || (simplex->count > 0 && !lies_beyond(support.point, simplex->vertices[0].point,
                                                         direction, pair->tolerance))) {
        return touches_flat(pair, direction, support) ? SHV_STOP_FLAT : SHV_STOP_NEAREST;
    }
    return SHV_STOP_NONE;
}

/* On an arc GJK would only creep toward the answer, so try the closed form. */
static bool finish_on_arc(const Pair *pair, Arcs *arcs, const Simplex *simplex, Finding *finding) {
    const ArcAnswer *arc = shv_arc_solve(pair, arcs, simplex->vertices[0], simplex->vertices[1]);
    if (arc->is_nearest) {
        shv_arc_conclude(pair, arc, finding);
    }
    return arc->is_nearest;
}

void shv_gjk(const Pair *pair, double far_enough, Simplex *simplex, Finding *finding) {
    Arcs arcs;
    arcs.solved[0] = arcs.solved[1] = false;
    finding->effort = (shv_effort){0};
    simplex->count = 0;
    /* Any direction will do to start, and from centre to centre is a good guess. */
    shv_vec2 direction = vec_span(pair->offset) > pair->tolerance ? pair->offset : (shv_vec2){1, 0};

    for (int round = 1;; round++) {
        const Vertex support = pair_support(pair, direction);
        shv_stop stop = reason_to_stop(pair, far_enough, simplex, direction, support);
        shv_vec2 next_direction = direction;
        if (stop == SHV_STOP_NONE) {
            next_direction = add_to_simplex(simplex, support);
            if (simplex->count == 3) {
                stop = SHV_STOP_ENCLOSED;
            } else if (round == MAX_ROUNDS) {
                stop = SHV_STOP_LIMIT;
            }
        } else if (simplex->count == 0) {
            keep_point(simplex, support);
        }

        finding->effort.gjk_iterations = round;
        if (pair->trace) {
            shv_record_search(pair, SHV_STEP_GJK, direction, simplex, stop);
        }
        if (stop == SHV_STOP_ENCLOSED) {
            finding->effort.stop = stop;
            finding->distance = 0; /* or less: EPA says how much */
            return;
        }
        if (stop != SHV_STOP_NONE) {
            finding->from = simplex->vertices[0];
            finding->to = simplex->vertices[1];
            finding_conclude(finding, direction, support, stop);
            return;
        }
        if (simplex->count == 2 &&
            lies_along_arc(simplex->vertices[0], simplex->vertices[1], support) &&
            finish_on_arc(pair, &arcs, simplex, finding)) {
            return;
        }
        direction = next_direction;
    }
}
