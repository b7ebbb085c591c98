/* Vector arithmetic for the library's own use. */
#ifndef SHV_GEOMETRY_VEC_H
#define SHV_GEOMETRY_VEC_H

#include "shove/base.h"

#include <math.h>

static inline shv_vec2 vec_add(shv_vec2 a, shv_vec2 b) { return (shv_vec2){a.x + b.x, a.y + b.y}; }
static inline shv_vec2 vec_sub(shv_vec2 a, shv_vec2 b) { return (shv_vec2){a.x - b.x, a.y - b.y}; }
static inline shv_vec2 vec_neg(shv_vec2 a) { return (shv_vec2){-a.x, -a.y}; }
static inline shv_vec2 vec_scale(shv_vec2 a, double by) { return (shv_vec2){a.x * by, a.y * by}; }
static inline double vec_dot(shv_vec2 a, shv_vec2 b) { return a.x * b.x + a.y * b.y; }
static inline double vec_cross(shv_vec2 a, shv_vec2 b) { return a.x * b.y - a.y * b.x; }
static inline double vec_length(shv_vec2 a) { return sqrt(vec_dot(a, a)); }
static inline bool vec_equal(shv_vec2 a, shv_vec2 b) { return a.x == b.x && a.y == b.y; }

/* a + b * by */
static inline shv_vec2 vec_add_scaled(shv_vec2 a, shv_vec2 b, double by) {
    return (shv_vec2){a.x + b.x * by, a.y + b.y * by};
}

/* A quarter turn from +x toward +y. */
static inline shv_vec2 vec_perp(shv_vec2 a) { return (shv_vec2){-a.y, a.x}; }

static inline shv_vec2 vec_rotate(shv_vec2 a, shv_vec2 axis) {
    return (shv_vec2){a.x * axis.x - a.y * axis.y, a.x * axis.y + a.y * axis.x};
}

static inline shv_vec2 vec_unrotate(shv_vec2 a, shv_vec2 axis) {
    return (shv_vec2){a.x * axis.x + a.y * axis.y, a.y * axis.x - a.x * axis.y};
}

static inline shv_vec2 pose_apply(shv_pose pose, shv_vec2 point) {
    return vec_add(pose.position, vec_rotate(point, pose.axis));
}

/* -0 + 0 is 0, which prints better. */
static inline shv_vec2 vec_without_negative_zero(shv_vec2 a) {
    return vec_add(a, (shv_vec2){0, 0});
}

static inline bool same_bits(double a, double b) { return a == b && !signbit(a) == !signbit(b); }

/* Unlike fmin and fmax, these compile to one instruction. */
static inline double lesser(double a, double b) { return a < b ? a : b; }
static inline double greater(double a, double b) { return a > b ? a : b; }

static inline double clamp(double value, double low, double high) {
    return lesser(greater(value, low), high);
}

/* `a` must not be zero. Dividing, unlike scaling by a reciprocal, is exact along the axes. */
static inline shv_vec2 vec_unit(shv_vec2 a) {
    const double length = vec_length(a);
    return (shv_vec2){a.x / length, a.y / length};
}

/* At least the length and at most 1.42 times it, with no square root. */
static inline double vec_span(shv_vec2 a) { return fabs(a.x) + fabs(a.y); }

/* Where the point of the segment `from + t * along` nearest to `point` lies, from 0 to 1. */
static inline double segment_share(shv_vec2 from, shv_vec2 along, shv_vec2 point) {
    const double length2 = vec_dot(along, along);
    return length2 > 0 ? clamp(vec_dot(vec_sub(point, from), along) / length2, 0, 1) : 0;
}

/* The one that lies farther along a direction; of equals, `a`. */
static inline shv_vec2 vec_farther(shv_vec2 a, shv_vec2 b, shv_vec2 direction) {
    return vec_dot(vec_sub(b, a), direction) > 0 ? b : a;
}

static inline double greatest_length(const shv_vec2 *vectors, int count) {
    double squared = 0;
    for (int i = 0; i < count; i++) {
        squared = greater(squared, vec_dot(vectors[i], vectors[i]));
    }
    return sqrt(squared);
}

/* Shorter lengths count as zero, so that a product of four lengths never underflows. */
#define SMALLEST_LENGTH 1e-60

/* A length that is just rounding among coordinates of this size: 16 units in their last place. */
static inline double rounding_of(double size) { return 0x1p-48 * size + SMALLEST_LENGTH; }

/* How far from 1 the squared length of an axis may be. */
#define UNIT_TOLERANCE 1e-10

/* False for NaN too. */
static inline bool in_range(double value) { return fabs(value) <= SHV_MAX_COORDINATE; }
static inline bool vec_in_range(shv_vec2 a) { return in_range(a.x) && in_range(a.y); }
static inline bool is_size(double value) { return value >= 0 && value <= SHV_MAX_COORDINATE; }
static inline bool is_unit(shv_vec2 axis) {
    return fabs(vec_dot(axis, axis) - 1) <= UNIT_TOLERANCE;
}

#endif
