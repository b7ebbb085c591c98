/* Directions as 15-bit numbers, so that a large polygon's support point is a short look-up. */
#ifndef SHV_GEOMETRY_FAST_BEARINGS_H
#define SHV_GEOMETRY_FAST_BEARINGS_H

#include "geometry/fast/compiler.h"
#include "geometry/vec.h"

/* A page is one cache line. NO_BEARING, which is over any real one, fills it up. */
enum { PAGE_LENGTH = 32, NO_BEARING = INT16_MAX };

enum { HALF_TURN_BEARING = 16382 };

/* Rises as a direction turns once round from +x: an angle without trigonometry. */
static inline double exact_bearing(shv_vec2 direction) {
    const double quarter = HALF_TURN_BEARING / 2.0;
    const double sign = copysign(quarter, direction.y);
    return (2 * quarter - sign) - sign * direction.x / vec_span(direction);
}

static inline int16_t bearing_of(shv_vec2 direction) { return (int16_t)exact_bearing(direction); }

/* How many of a page's bearings, which rise, are under this one. */
static inline int page_rank_portable(const int16_t *page, int16_t bearing) {
    int rank = 0;
    for (int i = 0; i < PAGE_LENGTH; i++) {
        rank += page[i] < bearing;
    }
    return rank;
}

#ifdef HAS_SSE2

/* A bit for each of sixteen bearings that is under `limit`. */
static inline uint64_t sixteen_under(const int16_t *bearings, __m128i limit) {
    const __m128i low = _mm_loadu_si128((const __m128i *)bearings);
    const __m128i high = _mm_loadu_si128((const __m128i *)(bearings + 8));
    return (uint64_t)_mm_movemask_epi8(
        _mm_packs_epi16(_mm_cmplt_epi16(low, limit), _mm_cmplt_epi16(high, limit)));
}

static inline int page_rank(const int16_t *page, int16_t bearing) {
    const __m128i limit = _mm_set1_epi16(bearing);
    return __builtin_ctzll(~(sixteen_under(page, limit) | sixteen_under(page + 16, limit) << 16));
}

#else

static inline int page_rank(const int16_t *page, int16_t bearing) {
    return page_rank_portable(page, bearing);
}

#endif

#endif
