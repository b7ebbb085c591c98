/* Phases 3 to 6 of a move, as docs/method.md numbers them. A push goes through them in rounds:
 *
 *   3. Find contacts: ask GJK-EPA what the present moves make overlap.      (contacts.c)
 *   4. Build constraints: each overlap rules out a half-plane of moves.     (constraints.c)
 *   5. Solve: find the best moves within all the constraints.               (solver/)
 *   6. Verify: go back to 3. When that finds nothing new, the moves are feasible.
 */
#include "world/push/rounds.h"

#include <limits.h>

/* Among more constraints than this, planes of penetration would contradict each other, and a cold
 * start is slow. */
enum { MOST_FOR_COLD_START = 16 };

enum { MAX_PUSH_ROUNDS = 256, MAX_IMPROVEMENTS = 8, IMPROVING_BUDGET = 1000000 };

typedef enum Outcome {
    OUTCOME_SOLVED,        /* there are new moves, which have yet to be verified */
    OUTCOME_VERIFIED,      /* the moves leave no overlap */
    OUTCOME_CONTRADICTORY, /* no sound moves keep all the constraints */
    OUTCOME_TOO_MANY,      /* there are too many constraints to go on this way */
    OUTCOME_FAILED
} Outcome;

static Outcome solve_for_moves(Island *island) {
    const bool is_solved =
        shv_island_solve(island) || (shv_give_up_steps(island) && shv_island_solve(island));
    return is_solved ? OUTCOME_SOLVED : OUTCOME_CONTRADICTORY;
}

static Outcome run_round(Island *island, Planes planes, int most_constraints) {
    const bool found_more = shv_constrain_long_moves(island) ||
                            shv_find_contacts(island, planes, most_constraints) ||
                            shv_constrain_upright(island);
    if (island_must_stop(island)) {
        return OUTCOME_FAILED;
    }
    if (!found_more) {
        return OUTCOME_VERIFIED;
    }
    if (island->sources.count > most_constraints) {
        return OUTCOME_TOO_MANY;
    }
    /* A slip round a corner must not carry a body through anything. */
    const Outcome outcome = solve_for_moves(island);
    return planes == PLANES_OF_PENETRATION && shv_may_have_tunnelled(island) ? OUTCOME_CONTRADICTORY
                                                                             : outcome;
}

static Outcome run_rounds(Island *island, Planes planes, int most_constraints) {
    Outcome outcome = OUTCOME_SOLVED;
    for (int round = 0; round < MAX_PUSH_ROUNDS && outcome == OUTCOME_SOLVED; round++) {
        outcome = run_round(island, planes, most_constraints);
    }
    return outcome;
}

/* Solves again after the constraints have changed, and goes on from there. */
static Outcome resume(Island *island, int most_constraints) {
    return solve_for_moves(island) == OUTCOME_SOLVED
               ? run_rounds(island, PLANES_OF_SEPARATION, most_constraints)
               : OUTCOME_FAILED;
}

/* A slip round a corner must beat standing still, or a body held into a corner would jitter. */
static bool slips_are_sound(const Island *island) {
    return !island->has_feasible || shv_problem_gain(&island->problem) > 0;
}

/* Tries the textbook's planes, and falls back on planes of separation. */
static Outcome push_few(Island *island) {
    /* A held body's weight tells even if nothing is met. */
    const bool holds_any = island->members.count > MOVER + island->push.mover_count;
    if (holds_any && solve_for_moves(island) != OUTCOME_SOLVED) {
        return OUTCOME_FAILED;
    }
    const Outcome outcome = run_rounds(island, PLANES_OF_PENETRATION, MOST_FOR_COLD_START);
    const bool falls_back = outcome == OUTCOME_CONTRADICTORY ||
                            (outcome == OUTCOME_VERIFIED && !slips_are_sound(island));
    return falls_back && shv_take_planes_of_separation(island) ? resume(island, MOST_FOR_COLD_START)
                                                               : outcome;
}

/* Whether the wish is over an eighth of the largest body that is pushed. The present contacts then
 * make a poor warm start. */
static bool outruns_members(const Island *island) {
    double size = 0;
    for (int node = MOVER + island->push.mover_count; node < island->members.count; node++) {
        const Body *body = island_body(island, island->members.items[node].body);
        size = greater(size, rect_extent(body->extent));
    }
    return size > 0 && vec_length(mover_wish(island)) > size / 8;
}

/* Among many bodies that are pressed against something, constraining one body's long move just
 * sends another off. Standing still keeps every constraint, so any share of the moves does too:
 * this slows the whole push instead. Of several movers it would also slow those that press nothing.
 */
