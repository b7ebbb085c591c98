#include "world/contacts.h"

#include "world/candidates.h"

static bool line_stays_open(const Candidate *candidate, shv_vec2 relative) {
    return candidate->gap + vec_dot(candidate->normal, relative) >= -candidate->tolerance;
}

/* Two parts that end apart may still have passed through each other on the way. */
static bool tunnels(const Island *island, const Candidate *candidate, shv_vec2 travel) {
    const PlacedPart a =
        part_after(island, candidate->a, candidate->part_a, feasible_of(island, candidate->a));
    const PlacedPart b =
        part_after(island, candidate->b, candidate->part_b, feasible_of(island, candidate->b));
    const shv_distance_result start = measure(&a.shape, a.pose, &b.shape, b.pose);
    if (!island->has_feasible && start.distance < -candidate->tolerance) {
        return true;
    }
    if (greater(start.distance, 0) + vec_dot(start.normal, travel) >= -candidate->tolerance) {
        return false;
    }
    return shv_cast(&b.shape, b.pose, travel, &a.shape, a.pose).hit;
}

/* Asks GJK-EPA only if the candidate's separating line does not settle it. */
static bool collides(const Island *island, Candidate *candidate, shv_distance_result *found) {
    const shv_vec2 move_a = move_of(island, candidate->a);
    const shv_vec2 move_b = move_of(island, candidate->b);
    const shv_vec2 end = vec_sub(move_b, move_a);
    const bool ends_apart = line_stays_open(candidate, end);
    if (ends_apart && candidate->tunnel_length > 4 * island->push.max_move) {
        return false;
    }
    const shv_vec2 start =
        vec_sub(feasible_of(island, candidate->b), feasible_of(island, candidate->a));
    const shv_vec2 travel = vec_sub(end, start);
    const bool is_long =
        vec_dot(travel, travel) >= candidate->tunnel_length * candidate->tunnel_length;
    if (ends_apart && (!is_long || line_stays_open(candidate, start))) {
        return false;
    }
    *found = shv_candidate_update(island, candidate, move_a, move_b);
    return found->distance < -candidate->tolerance ||
           (is_long && tunnels(island, candidate, travel));
}

/* Of the fixed parts that a body overlaps, only the deepest is constrained. Moving out of that one
 * usually clears its neighbours too, which is what makes the seams between tiles vanish. */
static void find_contacts_of(Island *island, int node, Planes planes) {
    int deepest_candidate = -1;
    shv_distance_result deepest = {.distance = INFINITY};
    const Member member = island->members.items[node];
    for (int i = member.first_candidate; i < member.end_candidate; i++) {
        Candidate *candidate = &island->candidates.items[i];
        shv_distance_result found;
        if (candidate->is_constrained || !collides(island, candidate, &found)) {
            continue;
        }
        island_charge(island, QUERY_COST);
        if (island_must_stop(island)) {
            return;
        }
        if (node_of(island, candidate->a) != GROUND) {
            shv_constrain_overlap(island, i, &found, planes);
        } else if (found.distance < deepest.distance) {
            deepest = found;
            deepest_candidate = i;
        }
    }
    if (deepest_candidate >= 0) {
        shv_constrain_overlap(island, deepest_candidate, &deepest, planes);
    }
}

bool shv_find_contacts(Island *island, Planes planes, int enough) {
    const int count_before = island->sources.count;
    for (int node = MOVER; node < island->members.count && !island_must_stop(island); node++) {
        shv_candidates_list(island, node);
        find_contacts_of(island, node, planes);
        if (island->sources.count > enough) {
            break;
        }
    }
    return island->sources.count > count_before;
}
