/* Goes on expanding a polytope that is full, in the same order and in no more memory.
 *
 * Each of the polytope's own edges then stands for all the outer edges that have grown from it, and
 * has the distance of the closest. A visit makes those edges again. They were expanded in order of
 * distance, so any that is closer than the one whose turn it is has had its own turn already. */
#include "geometry/polytope.h"

#include "geometry/arc.h"

static void await_half(Visit *visit, SupportPoint from, SupportPoint to) {
    const shv_vec2 whole = vec_sub(visit->current.to.point, visit->current.from.point);
    if (visit->waiting_count < MAX_HALVINGS) {
        visit->waiting[visit->waiting_count++] = (OuterEdge){
            from, to, distance2_of_half(from.point, to.point, whole), visit->current.is_new};
    }
}

void shv_insert_outer_point(Visit *visit, SupportPoint support) {
    await_half(visit, support, visit->current.to);
    await_half(visit, visit->current.from, support);
}

static void repeat_expansion(Visit *visit, const Difference *difference) {
    const OuterEdge *edge = &visit->current;
    const SupportPoint support =
        difference_support(difference, outward_normal(edge->from.point, edge->to.point));
    if (!lies_along_arc(difference, edge->from, edge->to, support)) {
        shv_insert_outer_point(visit, support);
    }
}

/* Makes `current` the next outer edge whose turn it is. False if the visit has no more. */
static bool go_on_with_visit(Visit *visit, const Difference *difference) {
    while (visit->waiting_count > 0) {
        OuterEdge *edge = &visit->current;
        *edge = visit->waiting[--visit->waiting_count];
        if (edge->distance2 > visit->distance2) {
            visit->next_distance2 = lesser(visit->next_distance2, edge->distance2);
        } else if (edge->is_new || edge->distance2 == visit->distance2) {
            edge->is_new = true;
            return true;
        } else {
            repeat_expansion(visit, difference);
        }
    }
    return false;
}

NEVER_INLINE PolytopeEdge shv_closest_outer_edge(Polytope *polytope, const Difference *difference) {
    Visit *visit = &polytope->visit;
    while (visit->edge < 0 || !go_on_with_visit(visit, difference)) {
        if (visit->edge >= 0) {
            polytope->distances2[visit->edge] = visit->next_distance2;
        }
        const PolytopeEdge own = closest_own_edge(polytope);
        visit->edge = own.index;
        visit->distance2 = own.distance2;
        visit->next_distance2 = INFINITY;
        visit->waiting_count = 0;
        visit->current = (OuterEdge){*own.from, *own.to,
                                     distance2_to_origin(own.from->point, own.to->point), false};
        if (own.distance2 == INFINITY) {
            return own; /* every edge has been set aside */
        }
        visit->waiting[visit->waiting_count++] = visit->current;
    }
    const OuterEdge *edge = &visit->current;
    return (PolytopeEdge){&edge->from, &edge->to, edge->distance2, visit->edge};
}
