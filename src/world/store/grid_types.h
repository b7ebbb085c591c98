/* What the grid is made of. grid.h says how it works. */
#ifndef SHV_WORLD_STORE_GRID_TYPES_H
#define SHV_WORLD_STORE_GRID_TYPES_H

#include "world/store/array.h"

enum { GRID_LEVELS = 64, OUT_OF_GRID = -2 };

typedef struct GridItem {
    shv_rect bounds;
    uint64_t cell; /* its level, row and column */
    int next;      /* in its bucket, or -1 */
    int previous;  /* likewise, or OUT_OF_GRID */
} GridItem;

typedef struct CellRange {
    int64_t first_x, last_x, first_y, last_y;
} CellRange;

typedef struct Grid {
    ARRAY(GridItem) items;
    ARRAY(bool) marks; /* by item */
    Ints buckets;
    /* By bucket. Each row has one of eight bits, which is set while the row has an item there. So
     * one word rules out eight empty cells, whatever other rows keep in the same buckets. */
    ARRAY(uint8_t) tags;
    int size_counts[GRID_LEVELS]; /* of the items that each level's cells would just hold */
    int finest;                   /* the level on which all smaller items live too */
    int usual; /* the level with the greatest such count, but for that of points */
    int level_sizes[GRID_LEVELS];
    int marked_counts[GRID_LEVELS];
    CellRange ranges[GRID_LEVELS]; /* no item on the level lies outside */
    double reaches[GRID_LEVELS];   /* no item on the level is wider or higher */
    int levels[GRID_LEVELS];       /* those in use */
    int level_count;
    bool is_off; /* every search tries every item, and must find the same */
} Grid;

/* A run of cells in one row, of which only those that may hold an item are visited. */
typedef struct GridRun {
    uint64_t row;      /* the name of its column 0 */
    uint64_t hash;     /* of that name */
    int64_t x, last_x; /* the cells whose tags are still to be read */
    int64_t read_x;    /* the first of those that were read last */
    uint64_t filled;   /* a byte for each of those: 1 if it is still to be visited */
} GridRun;

#endif
