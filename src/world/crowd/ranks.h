/* Rule 12 in a crowd whose walkers have several ranks. */
#ifndef SHV_WORLD_CROWD_RANKS_H
#define SHV_WORLD_CROWD_RANKS_H

#include "world/crowd/crowd.h"

/* Many of a higher rank could squeeze one of a lower rank without end. So they feel this share of
 * its force, though that may only slow them. */
#define FELT_FROM_BELOW 0.4

/* The inverse of the mass that a node has against another. A few leaders feel nothing from below.
 */
static inline double yield_to(const Crowd *crowd, const CrowdNode *node, const CrowdNode *other) {
    if (node->rank <= other->rank || other->inverse_mass == 0) {
        return node->inverse_mass;
    }
    return crowd->measures.catches_up && node->rank == crowd->rank
               ? 0
               : FELT_FROM_BELOW * lesser(node->inverse_mass, other->inverse_mass);
}

/* Call it on the sweeps' answers. It uses the room of the safe moves. */
void shv_undo_pushes_from_below(Crowd *crowd);

#endif
