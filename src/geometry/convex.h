/* Answers a question about two convex shapes, by whichever method is allowed and fastest. */
#ifndef SHV_GEOMETRY_CONVEX_H
#define SHV_GEOMETRY_CONVEX_H

#include "geometry/curve.h"
#include "geometry/epa.h"
#include "geometry/fast/closed_form.h"
#include "geometry/gjk.h"
#include "geometry/trace.h"

ALWAYS_INLINE void convex_answer(const Difference *difference, Question question,
                                 Separation *separation) {
    /* From here on the question is about the cores. The margin keeps an early stop from
     * disagreeing with the full answer on whether the shapes touch. */
    const double radii = difference->a.radius + difference->b.radius;
    question.far_enough += radii + 4 * difference->tolerance;
    if (question.method == SHV_METHOD_AUTO && shv_closed_form(difference, question, separation)) {
        return;
    }
    Simplex simplex;
    shv_gjk(difference, question.far_enough, &simplex, separation);
    if (separation->effort.stop == SHV_STOP_ENCLOSED && question.wants_depth) {
        shv_epa(difference, &simplex, separation);
    }
    const shv_stop stop = separation->effort.stop;
    if (stop == SHV_STOP_SEPARATED || stop == SHV_STOP_ENCLOSED) {
        return;
    }
    if (difference_is_curved(difference)) {
        shv_curve_finish(difference, separation);
    }
    if (radii > 0) {
        trace_finish(difference, SHV_STEP_RADII, separation);
    }
}

static inline shv_status separation_status(const Separation *separation) {
    return separation->effort.stop == SHV_STOP_LIMIT ? SHV_WORK_LIMIT : SHV_OK;
}

#endif
