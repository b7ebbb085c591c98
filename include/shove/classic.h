/* The five classic tests that every game programmer learns first. Each also says how it decided.
 *
 * Everything is in world coordinates, and touching counts as a hit. A number that is not finite,
 * a negative radius or an inside-out rectangle gives SHV_INVALID_ARGUMENT.
 */
#ifndef SHV_CLASSIC_H
#define SHV_CLASSIC_H

#include "shove/shape.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct shv_rect_rect_result {
    shv_status status;
    bool hit;
    bool x_overlaps, y_overlaps;
    shv_rect shared; /* on an axis with no overlap min > max, and the gap lies between them */
} shv_rect_rect_result;

/* Upright rectangles meet when their intervals overlap on both axes. */
SHV_API shv_rect_rect_result shv_rect_rect(shv_rect a, shv_rect b);

typedef struct shv_circle_circle_result {
    shv_status status;
    bool hit;
    double distance; /* between the centres */
    double reach;    /* the sum of the radii */
} shv_circle_circle_result;

/* Circles meet when their centres are no farther apart than the sum of their radii. */
SHV_API shv_circle_circle_result shv_circle_circle(shv_vec2 centre_a, double radius_a,
                                                   shv_vec2 centre_b, double radius_b);

typedef enum shv_circle_rect_case {
    SHV_CIRCLE_RECT_OUTSIDE = 0, /* a miss: the centre is outside the grown rectangle */
    SHV_CIRCLE_RECT_SIDE,        /* a hit: it is inside, and in no corner square */
    SHV_CIRCLE_RECT_CORNER /* it is in a corner square: a hit if the corner is in the circle */
} shv_circle_rect_case;

typedef struct shv_circle_rect_result {
    shv_status status;
    bool hit;
    shv_circle_rect_case decided_by;
    shv_rect grown; /* the rectangle grown by the radius */
    shv_vec2
        nearest; /* the rectangle's nearest point to the centre: in a corner square, the corner */
} shv_circle_rect_result;

SHV_API shv_circle_rect_result shv_circle_rect(shv_vec2 centre, double radius, shv_rect rect);

typedef struct shv_stick_circle_result {
    shv_status status;
    bool hit;
    double unclamped_t; /* where the centre falls along the stick's line: 0 at `from`, 1 at `to` */
    double t;           /* the same, clamped to 0...1 */
    shv_vec2 nearest;   /* from + t * (to - from) */
    double distance;    /* from there to the centre */
} shv_stick_circle_result;

/* A stick is a capsule, or with a radius of 0 a segment. */
SHV_API shv_stick_circle_result shv_stick_circle(shv_vec2 from, shv_vec2 to, double stick_radius,
                                                 shv_vec2 centre, double radius);

/* The cases are tried in this order. */
typedef enum shv_sector_circle_case {
    SHV_SECTOR_CIRCLE_MISS = 0,
    SHV_SECTOR_CIRCLE_APEX, /* the apex is in the circle */
    SHV_SECTOR_CIRCLE_FAN,  /* the centre is between the edges, and within the sum of the radii */
    SHV_SECTOR_CIRCLE_EDGE  /* the circle meets a straight edge */
} shv_sector_circle_case;

typedef struct shv_sector_circle_result {
    shv_status status;
    bool hit;
    shv_sector_circle_case decided_by;
    bool between_edges;  /* the centre lies between the two edge directions */
    shv_vec2 ends[2];    /* where the straight edges meet the arc */
    shv_vec2 nearest[2]; /* each straight edge's nearest point to the centre */
    int edge;            /* the nearer of the two */
} shv_sector_circle_result;

/* `sector` comes from shv_sector, with any spread. Another kind gives SHV_INVALID_SHAPE. */
SHV_API shv_sector_circle_result shv_sector_circle(const shv_shape *sector, shv_pose pose,
                                                   shv_vec2 centre, double radius);

#ifdef __cplusplus
}
#endif

#endif
