#include "geometry/shapes/part_tree.h"

PartTree shv_part_tree_in(Arena *arena, int part_count) {
    PartTree tree = {.part_count = part_count, .first_leaf = 1};
    while (tree.first_leaf < part_count) {
        tree.first_leaf *= 2;
    }
    tree.boxes = arena_take(arena, 2 * tree.first_leaf, sizeof *tree.boxes);
    tree.parts = arena_take(arena, tree.first_leaf, sizeof *tree.parts);
    return tree;
}

/* The leaves that are left over repeat the last part. */
void shv_part_tree_finish(const PartTree *tree) {
    for (int leaf = tree->part_count; leaf < tree->first_leaf; leaf++) {
        tree->parts[leaf] = tree->parts[leaf - 1];
        tree->boxes[tree->first_leaf + leaf] = tree->boxes[tree->first_leaf + leaf - 1];
    }
    for (ptrdiff_t node = tree->first_leaf - 1; node > 0; node--) {
        tree->boxes[node] = rect_union(tree->boxes[2 * node], tree->boxes[2 * node + 1]);
    }
}
