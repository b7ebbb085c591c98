/* The pairs of convex parts that may meet in a push. */
#ifndef SHV_WORLD_CANDIDATES_H
#define SHV_WORLD_CANDIDATES_H

#include "world/island.h"

/* Lists a member's candidates, unless that is done, but for those that an earlier member listed. */
void shv_candidates_list(Island *island, int node);

/* One of a candidate's parts, and where it stands after a move. */
typedef struct PlacedPart {
    shv_shape shape;
    shv_pose pose;
} PlacedPart;

static inline PlacedPart part_after(const Island *island, int body, int part, shv_vec2 move) {
    const Body *whole = island_body(island, body);
    return (PlacedPart){shape_piece(&whole->is.shape, part), body_pose_after(whole, move)};
}

/* The gap between two convex parts along a unit vector from A toward B. */
static inline double gap_along(PlacedPart a, PlacedPart b, shv_vec2 normal) {
    /* From A's position, so that parts far out keep their digits. */
    b.pose.position = vec_sub(b.pose.position, a.pose.position);
    a.pose.position = (shv_vec2){0, 0};
    return vec_dot(normal, vec_sub(shv_shape_support(&b.shape, b.pose, vec_neg(normal)),
                                   shv_shape_support(&a.shape, a.pose, normal)));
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
