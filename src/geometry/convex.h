/* Answers a question about two convex shapes, by whichever method is allowed and fastest. */
#ifndef SHV_GEOMETRY_CONVEX_H
#define SHV_GEOMETRY_CONVEX_H

#include "geometry/search.h"

/* How much of the answer is wanted. */
typedef struct Question {
    shv_method method;
    double far_enough; /* of a gap wider than this, only that it is wider */
    bool wants_depth;
} Question;

/* Returns false if the pair has no closed form that beats GJK. */
bool shv_direct_answer(const Pair *pair, double far_enough, Finding *finding);

static inline void convex_answer(const Pair *pair, Question question, Finding *finding) {
    const double radii = pair->radius_a + pair->radius_b;
    const double far_enough = question.far_enough + radii + 4 * pair->tolerance;
    if (question.method == SHV_METHOD_AUTO && shv_direct_answer(pair, far_enough, finding)) {
        return;
    }
    Simplex simplex;
    shv_gjk(pair, far_enough, &simplex, finding);
    if (finding->effort.stop == SHV_STOP_ENCLOSED) {
        if (!question.wants_depth) {
            finding->distance = 0;
            return;
        }
        shv_epa(pair, &simplex, finding);
    }
    if (pair->trace && radii > 0 && finding->effort.stop != SHV_STOP_SEPARATED) {
        shv_record_finish(pair, SHV_STEP_RADII, finding);
    }
}

static inline shv_status finding_status(const Finding *finding) {
    return finding->effort.stop == SHV_STOP_LIMIT ? SHV_WORK_LIMIT : SHV_OK;
}

#endif
