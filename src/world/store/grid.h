/* The broad phase: a hashed grid with one level for each power of two.
 *
 * An item lives in one cell, that of its least corner, on the level whose cells just hold it. So
 * moving it costs the same however many items there are, and allocates nothing. A few tiny items,
 * and all points, live on a coarser level, or every search would have to read their tiny cells.
 */
#ifndef SHV_WORLD_STORE_GRID_H
#define SHV_WORLD_STORE_GRID_H

#include "geometry/fast/packed.h"
#include "world/store/grid_types.h"

/* Bounds that meet nothing. */
#define NOWHERE ((shv_rect){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

/* rect_meets, with no branch to mispredict. */
static inline int grid_bounds_meet(const shv_rect *a, const shv_rect *b) {
    return packed_are_in_order(packed_of(&a->min), packed_of(&b->max), packed_of(&b->min),
                               packed_of(&a->max));
}

static inline bool grid_holds(const Grid *grid, int item) {
    return grid->items.items[item].previous != OUT_OF_GRID;
}

/* As it was last placed. One that has been removed is NOWHERE. */
static inline shv_rect grid_bounds(const Grid *grid, int item) {
    return grid->items.items[item].bounds;
}

/* Makes room for items 0 to count - 1. */
bool shv_grid_reserve(Grid *grid, Memory *memory, int count);

/* Adds the item, or moves it. */
void shv_grid_place(Grid *grid, int item, shv_rect bounds);
void shv_grid_remove(Grid *grid, int item);

/* The side of the cells that hold the most items. */
double shv_grid_usual_side(const Grid *grid);

/* A walk over the items whose bounds meet an area, each once, in no set order. */
typedef struct GridWalk {
    const Grid *grid;
    shv_rect area;
    bool by_item; /* the area has more cells than there are items, so try every item instead */
    int item;
    int level_index;
    int64_t y, first_x, last_y;
    GridRun run;
    uint64_t cell;
} GridWalk;

GridWalk shv_grid_walk(const Grid *grid, shv_rect area);

/* Appends all that a walk would give, at about twice its speed. False if memory runs out. */
bool shv_grid_gather(const Grid *grid, Memory *memory, shv_rect area, Ints *found);

/* The same, but it may leave out the items that are marked. */
bool shv_grid_gather_unmarked(const Grid *grid, Memory *memory, shv_rect area, Ints *found);
void shv_grid_mark(Grid *grid, int item, bool is_marked);

/* The next item, or -1. */
int shv_grid_next(GridWalk *walk);

/* Whoever is shown the items starts its own struct with one of these. */
typedef struct GridVisitor {
    void (*expect)(const struct GridVisitor *visitor, int item); /* a hint: it may soon be shown */
    void (*visit)(struct GridVisitor *visitor, int item);
    double latest; /* the share of the motion that is still of interest; a visit may lower it */
} GridVisitor;

/* Shows each item that is met by `latest` once, and perhaps some later ones. Which those are does
 * not depend on the grid's past. */
void shv_grid_sweep(const Grid *grid, shv_rect bounds, shv_vec2 motion, GridVisitor *visitor);

#endif
