/* The closed-form finish on a sector's arc.
 *
 * Along any of its arc's normals a sector reaches as far as its whole circle does. So the gap is
 * greatest toward a corner of the other shape, square to one of its edges, or at an end of the arc.
 */
#include "geometry/arc.h"

#include "geometry/trace.h"

/* The other shape as the sector's apex sees it. */
typedef struct View {
    const Core *sector, *other;
    shv_vec2 offset;
    ArcAnswer on_arc;
    double on_circle; /* the greatest gap along any direction tried, on the arc or not */
} View;

static void try_direction(View *view, shv_vec2 direction, bool is_end) {
    if (vec_span(direction) <= SMALLEST_LENGTH) {
        return;
    }
    const shv_vec2 normal = vec_unit(direction);
    const shv_vec2 nearest =
        vec_add(view->offset, fast_support(view->other, vec_neg(normal)).point);
    const double gap = vec_dot(nearest, normal) - view->sector->arc_radius;
    view->on_circle = greater(view->on_circle, gap);
    if (gap > view->on_arc.distance && (is_end || fan_holds(view->sector->edges, normal))) {
        view->on_arc.distance = gap;
        view->on_arc.normal = normal;
    }
}

static ArcAnswer solve_arc(const Difference *difference, bool of_a) {
    View view = {.sector = of_a ? &difference->a : &difference->b,
                 .other = of_a ? &difference->b : &difference->a,
                 .offset = of_a ? difference->offset : vec_neg(difference->offset),
                 .on_arc = {.distance = -INFINITY, .of_a = of_a},
                 .on_circle = -INFINITY};
    const int count = view.other->count;
    for (int i = 0; i < count; i++) {
        const shv_vec2 corner = core_corner(view.other, i);
        const shv_vec2 edge = vec_sub(core_corner(view.other, (i + 1) % count), corner);
        try_direction(&view, vec_perp(edge), false);
        try_direction(&view, vec_add(view.offset, corner), false);
    }
    try_direction(&view, view.sector->edges[0], true);
    try_direction(&view, view.sector->edges[1], true);

    ArcAnswer answer = view.on_arc;
    /* The sector lies inside its circle, so it cannot be nearer than the circle is. */
    answer.is_nearest = answer.distance >= greater(view.on_circle, -difference->tolerance);
    answer.normal = of_a ? answer.normal : vec_neg(answer.normal);
    return answer;
}

const ArcAnswer *shv_arc_solve(const Difference *difference, Arcs *arcs, SupportPoint from,
                               SupportPoint to) {
    const bool along[2] = {from.corner_a == ON_ARC && to.corner_a == ON_ARC,
                           from.corner_b == ON_ARC && to.corner_b == ON_ARC};
    const ArcAnswer *best = NULL;
    for (int i = 0; i < 2; i++) {
        if (along[i] && !arcs->solved[i]) {
            arcs->answers[i] = solve_arc(difference, i == 0);
            arcs->solved[i] = true;
        }
        if (arcs->solved[i] && (!best || arcs->answers[i].distance > best->distance)) {
            best = &arcs->answers[i];
        }
    }
    return best;
}

void shv_arc_conclude(const Difference *difference, const ArcAnswer *arc, Separation *separation) {
    separation->distance = arc->distance;
    separation->normal = arc->normal;
    separation->from = separation->to = arc_point(arc->of_a);
    separation->effort.stop = SHV_STOP_ARC;
    trace_finish(difference, SHV_STEP_ARC, separation);
}
