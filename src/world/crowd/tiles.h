/* A row of tiles has one line, though floats may have left steps between them. */
#ifndef SHV_WORLD_CROWD_TILES_H
#define SHV_WORLD_CROWD_TILES_H

#include "world/crowd/crowd.h"

/* Lifts the bodies that the safe moves would take into such a step. Where there is no room for
 * that, it gives the step a line of its own and returns false: the moves must then be found again.
 */
bool shv_climb_tiles(Crowd *crowd);

#endif
