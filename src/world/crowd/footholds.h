/* The lines that upright bodies add to a crowd: none is pushed up a wall, or over a pit. */
#ifndef SHV_WORLD_CROWD_FOOTHOLDS_H
#define SHV_WORLD_CROWD_FOOTHOLDS_H

#include "world/crowd/crowd.h"

/* Whether one of a line's two bodies stands on the other. */
bool shv_line_is_underfoot(const Crowd *crowd, const Contact *line);

/* A walker whose stride goes into the slope that it stands on keeps its level speed up that. */
void shv_aim_up_slopes(Crowd *crowd);

/* Each wall that leans away, from this line on, gets a second line in which rising does not help.
 */
void shv_level_walls(Crowd *crowd, int first_line);

/* Each body that the sweeps' answer would take over a pit gets a line at its brink. */
void shv_mind_pits(Crowd *crowd);

#endif
