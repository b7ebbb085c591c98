/* Answers a question about two convex shapes, by whichever method is allowed and fastest. */
#ifndef SHV_GEOMETRY_CONVEX_H
#define SHV_GEOMETRY_CONVEX_H

#include "geometry/search.h"

/* How much of the answer is wanted. It is kept small enough to pass in registers. */
typedef struct Question {
    double far_enough; /* of a gap wider than this, only that it is wider */
    shv_method method;
    bool wants_depth;
    bool wants_points;
} Question;

/* Returns false if the pair has no closed form that beats GJK. */
bool shv_direct_answer(const Pair *pair, Question question, Finding *finding);

/* GJK, and then EPA if the cores overlap. */
static inline void convex_search(const Pair *pair, double far_enough, bool wants_depth,
                                 Finding *finding) {
    Simplex simplex;
    shv_gjk(pair, far_enough, &simplex, finding);
    if (finding->effort.stop == SHV_STOP_ENCLOSED && wants_depth) {
        shv_epa(pair, &simplex, finding);
    }
}

ALWAYS_INLINE void convex_answer(const Pair *pair, Question question, Finding *finding) {
    /* From here on the question is about the cores. The margin keeps an early stop from
     * disagreeing with the full answer on whether the shapes touch. */
    const double radii = pair->radius_a + pair->radius_b;
    question.far_enough += radii + 4 * pair->tolerance;
    if (question.method == SHV_METHOD_AUTO && shv_direct_answer(pair, question, finding)) {
        return;
    }
    convex_search(pair, question.far_enough, question.wants_depth, finding);
    const shv_stop stop = finding->effort.stop;
    if (pair->trace && radii > 0 && stop != SHV_STOP_SEPARATED && stop != SHV_STOP_ENCLOSED) {
        shv_record_finish(pair, SHV_STEP_RADII, finding);
    }
}

static inline shv_status finding_status(const Finding *finding) {
    return finding->effort.stop == SHV_STOP_LIMIT ? SHV_WORK_LIMIT : SHV_OK;
}

#endif
