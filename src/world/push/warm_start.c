/* A warm start for a push that reaches many bodies.
 *
 * The pairs that were pressed together in the last push are the ones that touch now. So the bodies'
 * places alone give a good guess at the active constraints, and nothing need be kept between
 * pushes.
 */
#include "world/push/rounds.h"

#include "world/push/candidates.h"

#include <limits.h>

enum { MAX_GUESSES = 30, GUESSES_BETWEEN_SEARCHES = 2 };

/* A push passes to a resting body if it heads that way by more than this cosine. */
static const double LEAST_HEADING = 0.02;

/* Whether the point is on a face of the part that looks along `outward`, and not at its end. */
static bool is_within_face(const Body *body, int part_index, shv_vec2 outward, shv_vec2 point,
                           double margin) {
    const shv_shape part = shape_piece(&body->def.shape, part_index);
    for (int side = -1; side <= 1; side += 2) {
        const shv_vec2 along = vec_scale(vec_perp(outward), side);
        const shv_vec2 end =
            shv_shape_support(&part, body_pose(body), vec_add_scaled(outward, along, LEAN));
        if (vec_dot(along, vec_sub(end, point)) <= margin) {
            return false;
        }
    }
    return true;
}

/* Corner to corner is no rest: many lines separate the two, and most would drag one along. */
static bool rests(const Island *island, Candidate *pair) {
    const bool is_patch = pair->part_a >= island_body(island, pair->a)->part_count ||
                          pair->part_b >= island_body(island, pair->b)->part_count;
    if (pair->is_constrained || pair->gap > pair->tolerance || is_patch ||
        side_of_body(island->bodies, pair->a, pair->b) != SHELF_ABOVE) {
        return false;
    }
    const shv_vec2 still = {0, 0};
    const shv_distance_result found = shv_candidate_update(island, pair, still, still);
    return found.distance <= pair->tolerance &&
           (is_within_face(island_body(island, pair->a), pair->part_a, found.normal, found.point_a,
                           pair->tolerance) ||
            is_within_face(island_body(island, pair->b), pair->part_b, vec_neg(found.normal),
                           found.point_b, pair->tolerance)) &&
           (is_alone(island, pair) || shv_is_true_normal(island, pair, &found));
}

/* A body that lies across several tiles, or parts, needs only one constraint for them all. */
static bool repeats_another(const Island *island, const Candidate *pair) {
    const Member *member = &island->members.items[pair->listed_by];
    for (int i = member->first_candidate; !is_alone(island, pair) && i < member->end_candidate;
         i++) {
        const Candidate *other = &island->candidates.items[i];
        if (other->is_constrained && in_one_group(island, pair, other) &&
            vec_span(vec_sub(other->normal, pair->normal)) < SAME_FACE) {
            return true;
        }
    }
    return false;
}

/* Follows the push outward through the bodies that rest on each other, and lists those candidates.
 * Until the problem is solved, a new member's move says only which way it heads. */
static void find_resting_pairs(Island *island, Ints *resting) {
    const double stride = island->push.max_move / 4;
    resting->count = 0;
    for (int node = MOVER; node < island->members.count && !island_must_stop(island); node++) {
        shv_candidates_list(island, node);
        const Member member = island->members.items[node];
        const shv_vec2 heading = island->problem.nodes.items[node].move;
        const double least = LEAST_HEADING * vec_length(heading);
        for (int i = member.first_candidate; i < member.end_candidate; i++) {
            Candidate *pair = &island->candidates.items[i];
            if (!rests(island, pair) || !ARRAY_PUSH(&island->work->memory, *resting, i)) {
                continue;
            }
            island_charge(island, QUERY_COST);
            if (node_of(island, pair->b) == GROUND &&
                fabs(vec_dot(pair->normal, heading)) > least && shv_island_add(island, pair->b)) {
                island->problem.nodes.items[node_of(island, pair->b)].move =
                    vec_scale(pair->normal, stride);
            }
        }
    }
}

static void constrain_resting_pairs(Island *island) {
    Ints *resting = &island->resting;
    find_resting_pairs(island, resting);
    for (int i = 0; i < resting->count; i++) {
        const Candidate *pair = &island->candidates.items[resting->items[i]];
        if (node_of(island, pair->b) != GROUND && !repeats_another(island, pair)) {
            shv_constrain_resting(island, resting->items[i]);
        }
    }
}

static bool begin_solving(Island *island) {
    Work *work = island->work;
    return shv_solver_begin(&island->solver, shv_island_problem(island), &work->memory,
                            &work->budget);
}

bool shv_solve_from_warm_start(Island *island) {
    Budget *budget = &island->work->budget;
    constrain_resting_pairs(island);
    if (island_must_stop(island) || !begin_solving(island)) {
        return false;
    }
    for (int round = 1; round <= MAX_GUESSES && !island_must_stop(island); round++) {
        const bool is_steady = shv_solver_guess(&island->solver, &island->problem, budget);
        /* New constraints mean a new plan for the factor, so look for them only now and then. */
        const bool looks = is_steady || round % GUESSES_BETWEEN_SEARCHES == 0;
        if (looks && !shv_any_moves_too_far(island) &&
            shv_find_contacts(island, PLANES_OF_SEPARATION, INT_MAX)) {
            if (!begin_solving(island)) {
                return false;
            }
        } else if (is_steady) {
            return shv_solver_finish(&island->solver, &island->problem, budget);
        }
    }
    return shv_island_solve(island);
}
