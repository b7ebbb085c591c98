#include "geometry/fast/axes.h"

#include "geometry/fast/hints.h"

NEVER_INLINE BestAxis shv_best_axis_portable(const AxisTest *test) {
    BestAxis best = {-INFINITY, 0};
    for (int edge = 0; edge < LANES; edge++) {
        const shv_vec2 normal = vec_rotate(lanes_get(&test->faces->normals, edge), test->axis);
        double nearest = INFINITY;
        for (int i = 0; i < test->corner_width; i++) {
            nearest = lesser(nearest, vec_dot(normal, lanes_get(test->corners, i)));
        }
        const double gap = nearest + (vec_dot(normal, test->offset) - test->faces->heights[edge]);
        best = gap > best.gap ? (BestAxis){gap, edge} : best;
    }
    best.gap += 0.0; /* which of 0 and -0 is the lesser depends on the order */
    return best;
}

#ifdef HAS_SSE2

static inline __m128d dot_two(__m128d x, __m128d y, shv_vec2 with) {
    return _mm_add_pd(_mm_mul_pd(x, _mm_set1_pd(with.x)), _mm_mul_pd(y, _mm_set1_pd(with.y)));
}

ALWAYS_INLINE __m128d nearest_for_two(__m128d x, __m128d y, const Lanes *corners, int first) {
    return _mm_min_pd(_mm_min_pd(dot_two(x, y, lanes_get(corners, first)),
                                 dot_two(x, y, lanes_get(corners, first + 1))),
                      _mm_min_pd(dot_two(x, y, lanes_get(corners, first + 2)),
                                 dot_two(x, y, lanes_get(corners, first + 3))));
}

ALWAYS_INLINE __m128d two_gaps(const AxisTest *test, int first) {
    const shv_vec2 axis = test->axis;
    const __m128d x = lanes_reach(&test->faces->normals, first, (shv_vec2){axis.x, -axis.y});
    const __m128d y = lanes_reach(&test->faces->normals, first, (shv_vec2){axis.y, axis.x});
    __m128d nearest = nearest_for_two(x, y, test->corners, 0);
    if (test->corner_width == LANES) {
        nearest = _mm_min_pd(nearest, nearest_for_two(x, y, test->corners, HALF_LANES));
    }
    return _mm_add_pd(nearest, _mm_sub_pd(dot_two(x, y, test->offset),
                                          _mm_loadu_pd(test->faces->heights + first)));
}

NEVER_INLINE BestAxis shv_best_axis_without_avx(const AxisTest *test) {
    return best_of_gaps(two_gaps(test, 0), two_gaps(test, 2), two_gaps(test, 4), two_gaps(test, 6));
}

#else

BestAxis shv_best_axis_without_avx(const AxisTest *test) { return shv_best_axis_portable(test); }

#endif

static void best_axes_without_avx(const AxisTest tests[2], BestAxis bests[2]) {
    bests[0] = shv_best_axis_without_avx(&tests[0]);
    bests[1] = shv_best_axis_without_avx(&tests[1]);
}

#ifdef MAY_HAVE_AVX
#include <immintrin.h>

#define WITH_AVX __attribute__((target("avx")))

WITH_AVX static inline __m256d dot_four(__m256d x, __m256d y, double with_x, double with_y) {
    return _mm256_add_pd(_mm256_mul_pd(x, _mm256_set1_pd(with_x)),
                         _mm256_mul_pd(y, _mm256_set1_pd(with_y)));
}

WITH_AVX static inline __m256d nearest_of_four(__m256d x, __m256d y, const Lanes *corners,
                                               int first) {
    const double *xs = corners->x + first;
    const double *ys = corners->y + first;
    return _mm256_min_pd(_mm256_min_pd(dot_four(x, y, xs[0], ys[0]), dot_four(x, y, xs[1], ys[1])),
                         _mm256_min_pd(dot_four(x, y, xs[2], ys[2]), dot_four(x, y, xs[3], ys[3])));
}

WITH_AVX ALWAYS_INLINE __m256d four_gaps(const AxisTest *test, int first) {
    const __m256d own_x = _mm256_loadu_pd(test->faces->normals.x + first);
    const __m256d own_y = _mm256_loadu_pd(test->faces->normals.y + first);
    const __m256d x = dot_four(own_x, own_y, test->axis.x, -test->axis.y);
    const __m256d y = dot_four(own_x, own_y, test->axis.y, test->axis.x);
    __m256d nearest = nearest_of_four(x, y, test->corners, 0);
    if (test->corner_width == LANES) {
        nearest = _mm256_min_pd(nearest, nearest_of_four(x, y, test->corners, HALF_LANES));
    }
    return _mm256_add_pd(nearest, _mm256_sub_pd(dot_four(x, y, test->offset.x, test->offset.y),
                                                _mm256_loadu_pd(test->faces->heights + first)));
}

WITH_AVX ALWAYS_INLINE BestAxis best_axis_inlined(const AxisTest *test) {
    const __m256d low = four_gaps(test, 0);
    const __m256d high = four_gaps(test, HALF_LANES);
    __m256d best = _mm256_max_pd(low, high);
    best = _mm256_max_pd(best, _mm256_permute2f128_pd(best, best, 1));
    best = _mm256_max_pd(best, _mm256_permute_pd(best, 5));
    const int matching = _mm256_movemask_pd(_mm256_cmp_pd(low, best, _CMP_NLT_UQ)) |
                         _mm256_movemask_pd(_mm256_cmp_pd(high, best, _CMP_NLT_UQ)) << HALF_LANES;
    return (BestAxis){_mm256_cvtsd_f64(best) + 0.0, __builtin_ctz((unsigned)matching)};
}

WITH_AVX static BestAxis best_axis_avx(const AxisTest *test) { return best_axis_inlined(test); }

WITH_AVX static void best_axes_avx(const AxisTest tests[2], BestAxis bests[2]) {
    bests[0] = best_axis_inlined(&tests[0]);
    bests[1] = best_axis_inlined(&tests[1]);
}

void shv_best_axes(const AxisTest tests[2], BestAxis bests[2]) {
    if (__builtin_cpu_supports("avx")) {
        best_axes_avx(tests, bests);
    } else {
        best_axes_without_avx(tests, bests);
    }
}

BestAxis shv_best_axis(const AxisTest *test) {
    return __builtin_cpu_supports("avx") ? best_axis_avx(test) : shv_best_axis_without_avx(test);
}

#else

BestAxis shv_best_axis(const AxisTest *test) { return shv_best_axis_without_avx(test); }

void shv_best_axes(const AxisTest tests[2], BestAxis bests[2]) {
    best_axes_without_avx(tests, bests);
}

#endif
