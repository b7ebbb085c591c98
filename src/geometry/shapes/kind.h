/* All that the library needs to know about one kind of shape. Each kind's file fills one of these
 * in, and ../shape.h lists them. Points and directions are in the shape's own frame. */
#ifndef SHV_GEOMETRY_SHAPES_KIND_H
#define SHV_GEOMETRY_SHAPES_KIND_H

#include "geometry/core.h"
#include "shove/shape.h"

typedef struct ShapeKind {
    /* How many convex parts it has, or 0 if a field is out of range. The fields are public, so
     * every query asks this first. The other functions are given only shapes that passed. */
    int (*part_count)(const shv_shape *shape);
    /* A patch is a convex piece of the shape that lies across a cut between two parts. A line along
     * the cut is inside neither part, but it is inside the patch. The pieces are the parts and then
     * the patches. Both functions are NULL if every shape of the kind is convex. */
    int (*patch_count)(const shv_shape *shape);
    shv_shape (*piece)(const shv_shape *shape, int index);
    /* Fills in the core of a convex shape. The core's `axis` is set already, and its `corners`
     * point at `turned`. */
    void (*core)(const shv_shape *shape, Core *core);
    /* The farthest point along a direction that is not zero. */
    shv_vec2 (*support)(const shv_shape *shape, shv_vec2 direction);
    /* The bounds in the world. NULL unless there is a quicker way than four support points. */
    shv_rect (*bounds)(const shv_shape *shape, shv_pose pose);
    /* NULL if the centre of area is always the origin. */
    shv_vec2 (*centroid)(const shv_shape *shape);
    /* The narrowest gap between parallel lines that holds it. */
    double (*width)(const shv_shape *shape);
    /* That of its thinnest part. NULL unless there is a quicker way than to ask each. */
    double (*least_width)(const shv_shape *shape);
    /* The distance from its origin to its farthest point. */
    double (*reach)(const shv_shape *shape);
    /* How many vectors at the start of the union `as` it uses. A saved world holds those. */
    int vector_count;
} ShapeKind;

/* A support point of a shape's core, moved out by its rounding. */
static inline shv_vec2 with_rounding_of(const shv_shape *shape, shv_vec2 point,
                                        shv_vec2 direction) {
    return shape->radius > 0 ? vec_add_scaled(point, vec_unit(direction), shape->radius) : point;
}

/* What a builder returns: the shape, or the invalid one if a field is out of range. */
static inline shv_shape shape_checked(const ShapeKind *kind, shv_shape shape) {
    return kind->part_count(&shape) > 0 ? shape : (shv_shape){0};
}

#endif
