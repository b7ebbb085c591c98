/* Two convex shapes, seen from the first, and the Minkowski difference A - B of their cores. */
#ifndef SHV_GEOMETRY_PAIR_H
#define SHV_GEOMETRY_PAIR_H

#include "geometry/core.h"
#include "shove/query.h"

/* A valid shape and where it stands. */
typedef struct Placed {
    const shv_shape *shape;
    const shv_pose *pose;
} Placed;

/* The frame has A's centre as its origin and A's axes, so shapes a million units out keep their
 * digits. */
typedef struct Pair {
    Core a, b;
    shv_vec2 offset; /* B's centre */
    double radius_a, radius_b;
    double tolerance; /* a length that is just rounding, at this pair's size */
    shv_pose frame;
    shv_trace *trace; /* NULL unless the steps are wanted */
} Pair;

/* A point of the difference's outline, and the corners of A and B that made it. */
typedef struct Vertex {
    shv_vec2 point;
    int corner_a, corner_b;
} Vertex;

/* A point, an edge or a triangle of the difference. */
typedef struct Simplex {
    Vertex vertices[3];
    int count;
} Simplex;

/* What a search found out about the cores. */
typedef struct Finding {
    double distance; /* the gap along the normal; negative for an overlap */
    shv_vec2 normal;
    Vertex from, to; /* the nearest edge of the difference, or the nearest point twice */
    shv_effort effort;
} Finding;

/* The nearest vertex of an answer that was found in closed form on A's arc, or on B's. */
static inline Vertex arc_vertex(bool of_a) {
    return (Vertex){.corner_a = of_a ? AT_NORMAL : 0, .corner_b = of_a ? 0 : AT_NORMAL};
}

void shv_pair_init(Pair *pair, Placed a, Placed b);

/* The point of A's core that is nearest to B, or deepest in it. */
shv_vec2 shv_pair_witness(const Pair *pair, const Finding *finding);

/* The difference's farthest point along a direction: A's farthest, less B's farthest against it. */
ALWAYS_INLINE Vertex pair_support(const Pair *pair, shv_vec2 direction) {
    const CorePoint a = core_support(&pair->a, direction);
    const CorePoint b = core_support(&pair->b, vec_neg(direction));
    return (Vertex){vec_sub(vec_sub(a.point, pair->offset), b.point), a.corner, b.corner};
}

/* Whether `point` lies more than `margin` beyond `from`, along a direction of any length. */
static inline bool lies_beyond(shv_vec2 point, shv_vec2 from, shv_vec2 direction, double margin) {
    const double reach = vec_dot(vec_sub(point, from), direction);
    return reach * fabs(reach) > margin * margin * vec_dot(direction, direction);
}

/* Concludes that the cores are nearest along `direction`, in which `support` is farthest. */
static inline void finding_conclude(Finding *finding, shv_vec2 direction, Vertex support,
                                    shv_stop stop) {
    finding->normal = vec_unit(direction);
    finding->distance = -vec_dot(support.point, finding->normal);
    finding->effort.stop = stop;
}

/* The distance between the shapes themselves, with what is only rounding given as 0. */
static inline double pair_distance(const Pair *pair, const Finding *finding) {
    const double distance = finding->distance - (pair->radius_a + pair->radius_b);
    return fabs(distance) <= 2 * pair->tolerance ? 0 : distance;
}

/* The witness on the outline of A itself, in the world. */
static inline shv_vec2 pair_point_on_a(const Pair *pair, const Finding *finding) {
    const shv_vec2 on_core = shv_pair_witness(pair, finding);
    return vec_without_negative_zero(
        pose_apply(pair->frame, vec_add_scaled(on_core, finding->normal, pair->radius_a)));
}

#endif
