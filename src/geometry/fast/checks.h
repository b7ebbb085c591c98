/* The checks of ../shape.h on two points or poses at once. A small query would otherwise spend a
 * quarter of its instructions on them. */
#ifndef SHV_GEOMETRY_FAST_CHECKS_H
#define SHV_GEOMETRY_FAST_CHECKS_H

#include "geometry/fast/compiler.h"
#include "geometry/shape.h"

#ifdef HAS_SSE2

static inline __m128d both_within(__m128d values, double limit) {
    return _mm_cmple_pd(_mm_andnot_pd(_mm_set1_pd(-0.0), values), _mm_set1_pd(limit));
}

static inline __m128d both_in_range(shv_vec2 point) {
    return both_within(_mm_set_pd(point.y, point.x), SHV_MAX_COORDINATE);
}

static inline bool points_in_range(shv_vec2 a, shv_vec2 b, shv_vec2 c) {
    return _mm_movemask_pd(
               _mm_and_pd(_mm_and_pd(both_in_range(a), both_in_range(b)), both_in_range(c))) == 3;
}

static inline bool poses_are_valid(const shv_pose *a, const shv_pose *b) {
    const __m128d xs = _mm_set_pd(b->axis.x, a->axis.x);
    const __m128d ys = _mm_set_pd(b->axis.y, a->axis.y);
    const __m128d lengths2 = _mm_add_pd(_mm_mul_pd(xs, xs), _mm_mul_pd(ys, ys));
    const __m128d are_units = both_within(_mm_sub_pd(lengths2, _mm_set1_pd(1)), UNIT_TOLERANCE);
    const __m128d are_in_range = _mm_and_pd(both_in_range(a->position), both_in_range(b->position));
    return _mm_movemask_pd(_mm_and_pd(are_units, are_in_range)) == 3;
}

#else

static inline bool points_in_range(shv_vec2 a, shv_vec2 b, shv_vec2 c) {
    return vec_in_range(a) && vec_in_range(b) && vec_in_range(c);
}

static inline bool poses_are_valid(const shv_pose *a, const shv_pose *b) {
    return pose_is_valid(*a) && pose_is_valid(*b);
}

#endif

#endif
