/* Exact outlines, of shapes and of their Minkowski differences: segments and true arcs. */
#ifndef EXPLAIN_OUTLINE_H
#define EXPLAIN_OUTLINE_H

#include "shove/shape.h"

/* A shape where it stands. A polygon is borrowed. */
typedef struct Placed {
    shv_shape shape;
    shv_pose pose;
} Placed;

/* An arc, or a corner if its radius is 0. Angles are in radians and turn +x toward +y. */
typedef struct Bend {
    shv_vec2 centre;
    double radius;
    double start, sweep;
} Bend;

/* A closed curve: a segment joins each bend to the next. All zero is safe to free. */
typedef struct Outline {
    Bend *bends;
    int count;
} Outline;

/* The point that lies `share` of the way round the bend, 0 to 1. */
shv_vec2 bend_point(Bend bend, double share);

Placed placed_part(Placed whole, int index);

/* A circle's centre or a capsule's segment. Any other shape is its own core. */
Placed placed_core(Placed placed);

/* What the shape adds to its core. */
double placed_radius(Placed placed);

shv_rect placed_bounds(Placed placed);

/* The longer side of its bounds. */
double placed_size(Placed placed);

/* A - B for two convex shapes. No arc is over a quarter turn. False if memory runs out. */
bool outline_of_difference(Outline *outline, Placed a, Placed b);

/* Any shape, concave ones too. False if memory runs out. */
bool outline_of_shape(Outline *outline, Placed placed);

void outline_free(Outline *outline);

#endif
