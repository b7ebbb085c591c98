/* The broad phase: a hashed grid with one level for each power of two.
 *
 * An item lives in one cell, that of its least corner, on the level whose cells just hold it. So
 * moving it costs the same however many items there are, and allocates nothing.
 */
#ifndef SHV_WORLD_GRID_H
#define SHV_WORLD_GRID_H

#include "world/array.h"

enum { GRID_LEVELS = 64, OUT_OF_GRID = -2 };

typedef struct GridItem {
    shv_rect bounds;
    uint64_t cell; /* its level, row and column */
    int next;      /* in its bucket, or -1 */
    int previous;  /* likewise, or OUT_OF_GRID */
} GridItem;

typedef struct Grid {
    ARRAY(GridItem) items;
    Ints buckets;
    /* By bucket. Each row has one of eight bits, which is set while the row has an item there. So
     * one word rules out eight empty cells, whatever other rows keep in the same buckets. */
    ARRAY(uint8_t) tags;
    int level_sizes[GRID_LEVELS];
    double reaches[GRID_LEVELS]; /* no item on the level is wider or higher */
    int levels[GRID_LEVELS];     /* those in use */
    int level_count;
} Grid;

/* rect_meets, with no branch to mispredict. */
static inline int grid_bounds_meet(const shv_rect *a, const shv_rect *b) {
    return (a->min.x <= b->max.x) & (b->min.x <= a->max.x) & (a->min.y <= b->max.y) &
           (b->min.y <= a->max.y);
}

static inline bool grid_holds(const Grid *grid, int item) {
    return grid->items.items[item].previous != OUT_OF_GRID;
}

/* As it was last placed. */
static inline shv_rect grid_bounds(const Grid *grid, int item) {
    return grid->items.items[item].bounds;
}

void shv_grid_free(Grid *grid, Memory *memory);

/* Makes room for items 0 to count - 1. */
bool shv_grid_reserve(Grid *grid, Memory *memory, int count);

/* Adds the item, or moves it. */
void shv_grid_place(Grid *grid, int item, shv_rect bounds);
void shv_grid_remove(Grid *grid, int item);

/* The side of the cells that hold the most items. */
double shv_grid_usual_side(const Grid *grid);

/* A run of cells in one row, of which only those that may hold an item are visited. */
typedef struct GridRun {
    uint64_t row;      /* the name of its column 0 */
    uint64_t hash;     /* of that name */
    int64_t x, last_x; /* the cells whose tags are still to be read */
    int64_t read_x;    /* the first of those that were read last */
    uint64_t filled;   /* a byte for each of those: 1 if it is still to be visited */
} GridRun;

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

/* The next item, or -1. */
int shv_grid_next(GridWalk *walk);

#endif
