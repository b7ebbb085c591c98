/* Finds the pieces of a shape that are near an area, so that a query costs what is near. */
#ifndef SHV_GEOMETRY_CONCAVE_NEAR_PIECES_H
#define SHV_GEOMETRY_CONCAVE_NEAR_PIECES_H

#include "geometry/shapes/part_tree.h"
#include "shove/shape.h"

enum { PARTS_A_WORD = 64 };

typedef struct NearPieces {
    int sifted_count; /* every piece from this one on counts as near, as all patches do */
    uint64_t parts[SHV_MAX_POLYGON_POINTS / PARTS_A_WORD];
} NearPieces;

void shv_sift_parts(NearPieces *near, const shv_shape *polygon, shv_pose pose, shv_rect area,
                    shv_vec2 motion);

/* Finds the pieces that an area may meet as it slides by so much, and perhaps some others. */
static inline void find_near_pieces(NearPieces *near, const shv_shape *shape, shv_pose pose,
                                    shv_rect area, shv_vec2 motion) {
    near->sifted_count = 0;
    if (shape->kind == SHV_SHAPE_POLYGON) {
        shv_sift_parts(near, shape, pose, area, motion);
    }
}

/* The first near piece after this one. Start with -1, and stop at the count of pieces. */
static inline int next_near_piece(const NearPieces *near, int piece) {
    for (piece++; piece < near->sifted_count; piece++) {
        const uint64_t rest = near->parts[piece / PARTS_A_WORD] >> piece % PARTS_A_WORD;
        if (rest & 1) {
            return piece;
        }
        if (rest == 0) {
            piece |= PARTS_A_WORD - 1;
            piece = piece < near->sifted_count ? piece : near->sifted_count - 1;
        }
    }
    return piece;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares the name */
#define FOR_NEAR_PIECES(piece, near, count)                                                        \
    for (int piece = next_near_piece(near, -1); piece < (count);                                   \
         piece = next_near_piece(near, piece))
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
