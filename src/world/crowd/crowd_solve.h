/* Moves a crowd by the quick solver. Groups with few contacts are left for the exact one. */
#ifndef SHV_WORLD_CROWD_CROWD_SOLVE_H
#define SHV_WORLD_CROWD_CROWD_SOLVE_H

#include "world/crowd/crowd.h"
#include "world/store/report.h"

/* The movers that were left, group after group. */
typedef struct SmallGroups {
    Movers movers;
    Ints ends;
} SmallGroups;

typedef struct CrowdOutput {
    Bodies *bodies;
    Report *report;
    Carryover *next;    /* gains the pressures */
    SmallGroups *small; /* NULL to leave none */
} CrowdOutput;

/* Makes a share of the movers' wishes. The crowd's `rank` and `round` must be set. */
void shv_crowd_move(Crowd *crowd, const Mover *movers, int count, double share,
                    const CrowdOutput *output);

/* Call it between the safe pass and the moves. A body that has no hit gets its wish, or stays put.
 */
void shv_crowd_report_hits(Crowd *crowd, Report *report);

#endif
