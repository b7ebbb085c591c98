/* The method of multipliers. Each broken limit acts as a stiff spring, and Newton's method finds
 * where springs and masses balance. Each spring is then preloaded with the force it bore, so that
 * it bears it next time without being compressed. Limits that repeat one another, or leave no
 * room to spare, need no special care. */
#include "world/solver.h"

enum { MAX_PRELOADS = 16, MAX_NEWTON_STEPS = 200, MAX_LINE_STEPS = 32 };

/* Against a lightest mass of 1. Past the greatest, rounding would drown that mass. */
static const double FIRST_STIFFNESS = 1e5;
static const double GUESSING_STIFFNESS = 1e9;
static const double GREATEST_STIFFNESS = 1e13;
static const double STIFFENING = 100;

void shv_solver_free(Solver *solver, Heap *heap) {
    shv_cholesky_free(&solver->cholesky, heap);

    ARRAY_FREE(heap, solver->steps);
    ARRAY_FREE(heap, solver->crossings);
}

bool shv_solver_begin(Solver *solver, Heap *heap, const Problem *problem, Budget *budget) {
    solver->stiffness = FIRST_STIFFNESS;
    solver->is_factored = false;
    return ARRAY_RESIZE(heap, solver->crossings, problem->limits.count) &&
           ARRAY_RESIZE(heap, solver->steps, problem->nodes.count) &&
           shv_cholesky_plan(&solver->cholesky, heap, problem, &budget->spent);
}

static double spring_force(const Solver *solver, const Limit *limit, const Node *nodes) {
    return limit->force - solver->stiffness * limit_slack(limit, nodes);
}

static void press(Solver *solver, Limit *limit, bool is_pressed) {
    solver->is_factored = solver->is_factored && limit->is_pressed == is_pressed;
    limit->is_pressed = is_pressed;
}

/* Leaves in `steps` the way to where the pressed springs balance the masses. */
static void find_newton_step(Solver *solver, const Problem *problem, Budget *budget) {
    const Node *nodes = problem->nodes.items;
    shv_vec2 *pulls = solver->steps.items;
    for (int i = 0; i < problem->nodes.count; i++) {
        pulls[i] = vec_scale(vec_sub(nodes[i].target, nodes[i].move), nodes[i].mass);
    }
    for (int i = 0; i < problem->limits.count; i++) {
        const Limit *limit = &problem->limits.items[i];
        const double force = limit->is_pressed ? spring_force(solver, limit, nodes) : 0;
        pulls[limit->a] = vec_add_scaled(pulls[limit->a], limit->normal, -force);
        pulls[limit->b] = vec_add_scaled(pulls[limit->b], limit->normal, force);
    }
    if (!solver->is_factored) {
        shv_cholesky_factor(&solver->cholesky, problem, solver->stiffness);
        budget->spent += solver->cholesky.factor_cost;
        solver->is_factored = true;
    }
    shv_cholesky_solve(&solver->cholesky, pulls);
    for (int i = 0; i < problem->first_free; i++) {
        pulls[i] = (shv_vec2){0, 0};
    }
    budget->spent += solver->cholesky.blocks.count + 4 * (int64_t)problem->limits.count;
}

/* Returns the square of the step's longest part. */
static double take_step(const Solver *solver, Problem *problem, double share) {
    double longest = 0;
    for (int i = problem->first_free; i < problem->nodes.count; i++) {
        Node *node = &problem->nodes.items[i];
        const shv_vec2 step = solver->steps.items[i];
        node->move = vec_add_scaled(node->move, step, share);
        longest = greater(longest, vec_dot(step, step));
    }
    return longest;
}

bool shv_solver_guess(Solver *solver, Problem *problem, double precision, Budget *budget) {
    solver->is_factored = solver->is_factored && solver->stiffness == GUESSING_STIFFNESS;
    solver->stiffness = GUESSING_STIFFNESS;
    find_newton_step(solver, problem, budget);
    (void)take_step(solver, problem, 1);
    for (int i = 0; i < problem->limits.count; i++) {
        Limit *limit = &problem->limits.items[i];
        /* A limit that just touches keeps its mark, or rounding would flip it for ever. */
        const double threshold = limit->is_pressed ? 1e-3 * precision : -precision;
        press(solver, limit, limit_slack(limit, problem->nodes.items) <= threshold);
    }
    return solver->is_factored;
}

