/* The pairs of convex parts that may meet in a push. */
#ifndef SHV_WORLD_PUSH_CANDIDATES_H
#define SHV_WORLD_PUSH_CANDIDATES_H

#include "world/push/island.h"

/* Lists a member's candidates, unless that is done, but for those that an earlier member listed. */
void shv_candidates_list(Island *island, int node);

static inline PlacedPart part_after(const Island *island, int body, int part, shv_vec2 move) {
    return piece_after(island_body(island, body), part, move);
}

/* GJK-EPA on the two parts, with the two bodies moved by so much. */
shv_distance_result shv_candidate_measure(const Island *island, const Candidate *candidate,
                                          shv_vec2 move_a, shv_vec2 move_b);

/* The same, and keeps the separating line that it finds. */
shv_distance_result shv_candidate_update(const Island *island, Candidate *candidate,
                                         shv_vec2 move_a, shv_vec2 move_b);

/* The contact that a measurement at those moves found. */
shv_contact shv_candidate_contact(const Island *island, const Candidate *candidate, shv_vec2 move_a,
                                  shv_vec2 move_b, const shv_distance_result *found);

#endif
