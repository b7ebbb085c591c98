/* Turns weights, which may be 0, into masses, which may not. */
#include "world/solver/solver.h"

/* A weightless node gets a mass of 1, and a weight of 1 gets this. The weightless then hold the
 * others back a little, so that much is added to the others' targets, a few times over. */
static const double MASS_PER_WEIGHT = 1e5;
enum { CORRECTIONS = 3 };

void shv_solver_reset(Solver *solver) { solver->lagrangian.cholesky.ordering.constraint_count = 0; }

/* The share of a constraint's correction that falls to its node b. */
static double share_of_b(const Problem *problem, const Constraint *constraint) {
    if (constraint->a < problem->fixed_count || constraint->b < problem->fixed_count) {
        return constraint->a < problem->fixed_count;
    }
    const double weight_a = problem->nodes.items[constraint->a].weight;
    const double total = weight_a + problem->nodes.items[constraint->b].weight;
    return total > 0 ? weight_a / total : 0.5;
}

/* The textbook rule: one contact's vector is shared between its two nodes by their weights. */
static void solve_one_constraint(Problem *problem) {
    Node *nodes = problem->nodes.items;
    for (int i = 0; i < problem->nodes.count; i++) {
        nodes[i].move = nodes[i].wish;
    }
    Constraint *only = &problem->constraints.items[0];
    only->multiplier = greater(-constraint_slack(only, nodes), 0);
    const shv_vec2 vector = vec_scale(only->normal, only->multiplier);
    const double share = share_of_b(problem, only);
    nodes[only->b].move = vec_add_scaled(nodes[only->b].move, vector, share);
    nodes[only->a].move = vec_add_scaled(nodes[only->a].move, vector, share - 1);
}

/* Returns whether there was anything to correct: weightless nodes that move, and weighty ones. */
static bool correct_targets(Problem *problem) {
    bool any_weighty = false;
    bool any_weightless_moves = false;
    for (int i = problem->fixed_count; i < problem->nodes.count; i++) {
        Node *node = &problem->nodes.items[i];
        if (node->weight * MASS_PER_WEIGHT > 1) {
            node->target = vec_add(node->target, vec_sub(node->wish, node->move));
            any_weighty = true;
        } else if (vec_length(vec_sub(node->move, node->wish)) > problem->precision) {
            any_weightless_moves = true;
        }
    }
    return any_weighty && any_weightless_moves;
}

bool shv_solver_begin(Solver *solver, Problem *problem, Memory *memory, Budget *budget) {
    for (int i = 0; i < problem->nodes.count; i++) {
        Node *node = &problem->nodes.items[i];
        node->mass = greater(node->weight * MASS_PER_WEIGHT, 1);
        node->target = node->wish;
        node->move = i < problem->fixed_count ? node->wish : node->move;
    }
    for (int i = 0; i < problem->constraints.count; i++) {
        problem->constraints.items[i].multiplier = 0;
    }
    return shv_lagrangian_begin(&solver->lagrangian, memory, problem, budget);
}

bool shv_solver_guess(Solver *solver, Problem *problem, Budget *budget) {
    return shv_lagrangian_guess(&solver->lagrangian, problem, budget);
}

bool shv_solver_finish(Solver *solver, Problem *problem, Budget *budget) {
    for (int round = 0;; round++) {
        if (!(shv_lagrangian_run(&solver->lagrangian, problem, budget) <= problem->tolerance)) {
            return false;
        }
        if (round == CORRECTIONS || !correct_targets(problem)) {
            return true;
        }
    }
}

bool shv_solve(Solver *solver, Problem *problem, Memory *memory, Budget *budget) {
    if (problem->constraints.count == 1) {
        solve_one_constraint(problem);
        return true;
    }
    return shv_solver_begin(solver, problem, memory, budget) &&
           shv_solver_finish(solver, problem, budget);
}

double shv_problem_gain(const Problem *problem) {
    double gain = 0;
    for (int i = 0; i < problem->nodes.count; i++) {
        const Node *node = &problem->nodes.items[i];
        const shv_vec2 miss = vec_sub(node->move, node->wish);
        gain += node->weight * (vec_dot(node->wish, node->wish) - vec_dot(miss, miss));
    }
    return gain;
}
