#include "world/push/island.h"

static bool add_island_node(Island *island, int body, Node node) {
    Memory *memory = &island->work->memory;
    return ARRAY_RESERVE(memory, island->members, island->members.count + 1) &&
           ARRAY_PUSH(memory, island->problem.nodes, node) &&
           ARRAY_PUSH(memory, island->members, (Member){.body = body});
}

static bool add_member(Island *island, int body) {
    ASSUME(node_of(island, body) == GROUND);
    const Body *added = island_body(island, body);
    if (!add_island_node(
            island, body,
            (Node){.weight = island->push.movers[0].is_machine ? 0 : added->def.weight})) {
        return false;
    }
    island->node_of.items[body] = island->members.count - 1;
    /* The finest member sets the tolerance, as far as the coordinates there have the digits. */
    Problem *problem = &island->problem;
    const double magnitude = body_magnitude(island_body(island, first_mover(island)));
    island->tolerance =
        greater(lesser(island->tolerance, body_tolerance(added)), resolution_at(magnitude));
    problem->precision = greater(SOLVER_PRECISION * island->tolerance, rounding_at(magnitude));
    return true;
}

bool shv_island_constrain(Island *island, const Constraint *constraint, const Source *source) {
    ASSUME(constraint->a != constraint->b && constraint->b != GROUND);
    ASSUME(constraint->a < island->members.count && constraint->b < island->members.count);
    ASSUME(fabs(vec_length(constraint->normal) - 1) < TIE_ANGLE && isfinite(constraint->gap));
    Memory *memory = &island->work->memory;
    return ARRAY_RESERVE(memory, island->sources, island->sources.count + 1) &&
           ARRAY_PUSH(memory, island->problem.constraints, *constraint) &&
           ARRAY_PUSH(memory, island->sources, *source);
}

/* Lets node b move, beside node a, only along a vector and no farther. */
static bool tie(Island *island, int a, int b, shv_vec2 along) {
    const double length = vec_length(along);
    shv_vec2 normal = length > 0 ? vec_neg(vec_unit(along)) : (shv_vec2){1, 0};
    bool is_tied = true;
    for (int side = 0; side < 4 && is_tied; side++, normal = vec_perp(normal)) {
        const Constraint constraint = {.normal = normal,
                                       .gap = side == 0 ? length : 0,
                                       .a = a,
                                       .b = b,
                                       .is_active = side % 2 == 1};
        is_tied = shv_island_constrain(island, &constraint, &(Source){.kind = SOURCE_TIE});
    }
    return is_tied;
}

/* A holder and what it holds move as one, so they join together. */
static bool add_partner(Island *island, int body) {
    const int partner = partner_of(island->bodies, body);
    if (node_of(island, partner) != GROUND || !body_is_pushable(island_body(island, partner))) {
        return true;
    }
    const int node = node_of(island, body);
    if (!add_member(island, partner) ||
        !tie(island, node, node_of(island, partner), (shv_vec2){0, 0})) {
        return false;
    }
    Node *nodes = island->problem.nodes.items;
    const Mover *mover = mover_at(island, node);
    nodes[node_of(island, partner)].move = nodes[node].wish;
    nodes[node_of(island, partner)].wish = vec_scale(nodes[node].wish, mover && mover->is_carried);
    return true;
}

bool shv_island_add(Island *island, int body) {
    return add_member(island, body) && add_partner(island, body);
}

static bool add_movers(Island *island) {
    const Push *push = &island->push;
    for (const Mover *mover = push->movers; mover < push->movers + push->mover_count; mover++) {
        if (!add_member(island, mover->body)) {
            return false;
        }
        const shv_vec2 wish = vec_scale(mover->wish, push->share);
        island->problem.nodes.items[node_of(island, mover->body)] =
            (Node){.wish = wish, .weight = mover->weight, .move = wish};
    }
    for (int node = MOVER; node < MOVER + push->mover_count; node++) {
        const Mover *mover = mover_at(island, node);
        const shv_vec2 wish = island->problem.nodes.items[node].wish;
        if ((mover->is_machine && !tie(island, GROUND, node, wish)) ||
            !add_partner(island, mover->body)) {
            return false;
        }
    }
    return true;
}

bool shv_island_open(Island *island, const Bodies *bodies, Work *work, const Push *push) {
    ASSUME(island->members.count == 0 /* it is closed */ && push->mover_count > 0);
    island->bodies = bodies;
    island->work = work;
    island->push = *push;
    island->has_feasible = !push->starts_in_overlap;
    island->listed = MOVER;
    island->tolerance = INFINITY;
    shv_solver_reset(&island->solver);
    return shv_ints_pad(&island->node_of, &work->memory, bodies->all.count) &&
           add_island_node(island, NO_BODY, (Node){0}) && add_movers(island);
}

void shv_island_close(Island *island) {
    for (int node = MOVER; node < island->members.count; node++) {
        island->node_of.items[island->members.items[node].body] = GROUND;
    }
    island->problem.nodes.count = island->problem.constraints.count = 0;
    island->members.count = island->sources.count = island->candidates.count = 0;
}

/* Whether anything fixed or heavy is in the push. If not, all could go along with the mover. */
static bool is_opposed(const Island *island) {
    const Problem *problem = &island->problem;
    for (int i = 0; i < problem->constraints.count; i++) {
        const Constraint *constraint = &problem->constraints.items[i];
        if (island->sources.items[i].kind != SOURCE_MAX_MOVE &&
            (constraint->a == GROUND || problem->nodes.items[constraint->b].weight > 0)) {
            return true;
        }
    }
    return false;
}

Problem *shv_island_problem(Island *island) {
    /* A mover that nothing opposes makes its wish exactly, and the rest is quicker to solve. */
    island->problem.fixed_count =
        island->push.mover_count > 1 || is_opposed(island) ? MOVER : MOVER + 1;
    island->problem.tolerance =
        greater(island->push.leeway * island->tolerance, island->problem.precision);
    return &island->problem;
}

bool shv_island_solve(Island *island) {
    Work *work = island->work;
    return shv_solve(&island->solver, shv_island_problem(island), &work->memory, &work->budget);
}
