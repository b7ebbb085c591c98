/* Turning overlaps into limits: half-planes of moves inside which a pair cannot overlap.
 *
 * The first choice is the half-plane of the penetration vector. It is "bold" if the anchor lies
 * outside it, as when a body slips round a corner. Bold limits can contradict each other; limits
 * that all hold the anchor cannot.
 */
#ifndef SHV_WORLD_LINKS_H
#define SHV_WORLD_LINKS_H

#include "world/state.h"

/* Makes the body a member of the push. */
bool shv_links_wake(shv_world *world, int body);

/* Links a pair, given what GJK-EPA found at the present moves. */
void shv_links_add(shv_world *world, int pair_index, const shv_distance_result *found);

/* Links a pair by the line that it has already. */
void shv_links_add_resting(shv_world *world, int pair_index);

/* Reports a contact for each link that is pressed at the anchor. */
void shv_links_report(shv_world *world);

/* Replaces the bold limits, and allows no more. False if there were none. */
bool shv_links_play_safe(shv_world *world);

/* Whether a bold limit has taken one part so far round another that it may have gone through. */
bool shv_links_leapt(const shv_world *world);

bool shv_links_too_fast(const Push *push);

/* Limits the speed of each body that moves farther than the cap. False if none does. */
bool shv_links_cap_speeds(shv_world *world);

/* Looks for pressed limits whose pair has slid to the end of its face, and gives them the next
 * face instead. The anchor holds that one too, so the answer can only improve. False if none. */
bool shv_links_follow_faces(shv_world *world);

#endif
