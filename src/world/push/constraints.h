/* Turns overlaps into constraints: half-planes of moves inside which two parts cannot overlap. */
#ifndef SHV_WORLD_PUSH_CONSTRAINTS_H
#define SHV_WORLD_PUSH_CONSTRAINTS_H

#include "world/push/planes.h"

/* Which half-plane an overlap gets, when the feasible point breaks that of its penetration vector.
 */
typedef enum Planes {
    /* That one all the same. This is the textbook rule, by which a body slips round a corner. But
     * such constraints can contradict each other, or do worse than standing still. */
    PLANES_OF_PENETRATION,
    /* That of the line which separates the two at the feasible point. These always have an answer.
     */
    PLANES_OF_SEPARATION,
    PLANES_AS_GIVEN
} Planes;

/* If the body that gives way is no member yet, it becomes one. */
void shv_constrain_overlap(Island *island, const Overlap *overlap, Planes planes);

/* Whether a constraint of its group keeps a candidate apart too. */
bool shv_is_behind_constraint(const Island *island, const Candidate *candidate);

/* Constrains a candidate by the separating line that it has already. */
void shv_constrain_resting(Island *island, int candidate);

/* Whether any body moves farther than the push allows. */
bool shv_any_moves_too_far(const Island *island);

/* Constrains each body that does. False if there is none. */
bool shv_constrain_long_moves(Island *island);

/* Whether a plane of penetration has taken one part so far round another that it may have gone
 * through. */
bool shv_may_have_tunnelled(const Island *island);

/* Gives a plane of separation to each constraint that the feasible point breaks. False if none
 * does. */
bool shv_take_planes_of_separation(Island *island);

/* Lets each step between flush bodies be the obstacle that it really is, for when there is no room
 * to climb it. False if no constraint climbs one. */
bool shv_give_up_steps(Island *island);

/* Looks for active constraints whose parts have slid to the end of their face, and gives them the
 * next face. The feasible point keeps that one too, so the answer can only improve. False if there
 * are none. */
bool shv_follow_faces(Island *island);

#endif
