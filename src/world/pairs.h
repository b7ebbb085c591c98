/* Finding the overlaps that a push's present moves would make. */
#ifndef SHV_WORLD_PAIRS_H
#define SHV_WORLD_PAIRS_H

#include "world/state.h"

/* Links what overlaps, and follows the push into the bodies that this wakes. False if nothing
 * overlaps that is not linked already. */
bool shv_pairs_scan(shv_world *world);

/* GJK-EPA on the pair's parts, with the two bodies moved by so much. */
shv_distance_result shv_pair_measure(const shv_world *world, const Pair *pair, shv_vec2 move_a,
                                     shv_vec2 move_b);

/* The same, and keeps the line that it finds between them. */
shv_distance_result shv_pair_part(shv_world *world, Pair *pair, shv_vec2 move_a, shv_vec2 move_b);

/* Lists a member's pairs, unless that is done, but for those that an earlier member has listed. */
void shv_pairs_gather(shv_world *world, int node);

static inline int node_of(const shv_world *world, int body) {
    return world_body(world, body)->node;
}

static inline shv_vec2 move_of(const shv_world *world, int body) {
    return world->push.problem.nodes.items[node_of(world, body)].move;
}

static inline shv_vec2 anchor_of(const shv_world *world, int body) {
    return world->push.members.items[node_of(world, body)].anchor;
}

#endif
