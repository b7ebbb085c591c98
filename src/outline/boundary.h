/* The boundary of a shape, as arcs and corners with straight edges between them. */
#ifndef OUTLINE_BOUNDARY_H
#define OUTLINE_BOUNDARY_H

#include "shove/shape.h"

/* An arc, or a corner if its radius is 0. Angles are in radians and turn +x toward +y. */
typedef struct Bend {
    shv_vec2 centre;
    double radius;
    double start, sweep;
    bool begins_loop; /* the bends before it close on themselves, as they do round a hole */
} Bend;

enum { MOST_BENDS = 4 * SHV_MAX_POLYGON_POINTS };

/* A closed curve in the world, wound from +x toward +y. An edge joins each bend to the next. */
typedef struct Boundary {
    Bend bends[MOST_BENDS];
    int bend_count;
    /* The outward normals of its edges, and at the ends of its arcs, in any order and of any
     * length. Working them out from the bends would give parallel edges different roundings. */
    shv_vec2 normals[SHV_MAX_POLYGON_POINTS];
    int normal_count;
} Boundary;

Bend bend_arc(shv_vec2 centre, double radius, double start, double sweep);

/* Two arcs that stand for a stretch of a smooth convex curve. They pass through its two ends, where
 * its normals have the angles `start` and `start + sweep`, and meet each other with no kink. */
void bends_along_curve(Bend arcs[2], shv_vec2 from, shv_vec2 to, double start, double sweep);

/* How many of these bends make up the loop that the first of them is in. */
int bends_in_loop(const Bend *bends, int count);

/* The point that lies `share` of the way round the bend, 0 to 1. */
shv_vec2 bend_point(Bend bend, double share);

bool bend_is_full_turn(Bend bend);

void boundary_add_bend(Boundary *boundary, Bend bend);

/* These take points and normals in the shape's own frame, and place them by `pose`. */
void boundary_add_corner(Boundary *boundary, shv_pose pose, shv_vec2 corner);
void boundary_add_normal(Boundary *boundary, shv_pose pose, shv_vec2 normal);
void boundary_add_edge_normal(Boundary *boundary, shv_pose pose, shv_vec2 from, shv_vec2 to);

/* Adds each corner and each edge's normal. */
void boundary_add_polygon(Boundary *boundary, shv_pose pose, const shv_vec2 *points, int count);

#endif
