/* Shapes. A shape is a small value with no position; every query takes a pose beside it. */
#ifndef SHV_SHAPE_H
#define SHV_SHAPE_H

#include "shove/base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SHV_MAX_POLYGON_POINTS 1024

typedef enum shv_shape_kind {
    SHV_SHAPE_INVALID = 0, /* what a builder gives for a negative or non-finite size */
    SHV_SHAPE_CIRCLE,
    SHV_SHAPE_CAPSULE,
    SHV_SHAPE_BOX,
    SHV_SHAPE_SECTOR,
    SHV_SHAPE_POLYGON,
    SHV_SHAPE_ELLIPSE,
    SHV_SHAPE_CUSTOM
} shv_shape_kind;

typedef struct shv_polygon shv_polygon;

/* A convex shape's farthest point along a unit vector, in the shape's own frame. */
typedef shv_vec2 (*shv_support_function)(const void *data, shv_vec2 direction);

/* Read the fields freely, but fill them only through the builders below. */
typedef struct shv_shape {
    shv_shape_kind kind;
    double radius; /* of a circle, capsule or sector; of any other kind, its rounding */
    union {
        shv_vec2 half_size;         /* box, ellipse */
        shv_vec2 ends[2];           /* capsule */
        shv_vec2 edges[2];          /* sector: unit vectors; the arc runs from [0] to [1] */
        const shv_polygon *polygon; /* polygon */
        struct {
            shv_support_function support;
            const void *data;
            double reach, width; /* as the builder measured them */
        } custom;
    } as;
} shv_shape;

/* These allocate nothing. Zero is a size: a circle can be a point, and a box a segment. */
SHV_API shv_shape shv_circle(double radius);
SHV_API shv_shape shv_capsule(shv_vec2 from, shv_vec2 to, double radius);
SHV_API shv_shape shv_box(double width, double height);
/* The apex is at the origin, and the spread (0 to 360 degrees) is symmetric about +x. */
SHV_API shv_shape shv_sector(double radius, double spread);
SHV_API shv_shape shv_ellipse(double width, double height);

/* Any convex shape, by its support function. `data` is borrowed, and the answers must never change.
 * The builder calls the function some hundreds of times, so keep the shape that it gives. */
SHV_API shv_shape shv_custom(shv_support_function support, const void *data);

/* The shape grown outward by a radius, which rounds its corners. A sector cannot be rounded. A
 * rounded polygon is a copy of the plain one: destroy only one of the two. */
SHV_API shv_shape shv_rounded(shv_shape shape, double radius);

typedef struct shv_polygon_result {
    shv_status status;
    shv_shape shape;
    int crossing[2]; /* for SHV_SELF_CROSSING: the two edges, each by its first point's index */
} shv_polygon_result;

/* Copies 1 to SHV_MAX_POLYGON_POINTS points, which may be in either winding, repeated or collinear.
 * A concave polygon is split into convex parts. `allocator` may be NULL. */
SHV_API shv_polygon_result shv_polygon_create(const shv_vec2 *points, int count,
                                              const shv_allocator *allocator);

/* Builds the convex hull of 1 or more points, which may come in any order. `allocator` may be NULL.
 * Gives SHV_TOO_MANY_CORNERS if the hull has more than SHV_MAX_POLYGON_POINTS. */
SHV_API shv_polygon_result shv_convex_hull_create(const shv_vec2 *points, int count,
                                                  const shv_allocator *allocator);

/* Frees a polygon, which ends every copy and part of it. Harmless on any other kind of shape. */
SHV_API void shv_shape_destroy(shv_shape *shape);

/* A polygon's corners, wound from +x toward +y. They belong to the shape. NULL for other kinds. */
SHV_API const shv_vec2 *shv_polygon_points(const shv_shape *shape, int *count);

/* The convex parts that make up a shape, in its own frame. A convex shape is its own one part.
 * A part borrows from its shape: do not destroy it. */
SHV_API int shv_shape_part_count(const shv_shape *shape);
SHV_API shv_shape shv_shape_part(const shv_shape *shape, int index);

/* The shape's farthest point along `direction`, in the world. This and the three measures after
 * it take an invalid shape for a point at its origin. */
SHV_API shv_vec2 shv_shape_support(const shv_shape *shape, shv_pose pose, shv_vec2 direction);

SHV_API shv_rect shv_shape_bounds(const shv_shape *shape, shv_pose pose);

/* The centre of area, in the shape's own frame. Rounding is left out of it. */
SHV_API shv_vec2 shv_shape_centroid(const shv_shape *shape);

/* The narrowest gap between parallel lines that holds the shape; 0 for a point or a segment. */
SHV_API double shv_shape_width(const shv_shape *shape);

#ifdef __cplusplus
}
#endif

#endif
