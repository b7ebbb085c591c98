#include "world/substep.h"

#include "world/candidates.h"
#include "world/push.h"

/* The overlap that a resting pair would have, had only the one that pushes moved. If that one is
 * held still, it is shown pressing by the length of the wish. */
static shv_contact resting_contact(const Island *island, Candidate pair) {
    const double wish = vec_length(mover_wish(island));
    const double advance = vec_dot(pair.normal, feasible_of(island, pair.a));
    shv_vec2 move_a = {0, 0};
    shv_vec2 move_b = {0, 0};
    if (node_of(island, pair.a) == GROUND) {
        move_b = vec_scale(pair.normal, -wish);
    } else if (advance < -pair.tolerance) {
        move_a = feasible_of(island, pair.b);
        pair = (Candidate){.a = pair.b, .b = pair.a, .part_a = pair.part_b, .part_b = pair.part_a};
    } else if (advance > pair.tolerance) {
        move_a = feasible_of(island, pair.a);
    } else {
        move_a = vec_scale(pair.normal, wish);
    }
    const shv_distance_result found = shv_candidate_measure(island, &pair, move_a, move_b);
    return shv_candidate_contact(island, &pair, move_a, move_b, &found);
}

static void report_contacts(const Island *island, Report *report) {
    for (int i = 0; i < island->sources.count; i++) {
        const Source *source = &island->sources.items[i];
        if (source->kind == SOURCE_MAX_MOVE || !source->is_active_at_feasible) {
            continue;
        }
        const shv_contact contact =
            source->kind == SOURCE_RESTING
                ? resting_contact(island, island->candidates.items[source->candidate])
                : source->contact;
        if (!vec_equal(contact.vector, (shv_vec2){0, 0})) {
            shv_report_contact(report, &island->work->memory, &contact);
        }
    }
}

/* Against something fixed, moves within the tolerance are rounding, and would make bodies creep. */
static bool is_held_still(const Island *island) {
    for (int node = MOVER; node < island->members.count; node++) {
        if (vec_length(island->members.items[node].feasible) > island->problem.tolerance) {
            return false;
        }
    }
    for (int i = 0; i < island->problem.constraints.count; i++) {
        if (island->problem.constraints.items[i].a == GROUND) {
            return true;
        }
    }
    return false;
}

/* Takes the solver's rounding off a move that is all or nothing. */
static double tidy(double move, double wish, double precision) {
    if (fabs(move - wish) <= precision / 8) {
        return wish;
    }
    return fabs(move) <= precision / 8 ? 0 : move;
}

static void move_bodies(const Island *island, Bodies *bodies, Report *report) {
    const shv_vec2 wish = mover_wish(island);
    const double precision = island->problem.precision;
    for (int node = MOVER; node < island->members.count; node++) {
        const Member *member = &island->members.items[node];
        const shv_vec2 move = {tidy(member->feasible.x, wish.x, precision),
                               tidy(member->feasible.y, wish.y, precision)};
        shv_report_move(report, &island->work->memory, bodies, member->body, move);
    }
}

bool shv_substep(shv_world *world, const Push *push) {
    Island *island = &world->island;
    const bool is_solved =
        shv_island_open(island, &world->bodies, &world->work, push) && shv_push_solve(island);
    if (is_solved) {
        report_contacts(island, &world->report);
        if (!is_held_still(island)) {
            move_bodies(island, &world->bodies, &world->report);
        }
    }
    shv_island_close(island);
    return is_solved;
}
