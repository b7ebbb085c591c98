/* Vector arithmetic for the game, the window and the commands. */
#ifndef BASE_VECTOR_H
#define BASE_VECTOR_H

#include "shove/base.h"

#include <math.h>

#define HALF_TURN 3.141592653589793 /* in radians */
#define DEGREES_PER_RADIAN 57.29577951308232

/* If the two bounds cross, `most` wins. */
static inline double clamp(double value, double least, double most) {
    return fmin(fmax(value, least), most);
}

static inline shv_vec2 vector_add(shv_vec2 a, shv_vec2 b) {
    return (shv_vec2){a.x + b.x, a.y + b.y};
}
static inline shv_vec2 vector_sub(shv_vec2 a, shv_vec2 b) {
    return (shv_vec2){a.x - b.x, a.y - b.y};
}
static inline shv_vec2 vector_scale(shv_vec2 a, double by) {
    return (shv_vec2){a.x * by, a.y * by};
}
static inline double vector_dot(shv_vec2 a, shv_vec2 b) { return a.x * b.x + a.y * b.y; }
static inline double vector_cross(shv_vec2 a, shv_vec2 b) { return a.x * b.y - a.y * b.x; }
static inline double vector_length(shv_vec2 a) { return sqrt(vector_dot(a, a)); }
static inline bool vector_equal(shv_vec2 a, shv_vec2 b) { return a.x == b.x && a.y == b.y; }
static inline bool vector_is_zero(shv_vec2 a) { return a.x == 0 && a.y == 0; }

/* In radians, from +x toward +y. */
static inline double vector_angle(shv_vec2 a) { return atan2(a.y, a.x); }

static inline shv_vec2 vector_at_angle(double radians) {
    return (shv_vec2){cos(radians), sin(radians)};
}

/* Turned by the pose, and not moved by it. */
static inline shv_vec2 vector_turned(shv_pose pose, shv_vec2 a) {
    return shv_pose_apply((shv_pose){.axis = pose.axis}, a);
}

/* A quarter turn from +x toward +y. */
static inline shv_vec2 vector_perp(shv_vec2 a) { return (shv_vec2){-a.y, a.x}; }

/* Zero stays zero. */
static inline shv_vec2 vector_unit(shv_vec2 a) {
    const double length = vector_length(a);
    return length > 0 ? (shv_vec2){a.x / length, a.y / length} : a;
}

static inline shv_vec2 vector_lerp(shv_vec2 from, shv_vec2 to, double share) {
    return vector_add(from, vector_scale(vector_sub(to, from), share));
}

static inline bool pose_equal(shv_pose a, shv_pose b) {
    return vector_equal(a.position, b.position) && vector_equal(a.axis, b.axis);
}

static inline shv_vec2 rect_size(shv_rect rect) { return vector_sub(rect.max, rect.min); }
static inline double rect_length(shv_rect rect) {
    return fmax(rect_size(rect).x, rect_size(rect).y);
}
static inline shv_vec2 rect_centre(shv_rect rect) { return vector_lerp(rect.min, rect.max, 0.5); }

static inline shv_rect rect_union(shv_rect a, shv_rect b) {
    return (shv_rect){{fmin(a.min.x, b.min.x), fmin(a.min.y, b.min.y)},
                      {fmax(a.max.x, b.max.x), fmax(a.max.y, b.max.y)}};
}

static inline shv_rect rect_grown(shv_rect rect, double by) {
    return (shv_rect){{rect.min.x - by, rect.min.y - by}, {rect.max.x + by, rect.max.y + by}};
}

static inline bool rects_meet(shv_rect a, shv_rect b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool rect_holds(shv_rect rect, shv_vec2 point) {
    return point.x >= rect.min.x && point.x <= rect.max.x && point.y >= rect.min.y &&
           point.y <= rect.max.y;
}

#endif
