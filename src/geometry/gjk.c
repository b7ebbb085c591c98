/* GJK (Gilbert, Johnson and Keerthi). Two convex shapes overlap when their Minkowski difference
 * A - B holds the origin. If it does not, their gap is its distance from the origin.
 *
 * GJK keeps a simplex of up to three points of the difference, and walks it toward the origin:
 *
 *   1. Find the support point in the direction of the origin.
 *   2. If it falls short of the origin, the shapes are apart.
 *   3. If it comes no nearer than the simplex is, the simplex's distance is the gap.
 *   4. Add it to the simplex, and drop the corners that are no longer of use.
 *   5. If a triangle holds the origin, the shapes overlap. Otherwise go back to 1.
 *
 * It works on cores: a circle's centre, and a capsule's segment. The caller takes off the radii.
 *
 * The yes-or-no GJK of most tutorials is the same without step 3. Directions are not made unit
 * vectors until the end, which saves a square root a round and keeps them exact near the origin.
 */
#include "geometry/gjk.h"

#include "geometry/arc.h"
#include "geometry/trace.h"

/* Polygons take a handful of rounds, and a curve or the end of an arc up to thirty. */
enum { MAX_ROUNDS = 256 };

static const shv_vec2 ORIGIN = {0, 0};

/* Each of the three cases keeps the part of the simplex that is nearest the origin, and returns the
 * direction from there to the origin. */
static inline shv_vec2 point_case(Simplex *simplex, SupportPoint newest) {
    simplex->vertices[0] = newest;
    simplex->vertices[1] = newest; /* so that a point can be read as an edge of no length */
    simplex->count = 1;
    return vec_neg(newest.point);
}

static inline shv_vec2 line_case(Simplex *simplex, SupportPoint old, SupportPoint newest) {
    /* The origin can lie past the newest end, but not past the old one: we set out from there. */
    const shv_vec2 back = vec_sub(old.point, newest.point);
    if (vec_dot(newest.point, back) >= 0) {
        return point_case(simplex, newest);
    }
    /* Order the ends so that they and the origin turn from +x toward +y. Every triangle then winds
     * the same way.
     */
    const double side = vec_cross(newest.point, back);
    const int newest_place = is_negative(side) ? 1 : 0;
    simplex->vertices[newest_place] = newest;
    simplex->vertices[1 - newest_place] = old;
    simplex->count = 2;
    /* Search along the line's perpendicular. The way from its nearest point to the origin is the
     * same in theory, but it is all rounding error when the shapes nearly touch. */
    return vec_scale(vec_perp(back), sign_of(side));
}

static inline shv_vec2 triangle_case(Simplex *simplex, SupportPoint newest) {
    /* The origin is on the inner side of the old edge, so only the two new edges need a test. */
    const shv_vec2 to_a = vec_sub(simplex->vertices[0].point, newest.point);
    const shv_vec2 to_b = vec_sub(simplex->vertices[1].point, newest.point);
    const bool outside_a = vec_cross(newest.point, to_a) < 0;
    const bool outside_b = vec_cross(newest.point, to_b) > 0;
    if (!outside_a && !outside_b) {
        simplex->vertices[2] = newest;
        simplex->count = 3;
        return ORIGIN;
    }
    /* Past an obtuse corner the origin can be outside both edges. Keep the one that it projects
     * onto. */
    const bool keep_a = outside_a != outside_b ? outside_a : vec_dot(newest.point, to_a) < 0;
    return line_case(simplex, simplex->vertices[keep_a ? 0 : 1], newest);
}

static shv_vec2 do_simplex(Simplex *simplex, SupportPoint newest) {
    if (simplex->count == 0) {
        return point_case(simplex, newest);
    }
    if (simplex->count == 1) {
        return line_case(simplex, simplex->vertices[0], newest);
    }
    return triangle_case(simplex, newest);
}

