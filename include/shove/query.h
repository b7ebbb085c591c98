/* Questions about two shapes. They need no world, allocate nothing, and are safe on any thread.
 *
 * Touching counts as a hit. Distances and vectors are right to 1e-9 of the larger shape's size, and
 * contact points lie on their outlines to 1e-7 of it.
 */
#ifndef SHV_QUERY_H
#define SHV_QUERY_H

#include "shove/shape.h"
#include "shove/trace.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum shv_method {
    SHV_METHOD_AUTO = 0, /* a closed form wherever one is faster */
    SHV_METHOD_GJK       /* always GJK and EPA: use this to trace, as a closed form has no steps */
} shv_method;

/* Pass NULL for the defaults. */
typedef struct shv_query_options {
    shv_method method;
    shv_trace *trace; /* records the steps; for concave shapes, those of part_a and part_b */
} shv_query_options;

/* How an answer was reached. */
typedef struct shv_effort {
    shv_stop stop;
    int gjk_iterations;
    int epa_iterations;
} shv_effort;

typedef struct shv_overlap_result {
    shv_status status;
    bool hit;
    shv_effort effort;
} shv_overlap_result;

typedef struct shv_penetration_result {
    shv_status status;
    bool hit;
    bool exact;      /* false if concave shapes were too intricate: a shorter move may exist */
    shv_vec2 vector; /* the shortest move of B that leaves the two just touching; 0 for a miss */
    shv_effort effort;
} shv_penetration_result;

typedef struct shv_distance_result {
    shv_status status;
    bool hit;                  /* distance <= 0 */
    bool exact;                /* as in shv_penetration_result */
    double distance;           /* the gap, or minus the depth; 0 if within rounding of 0 */
    shv_vec2 normal;           /* a unit vector from A toward B */
    shv_vec2 point_a, point_b; /* on the outlines: point_b = point_a + normal * distance */
    int part_a, part_b;        /* the convex parts that are nearest, or deepest in each other */
    shv_effort effort;
} shv_distance_result;

typedef struct shv_cast_result {
    shv_status status;
    bool hit;
    double time;     /* the share of the motion made before first contact, 0 to 1; 1 for a miss */
    shv_vec2 point;  /* the contact, on the shape that stands still */
    shv_vec2 normal; /* a unit vector out of that shape */
} shv_cast_result;

SHV_API shv_overlap_result shv_overlap(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                       shv_pose pose_b, const shv_query_options *options);

SHV_API shv_penetration_result shv_penetration(const shv_shape *a, shv_pose pose_a,
                                               const shv_shape *b, shv_pose pose_b,
                                               const shv_query_options *options);

SHV_API shv_distance_result shv_distance(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                         shv_pose pose_b, const shv_query_options *options);

typedef struct shv_manifold_point {
    shv_vec2 point_a, point_b; /* on the outlines: point_b = point_a - normal * depth */
    double depth;              /* negative for a gap */
    /* Names the corner, face or curve of each shape that meets here. It stays the same while those
     * touch, is never 0, and differs between the two points. */
    uint64_t id;
} shv_manifold_point;

typedef struct shv_manifold_result {
    shv_status status;
    int count;       /* 0, 1 or 2 */
    shv_vec2 normal; /* a unit vector from A toward B, as shv_distance gives it */
    shv_manifold_point points[2];
} shv_manifold_result;

/* Where two shapes press on each other, for a solver of your own: the two ends of a contact between
 * faces, or else one point. Points with a gap of up to `margin`, which may be 0, are included. */
SHV_API shv_manifold_result shv_manifold(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                         shv_pose pose_b, double margin);

/* Slides A by `motion` toward B. A cast that starts touching or in overlap hits at time 0, even
 * with no motion. */
SHV_API shv_cast_result shv_cast(const shv_shape *a, shv_pose pose_a, shv_vec2 motion,
                                 const shv_shape *b, shv_pose pose_b);

/* The same for a point that goes from `origin` to `origin + motion`. */
SHV_API shv_cast_result shv_raycast(shv_vec2 origin, shv_vec2 motion, const shv_shape *shape,
                                    shv_pose pose);

#ifdef __cplusplus
}
#endif

#endif
