#include "world/constraints.h"

#include "world/candidates.h"

/* A constraint on the length of a move is a tangent to a circle this much smaller than the longest
 * move allowed, so that a few tangents suffice. */
static const double TANGENT_SHARE = 0.9;

/* How far beside a contact to look for the next face, in tolerances, and the least turn of the
 * normal, in radians, that makes it another face. */
static const double PROBE = 16;
static const double LEAST_TURN = 1e-4;

static bool add_constraint(Island *island, const Constraint *constraint, const Source *source) {
    Memory *memory = &island->work->memory;
    return ARRAY_RESERVE(memory, island->sources, island->sources.count + 1) &&
           ARRAY_PUSH(memory, island->problem.constraints, *constraint) &&
           ARRAY_PUSH(memory, island->sources, *source);
}

static Constraint between_nodes_of(const Island *island, const Candidate *candidate) {
    return (Constraint){
        .a = node_of(island, candidate->a), .b = node_of(island, candidate->b), .is_active = true};
}

/* Gives a constraint the half-plane of what was found with the two moved by so much. */
static Constraint with_plane(Constraint constraint, const shv_distance_result *found,
                             shv_vec2 relative) {
    constraint.normal = found->normal;
    constraint.gap = found->distance - vec_dot(found->normal, relative);
    return constraint;
}

static shv_vec2 relative_feasible(const Island *island, const Constraint *constraint) {
    const Member *members = island->members.items;
    return vec_sub(members[constraint->b].feasible, members[constraint->a].feasible);
}

static double slack_at_feasible(const Island *island, const Constraint *constraint) {
    return constraint->gap + vec_dot(constraint->normal, relative_feasible(island, constraint));
}

static bool keeps_feasible(const Island *island, const Constraint *constraint) {
    return slack_at_feasible(island, constraint) >= -island->problem.tolerance;
}

/* An overlap that the feasible point has already may stay, since there may be no room to undo it.
 * Asking for a little of it back each time keeps rounding from adding up. */
static Constraint relaxed(const Island *island, Constraint constraint) {
    if (island->has_feasible) {
        const double slack = slack_at_feasible(island, &constraint);
        constraint.gap -= lesser(slack + island->problem.precision / 2, 0);
    }
    return constraint;
}

/* The line that separated the mover's former shape from the other part, moved to fit the new one.
 */
static Constraint with_former_plane(const Island *island, const Candidate *candidate,
                                    Constraint constraint) {
    const shv_vec2 still = {0, 0};
    const PlacedPart a = part_after(island, candidate->a, candidate->part_a, still);
    const PlacedPart b = part_after(island, candidate->b, candidate->part_b, still);
    const shv_shape *former = island->push.former_shape;
    const shv_vec2 normal = measure(constraint.a == MOVER ? former : &a.shape, a.pose,
                                    constraint.b == MOVER ? former : &b.shape, b.pose)
                                .normal;
    constraint.normal = normal;
    constraint.gap = vec_dot(normal, vec_sub(shv_shape_support(&b.shape, b.pose, vec_neg(normal)),
                                             shv_shape_support(&a.shape, a.pose, normal)));
    return constraint;
}

static Constraint with_plane_of_separation(const Island *island, const Candidate *candidate,
                                           Constraint constraint) {
    island_charge(island, QUERY_COST);
    if (island->push.former_shape && !island->has_feasible &&
        (constraint.a == MOVER || constraint.b == MOVER)) {
        return with_former_plane(island, candidate, constraint);
    }
    const shv_distance_result found = shv_candidate_measure(
        island, candidate, feasible_of(island, candidate->a), feasible_of(island, candidate->b));
    return relaxed(island, with_plane(constraint, &found, relative_feasible(island, &constraint)));
}

static bool may_tunnel(const Island *island, const Candidate *candidate,
                       const Constraint *constraint) {
    const shv_vec2 end = relative_move(constraint, island->problem.nodes.items);
    return vec_length(vec_sub(end, relative_feasible(island, constraint))) >=
           candidate->tunnel_length;
}

