/* Seeded random shapes, about 2 * size across. Pass each to shv_shape_destroy when done. */
#ifndef TESTS_SHAPES_H
#define TESTS_SHAPES_H

#include "shove/shape.h"
#include "support/random.h"

/* Within `spread` of the origin on each axis, at any angle. */
shv_pose random_pose(Random *random, double spread);

/* Points round an ellipse whose height is scaled by `flatness`. */
void random_convex_points(Random *random, shv_vec2 *points, int count, double size,
                          double flatness);

/* Points in order round the origin, each at a distance of its own. */
void random_star_points(Random *random, shv_vec2 *points, int count, double size);

shv_shape random_convex_polygon(Random *random, int count, double size);
shv_shape random_star_polygon(Random *random, int count, double size);
shv_shape random_box(Random *random, double size);
shv_shape random_circle(Random *random, double size);
shv_shape random_capsule(Random *random, double size);
shv_shape random_sector(Random *random, double size, double widest_spread);

/* A polygon of 3 to 8 points, a box, a circle, a capsule or a sector of up to 180 degrees. */
shv_shape random_convex_shape(Random *random, double size);

/* Any of those, a concave polygon or a wide sector. */
shv_shape random_shape(Random *random, double size);

shv_shape random_ellipse(Random *random, double size);

/* An ellipse, or a rounded box, polygon or ellipse. The polygon may be concave. */
shv_shape random_smooth_shape(Random *random, double size);

/* 40 by 40: a bar 10 thick along the -y side, and a stem 10 wide that reaches to +y. */
shv_shape t_shape(void);

/* 40 by 40: arms 14 thick along the -x and +y sides. */
shv_shape l_shape(void);

/* 40 by 40, with its tip toward +y. */
shv_shape triangle_shape(void);

#endif
