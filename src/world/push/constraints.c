#include "world/push/constraints.h"

#include "world/push/candidates.h"

/* A constraint on the length of a move is a tangent to a circle this much smaller than the longest
 * move allowed, so that a few tangents suffice. */
static const double TANGENT_SHARE = 0.9;

static Constraint between_nodes_of(const Island *island, const Candidate *candidate) {
    return (Constraint){
        .a = node_of(island, candidate->a), .b = node_of(island, candidate->b), .is_active = true};
}

static Constraint with_plane(Constraint constraint, Plane plane) {
    constraint.normal = plane.normal;
    constraint.gap = plane.gap;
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
    return slack_at_feasible(island, constraint) >= -island->tolerance;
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

/* The line that separates a candidate's own two parts at the feasible point, seams or no seams.
 */
static Constraint with_own_plane(const Island *island, const Candidate *candidate,
                                 Constraint constraint) {
    const shv_distance_result found = shv_candidate_measure(
        island, candidate, feasible_of(island, candidate->a), feasible_of(island, candidate->b));
    const Plane plane = plane_of(&found, relative_feasible(island, &constraint));
    return relaxed(island, with_plane(constraint, plane));
}

static void take_plane_of_separation(Island *island, Constraint *constraint, Source *source) {
    const Candidate *pair = &island->candidates.items[source->candidate];
    island_charge(island, QUERY_COST);
    *constraint =
        with_plane(*constraint, shv_plane_of_separation(island, pair, feasible_of(island, pair->a),
                                                        feasible_of(island, pair->b)));
    source->excludes_feasible = false;
    if (!island->has_feasible) {
        return;
    }
    const double slack = slack_at_feasible(island, constraint);
    if (slack >= -island->tolerance) {
        *constraint = relaxed(island, *constraint);
        return;
    }
    const Constraint own = with_own_plane(island, pair, *constraint);
    const bool is_same = vec_equal(own.normal, constraint->normal);
    source->climbs_step = !is_same && slack >= -HIGHEST_LIP * shv_flush_of_candidate(island, pair);
    *constraint = source->climbs_step ? *constraint : own;
}

static bool may_tunnel(const Island *island, const Candidate *candidate,
                       const Constraint *constraint) {
    const shv_vec2 end = relative_move(constraint, island->problem.nodes.items);
    return vec_length(vec_sub(end, relative_feasible(island, constraint))) >=
           candidate->tunnel_length;
}

static bool may_slip(const Island *island, int body) {
    const Mover *mover = mover_at(island, node_of(island, body));
    /* With no feasible point, the penetration vector is all that there is to go by. */
    const bool stands = body_is_upright(island_body(island, body)) && island->has_feasible;
    return !stands && !(mover && mover->no_slip);
}

/* Gives a contact the vector of the plane that its constraint has taken. */
static void show_along(const Island *island, const Constraint *constraint, shv_contact *contact) {
    const double depth = -constraint_slack(constraint, island->problem.nodes.items);
    if (vec_span(vec_sub(vec_unit(contact->vector), constraint->normal)) > SAME_ANGLE ||
        depth > vec_length(contact->vector) + island->tolerance) {
        const shv_vec2 start = vec_sub(contact->point, contact->vector);
        contact->vector =
            vec_without_negative_zero(vec_scale(constraint->normal, greater(depth, 0)));
        contact->point = vec_add(start, contact->vector);
        contact->at_joint = true;
    }
}

bool shv_is_behind_constraint(const Island *island, const Candidate *candidate) {
    for (int i = 0; i < island->sources.count; i++) {
        const Source *source = &island->sources.items[i];
        const Constraint *constraint = &island->problem.constraints.items[i];
        if (source_has_candidate(source) &&
            in_one_group(island, candidate, &island->candidates.items[source->candidate]) &&
            shv_plane_along(island, candidate, constraint->normal).gap >=
                constraint->gap - candidate->tolerance) {
            return true;
        }
    }
    return false;
}

void shv_constrain_overlap(Island *island, const Overlap *overlap, Planes planes) {
    ASSUME(!island->candidates.items[overlap->candidate].is_constrained);
    Candidate *pair = &island->candidates.items[overlap->candidate];
    const bool is_new_member = node_of(island, pair->b) == GROUND;
    if (is_new_member && !shv_island_add(island, pair->b)) {
        return;
    }
    pair->is_constrained = true;
    Source source = {
        .contact = overlap->contact, .kind = SOURCE_OVERLAP, .candidate = overlap->candidate};
    Constraint constraint = with_plane(between_nodes_of(island, pair), overlap->plane);
    if (overlap->may_be_seam) {
        take_plane_of_separation(island, &constraint, &source);
        show_along(island, &constraint, &source.contact);
    } else if (planes == PLANES_AS_GIVEN) {
        show_along(island, &constraint, &source.contact);
    } else if (keeps_feasible(island, &constraint)) {
        constraint = relaxed(island, constraint);
    } else if (planes == PLANES_OF_PENETRATION && may_slip(island, pair->a) &&
               may_slip(island, pair->b) && !may_tunnel(island, pair, &constraint)) {
        source.excludes_feasible = true;
    } else {
        take_plane_of_separation(island, &constraint, &source);
    }
    if (shv_island_constrain(island, &constraint, &source) && is_new_member) {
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
    pair->is_constrained = shv_island_constrain(island, &constraint, &source);
}

static bool moves_too_far(const Island *island, int node) {
    const shv_vec2 move = island->problem.nodes.items[node].move;
    const double most = island->push.max_move;
    const double tolerance = island->tolerance;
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
            added = shv_island_constrain(island, &tangent, &(Source){.kind = SOURCE_MAX_MOVE});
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
            take_plane_of_separation(island, &island->problem.constraints.items[i], source);
            changed = true;
        }
    }
    return changed;
}

