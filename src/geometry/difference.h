/* The Minkowski difference A - B of two convex shapes' cores: every point of A, less every point of
 * B. It is never built. GJK and EPA only ask for its support points. */
#ifndef SHV_GEOMETRY_DIFFERENCE_H
#define SHV_GEOMETRY_DIFFERENCE_H

#include "geometry/fast/branchless.h"
#include "geometry/fast/support.h"
#include "geometry/shape.h"
#include "shove/query.h"

/* Its frame has A's centre as its origin and A's axes, so that shapes a million units out keep
 * their digits. */
typedef struct Difference {
    Core a, b;
    shv_vec2 offset;  /* B's centre */
    double tolerance; /* a length that is just rounding, at these shapes' size */
    shv_pose frame;
    shv_trace *trace; /* NULL unless the steps are wanted */
} Difference;

/* A point of the difference's outline, and the corners of A and B that made it. */
typedef struct SupportPoint {
    shv_vec2 point;
    int corner_a, corner_b;
} SupportPoint;

/* A point, a line or a triangle of the difference. */
typedef struct Simplex {
    SupportPoint vertices[3];
    int count;
} Simplex;

/* How the two cores lie to each other. */
typedef struct Separation {
    double distance; /* the gap along the normal; negative for an overlap */
    shv_vec2 normal;
    SupportPoint from, to; /* the nearest edge of the difference, or the nearest point twice */
    shv_effort effort;
} Separation;

/* How much of the answer is wanted. It is kept small enough to pass in registers. */
typedef struct Question {
    double far_enough; /* of a gap wider than this, it is enough to know that it is wider */
    shv_method method;
    bool wants_depth;
    bool wants_points;
} Question;

/* Both shapes must be valid and convex. */
void shv_difference_init(Difference *difference, Placed a, Placed b);

static inline bool difference_is_curved(const Difference *difference) {
    return difference->a.form == CORE_CURVE || difference->b.form == CORE_CURVE;
}

/* A support point that gains no more than this is no progress. On a curve that is far more than
 * rounding, since curve.c finds the last digits sooner. */
static inline double least_progress(const Difference *difference) {
    return difference->tolerance * (difference_is_curved(difference) ? 0x1p13 : 1);
}

/* The difference's farthest point along a direction: A's farthest, less B's farthest against it.
 * The plain form of fast_support is plain_support, in support.h. */
ALWAYS_INLINE SupportPoint difference_support(const Difference *difference, shv_vec2 direction) {
    const CorePoint a = fast_support(&difference->a, direction);
    const CorePoint b = fast_support(&difference->b, vec_neg(direction));
    const shv_vec2 point = vec_sub(vec_sub(a.point, difference->offset), b.point);
    return (SupportPoint){point, a.corner, b.corner};
}

/* Whether `point` lies more than `margin` beyond `from`, along a direction of any length. */
static inline bool lies_beyond(shv_vec2 point, shv_vec2 from, shv_vec2 direction, double margin) {
    return exceeds_scaled(vec_dot(vec_sub(point, from), direction), margin,
                          vec_dot(direction, direction));
}

/* Stands for the nearest point of an answer that was found in closed form, on A's arc or B's. */
static inline SupportPoint arc_point(bool of_a) {
    return (SupportPoint){.corner_a = of_a ? AT_NORMAL : 0, .corner_b = of_a ? 0 : AT_NORMAL};
}

/* Concludes that the cores are nearest along `direction`, in which `support` is farthest. */
static inline void separation_along(Separation *separation, shv_vec2 direction,
                                    SupportPoint support, shv_stop stop) {
    separation->normal = vec_unit(direction);
    separation->distance = -vec_dot(support.point, separation->normal);
    separation->effort.stop = stop;
}

/* The distance between the shapes themselves, with what is only rounding given as 0. */
static inline double shapes_distance(const Difference *difference, const Separation *separation) {
    const double distance = separation->distance - (difference->a.radius + difference->b.radius);
    return fabs(distance) <= 2 * difference->tolerance ? 0 : distance;
}

/* The witness point: the point of A's core that is nearest to B, or deepest in it. */
shv_vec2 shv_difference_witness(const Difference *difference, const Separation *separation);

/* The same on the outline of A itself, in the world. */
static inline shv_vec2 witness_on_a(const Difference *difference, const Separation *separation) {
    const shv_vec2 on_core = shv_difference_witness(difference, separation);
    const shv_vec2 on_shape = vec_add_scaled(on_core, separation->normal, difference->a.radius);
    return vec_without_negative_zero(pose_apply(difference->frame, on_shape));
}

#endif
