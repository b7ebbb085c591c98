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

/* Unlike fmin and fmax, these compile to one instruction. */
static inline double lesser(double a, double b) { return a < b ? a : b; }
static inline double greater(double a, double b) { return a > b ? a : b; }

/* False for NaN too. */
static inline bool in_range(double value) { return fabs(value) <= SHV_MAX_COORDINATE; }
static inline bool vec_in_range(shv_vec2 a) { return in_range(a.x) && in_range(a.y); }

#endif