bool shv_give_up_steps(Island *island) {
    bool changed = false;
    for (int i = 0; i < island->sources.count; i++) {
        Source *source = &island->sources.items[i];
        if (source->climbs_step) {
            Constraint *constraint = &island->problem.constraints.items[i];
            *constraint =
                with_own_plane(island, &island->candidates.items[source->candidate], *constraint);
            source->climbs_step = false;
            changed = true;
        }
    }
    return changed;
}

static bool follow_face(Island *island, const Candidate *candidate, Constraint *constraint) {
    const shv_vec2 move_a = feasible_of(island, candidate->a);
    const double probe = FACE_PROBE * island->tolerance;
    for (int side = -1; side <= 1; side += 2) {
        /* Pressed in a little, so that the nearest feature is the next face and not the corner. */
        shv_vec2 move_b = feasible_of(island, candidate->b);
        move_b = vec_add_scaled(move_b, constraint->normal, -probe / 2);
        move_b = vec_add_scaled(move_b, vec_perp(constraint->normal), side * probe);
        island_charge(island, QUERY_COST);
        const Constraint next =
            with_plane(*constraint, shv_plane_of_separation(island, candidate, move_a, move_b));
        const bool turns = vec_length(vec_sub(next.normal, constraint->normal)) > LEAST_TURN;
        const bool recedes = !is_alone(island, candidate) &&
                             slack_at_feasible(island, &next) >
                                 slack_at_feasible(island, constraint) +
                                     HIGHEST_LIP * shv_flush_of_candidate(island, candidate);
        if ((turns || recedes) && keeps_feasible(island, &next)) {
            *constraint = relaxed(island, next);
            return true;
        }
    }
    return false;
}

/* Two tiles at one corner may hold its two faces. If each took the other's, nothing would change.
 */
static bool face_is_taken(const Island *island, int index) {
    const Source *sources = island->sources.items;
    const Constraint *constraints = island->problem.constraints.items;
    const Candidate *own = &island->candidates.items[sources[index].candidate];
    for (int i = 0; i < index && !is_alone(island, own); i++) {
        if (sources[i].has_followed &&
            in_one_group(island, own, &island->candidates.items[sources[i].candidate]) &&
            vec_length(vec_sub(constraints[i].normal, constraints[index].normal)) <= LEAST_TURN &&
            fabs(constraints[i].gap - constraints[index].gap) <=
                shv_flush_of_candidate(island, own)) {
            return true;
        }
    }
    return false;
}

bool shv_follow_faces(Island *island) {
    bool changed = false;
    for (int i = 0; i < island->sources.count; i++) {
        Source *source = &island->sources.items[i];
        Constraint *constraint = &island->problem.constraints.items[i];
        source->has_followed =
            source_has_candidate(source) && constraint->multiplier > 0 &&
            !face_is_taken(island, i) &&
            follow_face(island, &island->candidates.items[source->candidate], constraint);
        changed = changed || source->has_followed;
    }
    return changed;
}
