/* A seeded walk through a room full of seams: concave and pointed players, lines and points, and
 * walls of tiles. The seed also picks the room's angle, how far out it lies, and if it has crates.
 */
#ifndef TESTS_SEAM_WALK_H
#define TESTS_SEAM_WALK_H

#include "world/twins.h"
#include "world/walk.h"

typedef enum SeamRoom {
    ROOM_OF_CUTS,  /* lines and points keep being put in the way of the player's cuts */
    ROOM_OF_TILES, /* tiled blocks, and a lane that may be exactly as wide as the player */
    ROOM_OF_FLOATS /* the same with a wider lane, and with tiles placed by float arithmetic */
} SeamRoom;

/* The concave ones come first. */
typedef enum Figure {
    FIGURE_T,
    FIGURE_L,
    FIGURE_STAR,
    FIGURE_WIDE_SECTOR,
    FIGURE_TRIANGLE,
    FIGURE_NARROW_SECTOR,
    FIGURE_BOX,
    FIGURE_CIRCLE,
    FIGURE_COUNT
} Figure;

enum { MOST_CRATES = 4 };

typedef struct SeamWalk {
    Twins twins;
    SeamRoom room;
    Random random;
    shv_pose frame; /* the room's centre and angle */
    shv_shape figures[FIGURE_COUNT];
    shv_shape crates[MOST_CRATES];
    int crate_count;
    int thin_count; /* the lines and points, which follow the crates */
    shv_body start; /* the player, as it began */
    shv_move held;
    int ticks_held;
} SeamWalk;

void seam_walk_open(SeamWalk *walk, SeamRoom room, uint64_t seed);
void seam_walk_close(SeamWalk *walk);

/* Picks the next move. Before it, a line or a point may be moved, or the player put back. */
WalkMove seam_walk_next(SeamWalk *walk);

#endif
