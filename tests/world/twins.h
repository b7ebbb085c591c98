/* Two worlds that differ only in their walls: each is made of tiles in the one, and is a single box
 * in the other. Whatever a move does among the tiles, it must do among the boxes. */
#ifndef TESTS_TWINS_H
#define TESTS_TWINS_H

#include "world/stage.h"

enum { MOST_SHARED = 16 };

/* A rectangle of square tiles. */
typedef struct Tiling {
    shv_vec2 centre;
    double angle;
    double tile;  /* the side of a tile */
    double pitch; /* from one tile's centre to the next; less than `tile` makes them overlap */
    int columns, rows;
    shv_mode mode;
    bool in_floats; /* the tiles are placed by float arithmetic */
} Tiling;

typedef struct Twins {
    Stage tiled; /* holds the faults */
    Stage unbroken;
    int shared;                  /* so many bodies come first in both worlds, and are the same */
    int wall_of[STAGE_CAPACITY]; /* for each tile, its box's index in the unbroken world */
    double tolerance;            /* how far apart a body may end in the two worlds */
    double rounding;             /* how far arithmetic may have put a tile from its place */
    double angle_rounding;       /* and how far from its angle */
    double apart;                /* how far apart one did end, in the last move */
} Twins;

/* The length of so many tiles in a row. */
double tiling_span(const Tiling *tiling, int tiles);
shv_body tiling_box(const Tiling *tiling);
void tiling_lay(const Tiling *tiling, Stage *stage);

void twins_open(Twins *twins, shv_body player, double tolerance);
void twins_close(Twins *twins);

/* The shared bodies, up to MOST_SHARED, must be added before the first wall. */
int twins_add(Twins *twins, shv_body body);
void twins_add_wall(Twins *twins, const Tiling *tiling);

/* Puts the shared bodies of both worlds where the tiled world has them, moves one in both, and
 * adds to the faults. */
void twins_move(Twins *twins, int index, shv_move move);

#endif
