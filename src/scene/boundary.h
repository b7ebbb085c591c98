/* The boundary of a shape, as arcs and corners with straight edges between them. */
#ifndef SCENE_BOUNDARY_H
#define SCENE_BOUNDARY_H

#include "shove/shape.h"

/* An arc, or a corner if its radius is 0. Angles are in radians and turn +x toward +y. */
typedef struct Bend {
    shv_vec2 centre;
    double radius;
    double start, sweep;
} Bend;

/* A closed curve in the world, wound from +x toward +y. An edge joins each bend to the next. */
typedef struct Boundary {
    Bend bends[SHV_MAX_POLYGON_POINTS];
    int bend_count;
    /* The outward normals of its edges, and at the ends of its arcs, in any order and of any
     * length. Working them out from the bends would give parallel edges different roundings. */
    shv_vec2 normals[SHV_MAX_POLYGON_POINTS];
    int normal_count;
} Boundary;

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
