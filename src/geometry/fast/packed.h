/* A vector in one register, for the few paths where that halves the instructions. Each function
 * gives the bits of its twin in vec.h. Other compilers get a plain struct. */
#ifndef SHV_GEOMETRY_FAST_PACKED_H
#define SHV_GEOMETRY_FAST_PACKED_H

#include "geometry/fast/compiler.h"
#include "geometry/vec.h"

#include <string.h>

#ifdef HAS_GNU_EXTENSIONS

/* It is aligned as a double is, since some systems' malloc promises no more. */
typedef double Packed __attribute__((vector_size(sizeof(shv_vec2)), aligned(sizeof(double))));
typedef int64_t PackedBits __attribute__((vector_size(sizeof(shv_vec2))));

static inline double packed_x(Packed a) { return a[0]; }
static inline double packed_y(Packed a) { return a[1]; }
static inline Packed packed_add(Packed a, Packed b) { return a + b; }
static inline Packed packed_sub(Packed a, Packed b) { return a - b; }
static inline Packed packed_times(Packed a, Packed b) { return a * b; }
static inline Packed packed_divide(Packed a, double by) { return a / by; }
static inline Packed packed_neg(Packed a) { return -a; }
static inline Packed packed_abs(Packed a) { return (Packed)((PackedBits)a & INT64_MAX); }

/* Whether a <= b and c <= d, in both x and y. */
static inline int packed_are_in_order(Packed a, Packed b, Packed c, Packed d) {
    const PackedBits both = (PackedBits)(a <= b) & (PackedBits)(c <= d);
    return (int)(both[0] & both[1] & 1);
}

/* a * sign_of(sign) */
static inline Packed packed_signed(Packed a, double sign) {
    return (Packed)((PackedBits)a ^ ((PackedBits)(Packed){sign, sign} & INT64_MIN));
}

#else

typedef shv_vec2 Packed;

static inline double packed_x(Packed a) { return a.x; }
static inline double packed_y(Packed a) { return a.y; }
static inline Packed packed_add(Packed a, Packed b) { return vec_add(a, b); }
static inline Packed packed_sub(Packed a, Packed b) { return vec_sub(a, b); }
static inline Packed packed_times(Packed a, Packed b) { return (Packed){a.x * b.x, a.y * b.y}; }
static inline Packed packed_divide(Packed a, double by) { return (Packed){a.x / by, a.y / by}; }
static inline Packed packed_neg(Packed a) { return vec_neg(a); }
static inline Packed packed_abs(Packed a) { return (Packed){fabs(a.x), fabs(a.y)}; }
static inline int packed_are_in_order(Packed a, Packed b, Packed c, Packed d) {
    return (a.x <= b.x) & (a.y <= b.y) & (c.x <= d.x) & (c.y <= d.y);
}
static inline Packed packed_signed(Packed a, double sign) {
    return vec_scale(a, copysign(1, sign));
}

#endif

static inline Packed packed_of(const shv_vec2 *a) {
    Packed packed;
    memcpy(&packed, a, sizeof packed);
    return packed;
}

static inline void packed_store(shv_vec2 *to, Packed a) { memcpy(to, &a, sizeof a); }
static inline shv_vec2 unpacked(Packed a) { return (shv_vec2){packed_x(a), packed_y(a)}; }
static inline Packed packed_swap(Packed a) { return (Packed){packed_y(a), packed_x(a)}; }
static inline Packed packed_perp(Packed a) { return packed_times(packed_swap(a), (Packed){-1, 1}); }
static inline Packed packed_scale(Packed a, double by) { return packed_times(a, (Packed){by, by}); }

static inline Packed packed_add_scaled(Packed a, Packed b, double by) {
    return packed_add(a, packed_scale(b, by));
}

static inline double packed_sum(Packed a) { return packed_x(a) + packed_y(a); }
static inline double packed_dot(Packed a, Packed b) { return packed_sum(packed_times(a, b)); }

static inline double packed_cross(Packed a, Packed b) {
    const Packed products = packed_times(packed_swap(a), b);
    return packed_y(products) - packed_x(products);
}

static inline double packed_span(Packed a) { return packed_sum(packed_abs(a)); }

static inline double packed_length(Packed a) { return sqrt(packed_dot(a, a)); }
static inline Packed packed_unit(Packed a) { return packed_divide(a, packed_length(a)); }

/* The part of a rotation that comes from the sine. */
static inline Packed packed_turned(Packed a, Packed axis) {
    return packed_times(packed_swap(a), packed_scale((Packed){-1, 1}, packed_y(axis)));
}

static inline Packed packed_rotate(Packed a, Packed axis) {
    return packed_add(packed_scale(a, packed_x(axis)), packed_turned(a, axis));
}

static inline Packed packed_unrotate(Packed a, Packed axis) {
    return packed_sub(packed_scale(a, packed_x(axis)), packed_turned(a, axis));
}

static inline Packed packed_in_world(const shv_pose *pose, Packed point) {
    return packed_add(packed_of(&pose->position), packed_rotate(point, packed_of(&pose->axis)));
}

/* As a result gives it: with no negative zero. */
static inline shv_vec2 packed_result(Packed a) { return unpacked(packed_add(a, (Packed){0, 0})); }

#endif