/* The share of the step at which the energy is least. Its slope rises piece by straight piece. */
static double search_line(Solver *solver, const Problem *problem) {
    const Node *nodes = problem->nodes.items;
    const shv_vec2 *steps = solver->steps.items;
    double curvature = 0;
    for (int i = problem->first_free; i < problem->nodes.count; i++) {
        curvature += nodes[i].mass * vec_dot(steps[i], steps[i]);
    }
    solver->crossings.count = 0;
    for (int i = 0; i < problem->limits.count; i++) {
        const Limit *limit = &problem->limits.items[i];
        const double force = spring_force(solver, limit, nodes);
        const double opening = vec_dot(limit->normal, vec_sub(steps[limit->b], steps[limit->a]));
        const double rate = solver->stiffness * opening;
        curvature += force >= 0 ? rate * opening : 0;
        if ((force >= 0) != (force >= rate)) {
            solver->crossings.items[solver->crossings.count++] = (Crossing){force, rate};
        }
    }
    /* Were no limit crossed, the slope would be curvature * (share - 1). */
    double low = 0;
    double high = 1;
    double share = 1;
    for (int round = 0; round < MAX_LINE_STEPS; round++) {
        double rise = curvature * solver->stiffness;
        double slope = rise * (share - 1);
        for (int i = 0; i < solver->crossings.count; i++) {
            const Crossing crossing = solver->crossings.items[i];
            const double force = crossing.force - share * crossing.rate;
            const double change = (force >= 0) - (crossing.force >= 0);
            slope -= change * force * crossing.rate;
            rise += change * crossing.rate * crossing.rate;
        }
        *(slope > 0 ? &high : &low) = share;
        const double next = share - slope / rise;
        if (low == 1 || fabs(next - share) <= 1e-12 * share) {
            break;
        }
        share = next > low && next < high ? next : (low + high) / 2;
    }
    return share;
}

static bool balance(Solver *solver, Problem *problem, double precision, Budget *budget) {
    for (int round = 0; round < MAX_NEWTON_STEPS && !budget_is_spent(budget); round++) {
        for (int i = 0; i < problem->limits.count; i++) {
            Limit *limit = &problem->limits.items[i];
            press(solver, limit, spring_force(solver, limit, problem->nodes.items) >= 0);
        }
        find_newton_step(solver, problem, budget);
        const double longest = take_step(solver, problem, search_line(solver, problem));
        if (solver->crossings.count == 0 || longest <= precision * precision) {
            return true;
        }
    }
    return false;
}

double shv_solver_run(Solver *solver, Problem *problem, double precision, Budget *budget) {
    double last_error = INFINITY;
    double broken = INFINITY;
    for (int round = 0; round < MAX_PRELOADS && !budget_is_spent(budget); round++) {
        const bool balanced = balance(solver, problem, precision, budget);
        double error = 0; /* a limit is broken, or bears a force from a distance */
        broken = 0;
        for (int i = 0; i < problem->limits.count; i++) {
            Limit *limit = &problem->limits.items[i];
            const double slack = limit_slack(limit, problem->nodes.items);
            limit->force = greater(limit->force - solver->stiffness * slack, 0);
            broken = greater(broken, -slack);
            error = greater(error, limit->force > 0 ? fabs(slack) : 0);
        }
        const bool is_stiffest = solver->stiffness >= GREATEST_STIFFNESS;
        if ((balanced && error <= precision) || (is_stiffest && error > 0.9 * last_error)) {
            break;
        }
        if (!is_stiffest && error > last_error / STIFFENING) {
            solver->stiffness *= STIFFENING;
            solver->is_factored = false;
        }
        last_error = error;
    }
    return broken;
}
