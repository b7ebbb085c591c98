/* A tree of the boxes round a polygon's parts. */
#ifndef SHV_GEOMETRY_SHAPES_PART_TREE_H
#define SHV_GEOMETRY_SHAPES_PART_TREE_H

#include "geometry/memory.h"
#include "geometry/rect.h"

/* A polygon with more parts than this has one. */
enum { MOST_UNSIFTED_PARTS = 16 };

/* A binary tree in an array: node i has the children 2i and 2i + 1, and node 1 is the root. */
typedef struct PartTree {
    shv_rect *boxes; /* by node, in the polygon's own frame */
    uint16_t *parts; /* by leaf, in the order of the outline */
    int part_count;  /* 0 if there is no tree */
    int first_leaf;
} PartTree;

/* Takes the room for a tree. Fill in the leaves' parts and boxes, and then finish it. */
PartTree shv_part_tree_in(Arena *arena, int part_count);
void shv_part_tree_finish(const PartTree *tree);

#endif
