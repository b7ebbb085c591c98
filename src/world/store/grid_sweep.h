/* Finds the items that a sliding rectangle meets, the nearer ones first. */
#ifndef SHV_WORLD_STORE_GRID_SWEEP_H
#define SHV_WORLD_STORE_GRID_SWEEP_H

#include "world/store/grid.h"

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
