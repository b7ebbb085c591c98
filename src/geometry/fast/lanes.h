/* The corners of a small polygon, laid out so that vector instructions take several at once. */
#ifndef SHV_GEOMETRY_FAST_LANES_H
#define SHV_GEOMETRY_FAST_LANES_H

#include "geometry/fast/compiler.h"
#include "geometry/vec.h"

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

/* How far the farthest point lies along `direction`. */
static inline double lanes_greatest_reach_portable(const Lanes *lanes, shv_vec2 direction) {
    const int farthest = lanes_farthest_portable(lanes, LANES, direction);
    return vec_dot(lanes_get(lanes, farthest), direction) + 0.0; /* 0 and -0 tie */
}

typedef struct Interval {
    double low, high;
} Interval;

/* How far the points lie along `direction`, from the least to the greatest. */
static inline Interval lanes_interval_portable(const Lanes *lanes, shv_vec2 direction) {
    return (Interval){0.0 - lanes_greatest_reach_portable(lanes, vec_neg(direction)),
                      lanes_greatest_reach_portable(lanes, direction)};
}

/* A bit for each point that lies farther than `level` along `direction`. */
static inline unsigned lanes_beyond_portable(const Lanes *lanes, shv_vec2 direction, double level) {
    unsigned beyond = 0;
    for (int i = 0; i < LANES; i++) {
        beyond |= (unsigned)(vec_dot(lanes_get(lanes, i), direction) > level) << i;
    }
    return beyond;
}

static inline void lanes_rotate_portable(const Lanes *lanes, shv_vec2 axis, Lanes *turned) {
    for (int i = 0; i < LANES; i++) {
        lanes_set(turned, i, vec_rotate(lanes_get(lanes, i), axis));
    }
}

/* The lowest bit that is set. There must be one. */
static inline int first_lane(unsigned lanes) {
#ifdef HAS_GNU_EXTENSIONS
    return __builtin_ctz(lanes);
#else
    int lane = 0;
    while (!(lanes >> lane & 1)) {
        lane++;
    }
    return lane;
#endif
}

#ifdef HAS_SSE2

static inline __m128d lanes_reach(const Lanes *lanes, int first, shv_vec2 direction) {
    return _mm_add_pd(_mm_mul_pd(_mm_loadu_pd(lanes->x + first), _mm_set1_pd(direction.x)),
                      _mm_mul_pd(_mm_loadu_pd(lanes->y + first), _mm_set1_pd(direction.y)));
}

static inline void lanes_rotate(const Lanes *restrict lanes, shv_vec2 axis,
                                Lanes *restrict turned) {
    for (int i = 0; i < LANES; i += 2) {
        _mm_storeu_pd(turned->x + i, lanes_reach(lanes, i, (shv_vec2){axis.x, -axis.y}));
        _mm_storeu_pd(turned->y + i, lanes_reach(lanes, i, (shv_vec2){axis.y, axis.x}));
    }
}

/* A bit for each of four comparisons that holds. */
static inline unsigned lanes_holding(__m128d low, __m128d high) {
    return (unsigned)_mm_movemask_ps(
        _mm_shuffle_ps(_mm_castpd_ps(low), _mm_castpd_ps(high), _MM_SHUFFLE(2, 0, 2, 0)));
}

/* A bit for each of four reaches that is as great as `best`. */
static inline unsigned lanes_matching(__m128d low, __m128d high, __m128d best) {
    return lanes_holding(_mm_cmpnlt_pd(low, best), _mm_cmpnlt_pd(high, best));
}

/* The greatest of eight values, in both halves of the register. */
static inline __m128d lanes_greatest(__m128d first, __m128d second, __m128d third, __m128d fourth) {
    const __m128d best = _mm_max_pd(_mm_max_pd(first, second), _mm_max_pd(third, fourth));
    return _mm_max_pd(best, _mm_shuffle_pd(best, best, 1));
}

static inline double lanes_greatest_reach(const Lanes *lanes, shv_vec2 direction) {
    const __m128d best =
        lanes_greatest(lanes_reach(lanes, 0, direction), lanes_reach(lanes, 2, direction),
                       lanes_reach(lanes, 4, direction), lanes_reach(lanes, 6, direction));
    return _mm_cvtsd_f64(best) + 0.0;
}

static inline Interval lanes_interval(const Lanes *lanes, shv_vec2 direction) {
    const __m128d low =
        _mm_min_pd(_mm_min_pd(lanes_reach(lanes, 0, direction), lanes_reach(lanes, 2, direction)),
                   _mm_min_pd(lanes_reach(lanes, 4, direction), lanes_reach(lanes, 6, direction)));
    return (Interval){_mm_cvtsd_f64(_mm_min_pd(low, _mm_shuffle_pd(low, low, 1))) + 0.0,
                      lanes_greatest_reach(lanes, direction)};
}

static inline unsigned four_beyond(const Lanes *lanes, int first, shv_vec2 direction,
                                   double level) {
    const __m128d limit = _mm_set1_pd(level);
    return lanes_holding(_mm_cmpgt_pd(lanes_reach(lanes, first, direction), limit),
                         _mm_cmpgt_pd(lanes_reach(lanes, first + 2, direction), limit));
}

static inline unsigned lanes_beyond(const Lanes *lanes, shv_vec2 direction, double level) {
    return four_beyond(lanes, 0, direction, level) |
           four_beyond(lanes, HALF_LANES, direction, level) << HALF_LANES;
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

static inline void lanes_rotate(const Lanes *lanes, shv_vec2 axis, Lanes *turned) {
    lanes_rotate_portable(lanes, axis, turned);
}

static inline int lanes_farthest(const Lanes *lanes, int width, shv_vec2 direction) {
    return lanes_farthest_portable(lanes, width, direction);
}

static inline double lanes_greatest_reach(const Lanes *lanes, shv_vec2 direction) {
    return lanes_greatest_reach_portable(lanes, direction);
}

static inline Interval lanes_interval(const Lanes *lanes, shv_vec2 direction) {
    return lanes_interval_portable(lanes, direction);
}

static inline unsigned lanes_beyond(const Lanes *lanes, shv_vec2 direction, double level) {
    return lanes_beyond_portable(lanes, direction, level);
}

#endif

#endif
