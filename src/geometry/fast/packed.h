/* A vector in one register, for the few loops that a crowd's time goes on. Each function gives the
 * bits of its twin in vec.h, which is what other compilers get. */
#ifndef SHV_GEOMETRY_FAST_PACKED_H
#define SHV_GEOMETRY_FAST_PACKED_H

#include "geometry/vec.h"

#include <string.h>

#ifdef __GNUC__

typedef double Packed __attribute__((vector_size(sizeof(shv_vec2))));

static inline Packed packed_of(const shv_vec2 *a) {
    Packed packed;
    memcpy(&packed, a, sizeof packed);
    return packed;
}

static inline void packed_store(shv_vec2 *to, Packed a) { memcpy(to, &a, sizeof a); }

static inline void packed_store_both(double to[2], shv_vec2 a) {
    const Packed packed = {a.x, a.y};
    memcpy(to, &packed, sizeof packed);
}

static inline Packed packed_sub(Packed a, Packed b) { return a - b; }
static inline Packed packed_add_scaled(Packed a, Packed b, double by) { return a + b * by; }

static inline double packed_dot(Packed a, Packed b) {
    const Packed products = a * b;
    return products[0] + products[1];
}

#else

typedef shv_vec2 Packed;

static inline Packed packed_of(const shv_vec2 *a) { return *a; }
static inline void packed_store(shv_vec2 *to, Packed a) { *to = a; }
static inline void packed_store_both(double to[2], shv_vec2 a) { memcpy(to, &a, sizeof a); }
static inline Packed packed_sub(Packed a, Packed b) { return vec_sub(a, b); }
static inline Packed packed_add_scaled(Packed a, Packed b, double by) {
    return vec_add_scaled(a, b, by);
}
static inline double packed_dot(Packed a, Packed b) { return vec_dot(a, b); }

#endif

#endif
