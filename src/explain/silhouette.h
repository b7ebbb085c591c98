/* The silhouettes that explanations draw, of shapes and of their Minkowski differences. They are
 * exact, but for an ellipse's curve, which is followed by short arcs. */
#ifndef EXPLAIN_SILHOUETTE_H
#define EXPLAIN_SILHOUETTE_H

#include "outline/boundary.h"
#include "shove/query.h"

/* A shape where it stands. A polygon is borrowed. */
typedef struct Placed {
    shv_shape shape;
    shv_pose pose;
} Placed;

/* A closed curve: an edge joins each bend to the next. All zero is safe to free. */
typedef struct Silhouette {
    Bend *bends;
    int count;
} Silhouette;

Placed placed_part(Placed whole, int index);

/* A circle's centre, a capsule's segment, or the shape without its rounding. */
Placed placed_core(Placed placed);

/* What the shape adds to its core. */
double placed_radius(Placed placed);

shv_rect placed_bounds(Placed placed);

/* The longer side of its bounds. */
double placed_size(Placed placed);

/* How the two would stand if B made a move. */
shv_distance_result placed_distance_after(Placed a, Placed b, shv_vec2 move);

/* A - B for two convex shapes. No arc is over a quarter turn. False if memory runs out. */
bool silhouette_of_difference(Silhouette *silhouette, Placed a, Placed b);

/* The same, with a curve exact where it faces along `normal`, so that it bears a close-up there. */
bool silhouette_of_difference_facing(Silhouette *silhouette, Placed a, Placed b, shv_vec2 normal);

/* Any shape, concave ones too. False if memory runs out. */
bool silhouette_of_shape(Silhouette *silhouette, Placed placed);

void silhouette_free(Silhouette *silhouette);

#endif
