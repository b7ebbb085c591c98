/* Moves *blocks* of a crowd: a body, and all that it runs into on its way, along one direction.
 *
 * A block starts from the safe moves and leaves them safe. It is exact for a stack or a chain of
 * any length, and costs what it reaches, since it lists each body as it comes to it.
 */
#ifndef SHV_WORLD_CROWD_BLOCKS_H
#define SHV_WORLD_CROWD_BLOCKS_H

#include "world/crowd/crowd.h"

/* Call this before the rest. It gives each node that has no safe move one of zero. */
bool shv_blocks_prepare(Crowd *crowd);

/* Takes a mover on toward a move, as far as that helps rule 11's sum. A machine, or a lone walker,
 * also pushes aside the weightless bodies that its block cannot take along. */
void shv_blocks_catch_up(Crowd *crowd, int node, shv_vec2 goal);

/* Pushes back what is over a node's lines, or would be after it had gone so much farther. If it may
 * recoil, it gives way itself to what cannot. Returns the depth of the worst line that is left. */
double shv_blocks_make_room(Crowd *crowd, int node, shv_vec2 ahead, double tolerance,
                            bool may_recoil);

/* Moves a node's block so far along a normal, if there is room. Returns the way that is left. */
double shv_blocks_push_out(Crowd *crowd, int node, shv_vec2 normal, double depth);

/* Lists what would be over the source's lines after it had gone so much farther. */
void shv_blocks_list_resistances(Crowd *crowd, shv_vec2 ahead, double tolerance,
                                 Resistances *found);

#endif
