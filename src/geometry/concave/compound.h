/* A compound is one or more shapes, taken as their union. */
#ifndef SHV_GEOMETRY_CONCAVE_COMPOUND_H
#define SHV_GEOMETRY_CONCAVE_COMPOUND_H

#include "geometry/shape.h"

typedef struct PosedShape {
    const shv_shape *shape;
    shv_pose pose;
} PosedShape;

typedef struct Compound {
    const PosedShape *shapes;
    int count;
} Compound;

/* Names a convex piece of a compound: a part of one of its shapes, or a patch. */
typedef struct PieceId {
    int shape, piece;
} PieceId;

static inline shv_shape compound_piece(Compound compound, PieceId id) {
    return shape_piece(compound.shapes[id.shape].shape, id.piece);
}

#endif
