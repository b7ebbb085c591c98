/* The corners of a small polygon, laid out so that vector instructions take several at once. */
#ifndef SHV_GEOMETRY_FAST_LANES_H
#define SHV_GEOMETRY_FAST_LANES_H

#include "geometry/vec.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { HALF_LANES = 4, LANES = 8 };

/* Spare lanes repeat a point that is in use, so they change no least or greatest value. */
typedef struct Lanes {
    double x[LANES], y[LANES];
} Lanes;

static inline shv_vec2 lanes_get(const Lanes *lanes, int index) {
    return (shv_vec2){lanes->x[index], lanes->y[index]};
}

static inline void lanes_set(Lanes *lanes, int index, shv_vec2 point) {
    lanes->x[index] = point.x;
    lanes->y[index] = point.y;
}

/* Which of the first `width` points lies farthest along `direction`; of equals, the first. */
static inline int lanes_farthest_portable(const Lanes *lanes, int width, shv_vec2 direction) {
    int best = 0;
    double best_reach = vec_dot(lanes_get(lanes, 0), direction);
    for (int i = 1; i < width; i++) {
        const double reach = vec_dot(lanes_get(lanes, i), direction);
        best = reach > best_reach ? i : best;
        best_reach = greater(reach, best_reach);
    }
    return best;
}

#ifdef __SSE2__

static inline __m128d lanes_reach(const Lanes *lanes, int first, shv_vec2 direction) {
    return _mm_add_pd(_mm_mul_pd(_mm_loadu_pd(lanes->x + first), _mm_set1_pd(direction.x)),
                      _mm_mul_pd(_mm_loadu_pd(lanes->y + first), _mm_set1_pd(direction.y)));
}

/* A bit for each of four reaches that is as great as `best`. */
static inline unsigned lanes_matching(__m128d low, __m128d high, __m128d best) {
    return (unsigned)_mm_movemask_ps(_mm_shuffle_ps(_mm_castpd_ps(_mm_cmpnlt_pd(low, best)),
                                                    _mm_castpd_ps(_mm_cmpnlt_pd(high, best)),
                                                    _MM_SHUFFLE(2, 0, 2, 0)));
}

/* The same answer with no branch to mispredict. Every x86-64 processor has SSE2. */
static inline int lanes_farthest(const Lanes *lanes, int width, shv_vec2 direction) {
    const __m128d first = lanes_reach(lanes, 0, direction);
    const __m128d second = lanes_reach(lanes, 2, direction);
    __m128d best = _mm_max_pd(first, second);
    if (width == HALF_LANES) {
        best = _mm_max_pd(best, _mm_shuffle_pd(best, best, 1));
        return __builtin_ctz(lanes_matching(first, second, best));
    }
    const __m128d third = lanes_reach(lanes, 4, direction);
    const __m128d fourth = lanes_reach(lanes, 6, direction);
    best = _mm_max_pd(best, _mm_max_pd(third, fourth));
    best = _mm_max_pd(best, _mm_shuffle_pd(best, best, 1));
    return __builtin_ctz(lanes_matching(first, second, best) | lanes_matching(third, fourth, best)
                                                                   << HALF_LANES);
}

#else

static inline int lanes_farthest(const Lanes *lanes, int width, shv_vec2 direction) {
    return lanes_farthest_portable(lanes, width, direction);
}

#endif

#endif