/* Two points or segments can cross though their difference has no inside for a triangle to fill. */
static bool touches_flat(const Difference *difference, shv_vec2 direction, SupportPoint support) {
    if (difference->a.count > 2 || difference->b.count > 2) {
        return false;
    }
    const shv_vec2 opposite = difference_support(difference, vec_neg(direction)).point;
    return !lies_beyond(ORIGIN, support.point, direction, difference->tolerance) &&
           !lies_beyond(support.point, opposite, direction, difference->tolerance);
}

/* Ends the search with the cores apart, or just touching. */
static inline void conclude(const Difference *difference, const Simplex *simplex,
                            shv_vec2 direction, SupportPoint support, shv_stop stop,
                            Separation *separation) {
    if (stop == SHV_STOP_NEAREST && touches_flat(difference, direction, support)) {
        stop = SHV_STOP_FLAT;
    }
    trace_gjk(difference, direction, simplex, stop);
    separation->from = simplex->vertices[0];
    separation->to = simplex->vertices[1];
    separation_along(separation, direction, support, stop);
}

void shv_gjk(const Difference *difference, double far_enough, Simplex *simplex,
             Separation *separation) {
    const double tolerance = difference->tolerance;
    const double progress = least_progress(difference);
    Arcs arcs;
    arcs_init(&arcs);
    separation->effort = (shv_effort){0};
    simplex->count = 0;
    /* Any direction will do to start, and from centre to centre is a good guess. */
    shv_vec2 direction =
        vec_span(difference->offset) > tolerance ? difference->offset : (shv_vec2){1, 0};

    for (int round = 1;; round++) {
        separation->effort.gjk_iterations = round;

        /* 1. The support point. */
        const SupportPoint support = difference_support(difference, direction);

        /* 2. Even the farthest point falls short of the origin, by more than `far_enough`. That is
         * about 0 for a yes-or-no query, and infinite when the exact gap is wanted. */
        if (lies_beyond(ORIGIN, support.point, direction, far_enough)) {
            if (simplex->count == 0) {
                point_case(simplex, support);
            }
            conclude(difference, simplex, direction, support, SHV_STOP_SEPARATED, separation);
            return;
        }

        /* Guard: a point on the origin would leave no direction to search in. The cores touch. */
        if (vec_span(support.point) <= tolerance) {
            point_case(simplex, support);
            conclude(difference, simplex, direction, support, SHV_STOP_NEAREST, separation);
            return;
        }

        /* 3. No progress. Without the tolerance, rounding could swap two equally good points for
         * ever. */
        if (simplex->count > 0 &&
            !lies_beyond(support.point, simplex->vertices[0].point, direction, progress)) {
            conclude(difference, simplex, direction, support, SHV_STOP_NEAREST, separation);
            return;
        }

        /* 4. Add the point, and keep what is nearest the origin. */
        const shv_vec2 toward_origin = do_simplex(simplex, support);

        /* 5. A triangle is kept only if it holds the origin. */
        if (simplex->count == 3) {
            trace_gjk(difference, direction, simplex, SHV_STOP_ENCLOSED);
            separation->effort.stop = SHV_STOP_ENCLOSED;
            separation->distance = 0; /* or less: EPA says how much */
            return;
        }

        /* Guard: every loop has a cap, so that no input can hang a game. */
        if (round == MAX_ROUNDS) {
            conclude(difference, simplex, direction, support, SHV_STOP_LIMIT, separation);
            return;
        }
        trace_gjk(difference, direction, simplex, SHV_STOP_NONE);

        /* Guard: an arc has no last corner to find, so try the formula for it. */
        const SupportPoint *ends = simplex->vertices;
        if (simplex->count == 2 && lies_along_arc(difference, ends[0], ends[1], support)) {
            const ArcAnswer *arc = shv_arc_solve(difference, &arcs, ends[0], ends[1]);
            if (arc->is_nearest) {
                shv_arc_conclude(difference, arc, separation);
                return;
            }
        }
        direction = toward_origin;
    }
}