static void slow_down(Island *island) {
    if (island->push.mover_count > 1 || !island->has_feasible || mover_is_unopposed(island)) {
        return;
    }
    Node *nodes = island->problem.nodes.items;
    double longest = 0;
    for (int node = MOVER; node < island->members.count; node++) {
        longest = greater(longest, vec_length(nodes[node].move));
    }
    if (longest > island->push.max_move) {
        const double share = 0.9 * island->push.max_move / longest;
        for (int node = MOVER; node < island->members.count; node++) {
            nodes[node].wish = vec_scale(nodes[node].wish, share);
            nodes[node].move = vec_scale(nodes[node].move, share);
        }
        for (int i = 0; i < island->sources.count; i++) {
            const Constraint *constraint = &island->problem.constraints.items[i];
            island->sources.items[i].has_slowed |=
                constraint->a == MOVER && constraint->multiplier > 0;
        }
    }
}

static Outcome push_many(Island *island) {
    if (island->push.can_be_shorter && outruns_members(island)) {
        return OUTCOME_FAILED;
    }
    (void)shv_take_planes_of_separation(island);
    Outcome outcome = OUTCOME_SOLVED;
    if (!shv_solve_from_warm_start(island)) {
        outcome = shv_give_up_steps(island) ? solve_for_moves(island) : OUTCOME_FAILED;
    }
    for (int round = 0; round < MAX_PUSH_ROUNDS && outcome == OUTCOME_SOLVED; round++) {
        slow_down(island);
        outcome = run_round(island, PLANES_OF_SEPARATION, INT_MAX);
    }
    return outcome;
}

/* Makes the verified moves the feasible point. Returns whether that changed it. */
static bool accept_moves(Island *island) {
    const double tolerance = island->tolerance;
    bool changed = !island->has_feasible;
    for (int node = MOVER; node < island->members.count; node++) {
        const shv_vec2 move = island->problem.nodes.items[node].move;
        const shv_vec2 change = vec_sub(move, island->members.items[node].feasible);
        changed = changed || vec_dot(change, change) > tolerance * tolerance;
        island->members.items[node].feasible = move;
    }
    for (int i = 0; i < island->sources.count; i++) {
        Source *source = &island->sources.items[i];
        source->excludes_feasible = source->climbs_step = false;
        source->normal_at_feasible = island->problem.constraints.items[i].normal;
        source->is_active_at_feasible =
            island->problem.constraints.items[i].multiplier > 0 || source->has_slowed;
        if (source->kind == SOURCE_CLIMB && source->is_active_at_feasible) {
            island->sources.items[source->wall].is_active_at_feasible = true;
        }
    }
    island->has_feasible = true;
    return changed;
}

/* A half-plane reaches past the end of the face that it came from, and can hold a body back there.
 * This gives such pairs the next face, and solves again.
 */
static void slide_onto_next_faces(Island *island) {
    const shv_vec2 shortfall =
        vec_sub(island->problem.nodes.items[MOVER].wish, island->members.items[MOVER].feasible);
    /* In a crowd some pair is always leaving a face, and the next push sees to it. */
    if (island->sources.count > MOST_BEFORE_CROWD && vec_length(shortfall) <= island->tolerance) {
        return;
    }
    /* A new shape may have far to go round an arc, and has no next substep to finish in. It goes on
     * past a round that gains nothing, since each tile of a wall may hold it back in turn. */
    const bool must_finish = island->push.keeps_former_sides;
    const int rounds = must_finish ? 16 * MAX_IMPROVEMENTS : MAX_IMPROVEMENTS;
    for (int round = 0; round < rounds; round++) {
        if (!shv_follow_faces(island) || resume(island, INT_MAX) != OUTCOME_VERIFIED ||
            !(accept_moves(island) || must_finish)) {
            return;
        }
    }
}

bool shv_push_solve(Island *island) {
    Budget *budget = &island->work->budget;
    const int64_t whole_limit = budget->limit;
    budget_allow(budget,
                 (int64_t)((double)(whole_limit - budget->spent) * island->push.budget_share));

    Outcome outcome = push_few(island);
    if (outcome == OUTCOME_TOO_MANY) {
        outcome = push_many(island);
    }
    if (outcome == OUTCOME_VERIFIED) {
        (void)accept_moves(island);
        budget_allow(budget, IMPROVING_BUDGET);
        slide_onto_next_faces(island);
    }

    budget->limit = whole_limit;
    return outcome == OUTCOME_VERIFIED;
}
