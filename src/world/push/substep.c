/* Makes one push in a world: solves it, moves the bodies, and reports. */
#include "world/push/pushing.h"

#include "world/push/candidates.h"
#include "world/push/planes.h"
#include "world/push/rounds.h"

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
        if (!source_has_candidate(source) || !source->is_active_at_feasible) {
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

/* Whether a candidate's parts lie flat against a constraint's plane, and not just at a seam beside
 * it. */
static bool lies_against(const Island *island, const Candidate *pair, shv_vec2 normal) {
    const double flush = shv_flush_of_candidate(island, pair);
    const shv_vec2 move_a = feasible_of(island, pair->a);
    const shv_vec2 move_b = feasible_of(island, pair->b);
    const double gap =
        shv_plane_along(island, pair, normal).gap + vec_dot(normal, vec_sub(move_b, move_a));
    return fabs(gap) <= flush &&
           shv_candidate_measure(island, pair, move_a,
                                 vec_add_scaled(move_b, normal, -HIGHEST_LIP * flush))
                   .distance < -BOTH_FLUSH * flush;
}

static Touching touching_of(const Island *island, const Candidate *pair, shv_vec2 normal) {
    const PlacedPart a = part_after(island, pair->a, pair->part_a, feasible_of(island, pair->a));
    const PlacedPart b = part_after(island, pair->b, pair->part_b, feasible_of(island, pair->b));
    return shv_touching(&a, &b, normal);
}

/* One constraint serves a whole row of tiles, and each one that is leaned on has been hit. */
static bool report_tiles_hit(const Island *island, const Candidate *own, shv_vec2 normal,
                             Report *report) {
    const Member *member = &island->members.items[own->listed_by];
    bool found = false;
    for (int i = member->first_candidate; i < member->end_candidate; i++) {
        const Candidate *pair = &island->candidates.items[i];
        if (in_one_group(island, own, pair) && lies_against(island, pair, normal)) {
            shv_report_hit(report, &island->work->memory, island->bodies, pair->a, pair->b,
                           touching_of(island, pair, normal), false);
            found = true;
        }
    }
    return found;
}

static void report_hits(const Island *island, Report *report) {
    const Node *nodes = island->problem.nodes.items;
    for (int i = 0; i < island->sources.count; i++) {
        const Source *source = &island->sources.items[i];
        if (!source_has_candidate(source) || !source->is_active_at_feasible) {
            continue;
        }
        const Candidate *pair = &island->candidates.items[source->candidate];
        const Constraint *constraint = &island->problem.constraints.items[i];
        const shv_vec2 normal = source->normal_at_feasible;
        if (constraint->a != GROUND || !report_tiles_hit(island, pair, normal, report)) {
            const shv_vec2 wishes = vec_add(nodes[constraint->a].wish, nodes[constraint->b].wish);
            shv_report_hit(report, &island->work->memory, island->bodies, pair->a, pair->b,
                           touching_of(island, pair, normal),
                           constraint->a != GROUND && vec_dot(normal, wishes) >= 0);
        }
    }
}

/* Against something fixed, moves within the tolerance are rounding, and would make bodies creep. */
static bool is_held_still(const Island *island) {
    for (int node = MOVER; node < island->members.count; node++) {
        if (vec_length(island->members.items[node].feasible) > island->tolerance) {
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

static shv_vec2 tidy_move(const Island *island, int node) {
    const Mover *mover = mover_at(island, node);
    const shv_vec2 move = island->members.items[node].feasible;
    const shv_vec2 wish = mover ? island->problem.nodes.items[node].wish : mover_wish(island);
    if (mover && mover->is_machine) {
        /* It stays on its path to the last digit, and does not stop a hair short. */
        const shv_vec2 whole = vec_scale(mover->wish, island->push.share);
        const bool arrives = vec_length(vec_sub(whole, move)) <= island->tolerance / 4;
        return arrives ? whole : vec_scale(whole, segment_share((shv_vec2){0, 0}, whole, move));
    }
    const double precision = island->problem.precision;
    return (shv_vec2){tidy(move.x, wish.x, precision), tidy(move.y, wish.y, precision)};
}

static void move_bodies(const Island *island, Bodies *bodies, Report *report) {
    ASSUME(island->has_feasible);
    for (int node = MOVER; node < island->members.count; node++) {
        const int body = island->members.items[node].body;
        /* Partners make the very same move: that of the one which joined first. */
        const int partner = node_of(island, partner_of(bodies, body));
        shv_report_move(report, &island->work->memory, bodies, body,
                        tidy_move(island, partner != GROUND && partner < node ? partner : node));
    }
}

static void list_resistances(Island *island) {
    island->resistances.count = 0;
    for (int i = 0; island->push.movers[0].is_machine && i < island->sources.count; i++) {
        const Constraint *constraint = &island->problem.constraints.items[i];
        if (constraint->a == MOVER && source_has_candidate(&island->sources.items[i])) {
            const Resistance resistance = {constraint->normal, constraint->multiplier,
                                           island->members.items[constraint->b].body};
            (void)ARRAY_PUSH(&island->work->memory, island->resistances, resistance);
        }
    }
}

PushResult shv_substep(shv_world *world, const Push *push) {
    Island *island = &world->island;
    const bool is_solved =
        shv_island_open(island, &world->bodies, &world->work, push) && shv_push_solve(island);
    if (is_solved) {
        report_contacts(island, &world->report);
        if (world->report.wants_hits) {
            report_hits(island, &world->report);
        }
        if (!is_held_still(island)) {
            move_bodies(island, &world->bodies, &world->report);
        }
    }
    list_resistances(island);
    const PushResult result = {is_solved, island_is_too_large(island), island->resistances.items,
                               island->resistances.count};
    shv_island_close(island);
    return result;
}
