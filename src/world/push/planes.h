/* The planes that a push's contacts take from true surfaces, and never from a seam.
 *
 * A candidate's *group* is all the candidates between the same two bodies, with the fixed bodies
 * counted as one. Any direction gives two convex parts a plane that keeps them apart. What is
 * chosen here is the direction that the group's whole shapes would give.
 */
#ifndef SHV_WORLD_PUSH_PLANES_H
#define SHV_WORLD_PUSH_PLANES_H

#include "world/push/island.h"

/* Two parts are apart while gap + normal . (move of b - move of a) >= 0. */
typedef struct Plane {
    shv_vec2 normal;
    double gap;
} Plane;

/* The plane of what was found with the two moved by so much. */
static inline Plane plane_of(const shv_distance_result *found, shv_vec2 relative_move) {
    return (Plane){found->normal, found->distance - vec_dot(found->normal, relative_move)};
}

static inline bool in_one_group(const Island *island, const Candidate *one,
                                const Candidate *other) {
    return one->b == other->b && (one->a == other->a || (node_of(island, one->a) == GROUND &&
                                                         node_of(island, other->a) == GROUND));
}

/* Whether a candidate's group is sure to hold no other. */
static inline bool is_alone(const Island *island, const Candidate *candidate) {
    return node_of(island, candidate->a) != GROUND &&
           island_body(island, candidate->a)->part_count == 1 &&
           island_body(island, candidate->b)->part_count == 1;
}

/* A candidate's plane along any direction. */
Plane shv_plane_along(const Island *island, const Candidate *candidate, shv_vec2 normal);

/* A candidate that the present moves make overlap, and the plane that leads out. */
typedef struct Overlap {
    int candidate;
    Plane plane;
    shv_contact contact;
    bool may_be_seam; /* no way out served, so this is only the plane of the two parts */
} Overlap;

/* Takes what was found for the deepest candidate of a group. Gives the planes of the shortest way
 * out of the whole group: one, or two where that ends in a corner. Returns how many. */
int shv_planes_of_penetration(Island *island, int deepest, const shv_distance_result *found,
                              Overlap overlaps[2]);

/* An overlap of the mover's new shape, with the line that parted the former shape from
 * the other side. */
Overlap shv_overlap_of_new_shape(const Island *island, const Candidate *candidate,
                                 const shv_distance_result *found);

/* The plane of the surface that a candidate's parts belong to, where it is nearest after these
 * moves. It may be up to `flush_of_candidate` in front of where the candidate's own plane would be.
 */
Plane shv_plane_of_separation(Island *island, const Candidate *candidate, shv_vec2 move_a,
                              shv_vec2 move_b);

/* Whether both surfaces have the normal that was found for two parts that touch before the push. */
bool shv_is_true_normal(const Island *island, const Candidate *candidate,
                        const shv_distance_result *found);

/* How high a step between a candidate's part and the next still counts as flush. */
double shv_flush_of_candidate(const Island *island, const Candidate *candidate);

#endif