void shv_constrain_overlap(Island *island, int candidate, const shv_distance_result *found,
                           Planes planes) {
    Candidate *pair = &island->candidates.items[candidate];
    const bool is_new_member = node_of(island, pair->b) == GROUND;
    if (is_new_member && !shv_island_add(island, pair->b)) {
        return;
    }
    pair->is_constrained = true;
    const shv_vec2 move_a = move_of(island, pair->a);
    const shv_vec2 move_b = move_of(island, pair->b);
    Source source = {.contact = shv_candidate_contact(island, pair, move_a, move_b, found),
                     .kind = SOURCE_OVERLAP,
                     .candidate = candidate};
    Constraint constraint =
        with_plane(between_nodes_of(island, pair), found, vec_sub(move_b, move_a));
    if (keeps_feasible(island, &constraint) && !island->push.former_shape) {
        constraint = relaxed(island, constraint);
    } else if (planes == PLANES_OF_PENETRATION && !may_tunnel(island, pair, &constraint)) {
        source.excludes_feasible = true;
    } else {
        constraint = with_plane_of_separation(island, pair, constraint);
    }
    if (add_constraint(island, &constraint, &source) && is_new_member) {
        /* A first guess at its move lets the search for contacts find a whole chain in one pass. */
        Node *nodes = island->problem.nodes.items;
        const double depth = lesser(-constraint_slack(&constraint, nodes), island->push.max_move);
        nodes[constraint.b].move = vec_scale(constraint.normal, greater(depth, 0));
    }
}

void shv_constrain_resting(Island *island, int candidate) {
    Candidate *pair = &island->candidates.items[candidate];
    Constraint constraint = between_nodes_of(island, pair);
    constraint.normal = pair->normal;
    constraint.gap = pair->gap;
    constraint = relaxed(island, constraint);
    const Source source = {.kind = SOURCE_RESTING, .candidate = candidate};
    pair->is_constrained = add_constraint(island, &constraint, &source);
}

static bool moves_too_far(const Island *island, int node) {
    const shv_vec2 move = island->problem.nodes.items[node].move;
    const double most = island->push.max_move;
    const double tolerance = island->problem.tolerance;
    return vec_dot(move, move) > most * most + tolerance * tolerance;
}

bool shv_any_moves_too_far(const Island *island) {
    for (int node = MOVER; node < island->members.count; node++) {
        if (moves_too_far(island, node)) {
            return true;
        }
    }
    return false;
}

bool shv_constrain_long_moves(Island *island) {
    bool added = false;
    for (int node = MOVER; node < island->members.count; node++) {
        if (moves_too_far(island, node)) {
            const shv_vec2 move = island->problem.nodes.items[node].move;
            const Constraint tangent = {.normal = vec_scale(move, -1 / vec_length(move)),
                                        .gap = TANGENT_SHARE * island->push.max_move,
                                        .a = GROUND,
                                        .b = node};
            added = add_constraint(island, &tangent, &(Source){.kind = SOURCE_MAX_MOVE});
        }
    }
    return added;
}

bool shv_may_have_tunnelled(const Island *island) {
    for (int i = 0; i < island->sources.count; i++) {
        const Source *source = &island->sources.items[i];
        if (source->excludes_feasible &&
            may_tunnel(island, &island->candidates.items[source->candidate],
                       &island->problem.constraints.items[i])) {
            return true;
        }
    }
    return false;
}

bool shv_take_planes_of_separation(Island *island) {
    bool changed = false;
    for (int i = 0; i < island->sources.count; i++) {
        Source *source = &island->sources.items[i];
        if (source->excludes_feasible) {
            Constraint *constraint = &island->problem.constraints.items[i];
            const Candidate *candidate = &island->candidates.items[source->candidate];
            *constraint = with_plane_of_separation(island, candidate, *constraint);
            source->excludes_feasible = false;
            changed = true;
        }
    }
    return changed;
}

static bool follow_face(const Island *island, const Candidate *candidate, Constraint *constraint) {
    const shv_vec2 move_a = feasible_of(island, candidate->a);
    const double probe = PROBE * island->problem.tolerance;
    for (int side = -1; side <= 1; side += 2) {
        /* Pressed in a little, so that the nearest feature is the next face and not the corner. */
        shv_vec2 move_b = feasible_of(island, candidate->b);
        move_b = vec_add_scaled(move_b, constraint->normal, -probe / 2);
        move_b = vec_add_scaled(move_b, vec_perp(constraint->normal), side * probe);
        const shv_distance_result found = shv_candidate_measure(island, candidate, move_a, move_b);
        island_charge(island, QUERY_COST);
        const Constraint next = with_plane(*constraint, &found, vec_sub(move_b, move_a));
        if (vec_length(vec_sub(next.normal, constraint->normal)) > LEAST_TURN &&
            keeps_feasible(island, &next)) {
            *constraint = relaxed(island, next);
            return true;
        }
    }
    return false;
}

bool shv_follow_faces(Island *island) {
    bool changed = false;
    for (int i = 0; i < island->sources.count; i++) {
        const Source *source = &island->sources.items[i];
        Constraint *constraint = &island->problem.constraints.items[i];
        if (source->kind != SOURCE_MAX_MOVE && constraint->multiplier > 0 &&
            follow_face(island, &island->candidates.items[source->candidate], constraint)) {
            changed = true;
        }
    }
    return changed;
}
