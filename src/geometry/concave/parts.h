/* Concave shapes, as the convex parts that they are made of. */
#ifndef SHV_GEOMETRY_CONCAVE_PARTS_H
#define SHV_GEOMETRY_CONCAVE_PARTS_H

#include "geometry/concave/near_pieces.h"
#include "geometry/convex.h"

enum { BOX_BATCH = 128 };

typedef struct PartPair {
    int a, b;
} PartPair;

/* Upright boxes round the parts of two shapes, in A's own frame, for ruling pairs out cheaply.
 * B's are kept a batch at a time, to spare the stack. */
typedef struct PartBoxes {
    Placed a, b;
    int count_a, count_b;
    double slack; /* covers the rounding in the boxes */
    shv_pose b_from_a;
    NearPieces near_a, near_b; /* the parts that are worth trying */
    int first_b, end_b;        /* the parts in the batch */
    shv_rect of_b[BOX_BATCH];
} PartBoxes;

void shv_part_boxes_init(PartBoxes *boxes, Placed a, Placed b);

/* Keeps only the parts that may come within some distance of the other shape, as A slides by so
 * much in its own frame. */
void shv_part_boxes_sift(PartBoxes *boxes, double within, shv_vec2 motion);

shv_rect shv_part_box_of_a(const PartBoxes *boxes, int part);

/* Takes up the batch that starts at this part of B. False if there is no such part. */
bool shv_part_boxes_load(PartBoxes *boxes, int first);

/* The batch's next part that is worth trying, or its end. Start with the part before the batch. */
static inline int next_part_of_b(const PartBoxes *boxes, int part) {
    return next_near_piece(&boxes->near_b, part);
}

static inline shv_rect part_box_of_b(const PartBoxes *boxes, int part) {
    return boxes->of_b[part - boxes->first_b];
}

void shv_difference_of_parts(Difference *difference, Placed a, Placed b, PartPair parts);

/* The two parts that are nearest, or deepest in each other, as far as the question cares. */
PartPair shv_deciding_parts(PartBoxes *boxes, Question question);

/* The same for a caller with no other use for the boxes, which are large. */
PartPair shv_find_deciding_parts(Placed a, Placed b, Question question);

#endif
