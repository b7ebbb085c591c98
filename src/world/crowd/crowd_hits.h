/* Rule 15 in a crowd. The sweeps stop early, and may leave a force between two bodies that the safe
 * pass then keeps far apart. That is no hit, and it must not be the only thing that moves a body.
 */
#ifndef SHV_WORLD_CROWD_CROWD_HITS_H
#define SHV_WORLD_CROWD_CROWD_HITS_H

#include "world/crowd/crowd.h"
#include "world/store/report.h"

/* Call it between the safe pass and the moves. A body that has no hit gets its wish, or stays put.
 */
void shv_crowd_report_hits(Crowd *crowd, Report *report);

#endif
