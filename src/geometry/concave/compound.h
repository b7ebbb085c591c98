/* A compound is one or more shapes, taken as their union. */
#ifndef SHV_GEOMETRY_CONCAVE_COMPOUND_H
#define SHV_GEOMETRY_CONCAVE_COMPOUND_H

#include "geometry/shape.h"

typedef struct PosedShape {
    const shv_shape *shape;
    shv_pose pose;
} PosedShape;

/* It asks for each member as it needs it, so that a caller need not copy many onto the stack. */
typedef struct Compound {
    PosedShape (*member)(const void *source, int index);
    const void *source;
    int count;
} Compound;

static inline PosedShape compound_member(Compound compound, int index) {
    return compound.member(compound.source, index);
}

static inline PosedShape listed_member(const void *shapes, int index) {
    return ((const PosedShape *)shapes)[index];
}

static inline Compound compound_of(const PosedShape *shapes, int count) {
    return (Compound){listed_member, shapes, count};
}

/* Names a convex piece of a compound: a part of one of its shapes, or a patch. */
typedef struct PieceId {
    int shape, piece;
} PieceId;

static inline shv_shape compound_piece(Compound compound, PieceId id) {
    return shape_piece(compound_member(compound, id.shape).shape, id.piece);
}

#endif
