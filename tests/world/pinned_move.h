/* One move of a walk, as a pin. */
#ifndef TESTS_PINNED_MOVE_H
#define TESTS_PINNED_MOVE_H

#include "support/pin.h"
#include "world/twins.h"
#include "world/walk.h"

/* A stage with no twin is the tiled one of twins that share no bodies. */
typedef struct PinnedMove {
    Twins twins;
    WalkMove made;
    Stage wardrobe; /* its one body has the move's new shape */
    shv_shape shape;
} PinnedMove;

/* Leaves out the tiles that lie more than a margin beyond the move's reach. */
void pinned_move_write(Pin *pin, const Twins *twins, WalkMove made, double margin);

void pinned_move_open(PinnedMove *pinned, const char *path);
void pinned_move_close(PinnedMove *pinned);

#endif
