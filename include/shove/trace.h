/* A record of the steps that GJK and EPA took, kept in a buffer that you own.
 *
 * Points of the difference A - B are given along the world's axes. Circles, capsules and rounded
 * shapes take part as their cores (a point, a segment or the plain shape); a last step adds the
 * radii.
 */
#ifndef SHV_TRACE_H
#define SHV_TRACE_H

#include "shove/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* No query takes more steps than this. */
#define SHV_MAX_STEPS 4096

/* Why a loop stopped. */
typedef enum shv_stop {
    SHV_STOP_NONE = 0,    /* it goes on */
    SHV_STOP_SEPARATED,   /* GJK: a support point fell short of the origin, so there is a gap */
    SHV_STOP_NEAREST,     /* GJK: no support point comes nearer the origin, so the gap is exact */
    SHV_STOP_ENCLOSED,    /* GJK: the simplex holds the origin */
    SHV_STOP_FLAT,        /* the difference is a point or a segment, with no triangle to grow */
    SHV_STOP_ON_OUTLINE,  /* EPA: the nearest edge lies on the difference's outline */
    SHV_STOP_ARC,         /* the nearest feature is an arc, which was finished in closed form */
    SHV_STOP_CLOSED_FORM, /* a formula answered, with no loop */
    SHV_STOP_LIMIT,       /* the loop reached its cap */
    SHV_STOP_CURVE        /* the loop came close on a curve, and bisection finished */
} shv_stop;

typedef enum shv_step_kind {
    SHV_STEP_GJK,
    SHV_STEP_EPA,
    SHV_STEP_ARC,   /* the closed-form finish on a sector's arc */
    SHV_STEP_RADII, /* the radii are added to the cores' answer */
    SHV_STEP_CURVE  /* the finish by bisection, for an ellipse or a custom shape */
} shv_step_kind;

typedef struct shv_step {
    shv_step_kind kind;
    shv_stop stop;
    shv_vec2 direction; /* the unit search direction; for EPA, the edge's outward normal */
    shv_vec2 support_a; /* A's farthest point along the direction, in the world */
    shv_vec2 support_b; /* B's farthest point against it */
    shv_vec2 point;     /* support_a - support_b */
    /* GJK: the simplex once the point is in and useless corners are out. The last GJK step before
     * EPA holds the first polytope. EPA: the nearest edge; `point` goes between its two
     * ends if `stop` is SHV_STOP_NONE. With SHV_STOP_ARC the edge lies along an arc: it is left to
     * the closed form, and EPA goes on with the other edges. */
    shv_vec2 simplex[3];
    int simplex_count;
    shv_vec2 nearest;    /* that simplex's or edge's nearest point to the origin */
    double lower, upper; /* bounds on the signed distance so far */
} shv_step;

typedef struct shv_trace {
    shv_step *steps;
    int capacity;
    int count; /* set by the query: the steps taken, of which the first `capacity` are kept */
} shv_trace;

#ifdef __cplusplus
}
#endif

#endif
