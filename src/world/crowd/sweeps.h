/* Finds a crowd's answers by Gauss-Seidel's sweeps, and wakes the bodies that those move. */
#ifndef SHV_WORLD_CROWD_SWEEPS_H
#define SHV_WORLD_CROWD_SWEEPS_H

#include "world/crowd/crowd.h"

/* Gives the listed nodes all their lines, of which those from this one on are new, and makes room
 * for their answers. Both functions are false if memory runs out. */
bool shv_crowd_complete_lines(Crowd *crowd, int first_line);

bool shv_crowd_sweep(Crowd *crowd);

#endif
