/* The augmented Lagrangian method, also called the method of multipliers.
 *
 * Each broken constraint acts as a stiff spring, whose stiffness is the penalty. Newton's method
 * finds where the springs and the masses balance. Each constraint's multiplier then takes over the
 * force that its spring bore, so that next time the spring need not be compressed. Constraints that
 * repeat one another, or leave no room to spare, need no special care.
 */
#include "world/solver/lagrangian.h"

enum { MAX_MULTIPLIER_UPDATES = 16, MAX_NEWTON_STEPS = 200, MAX_LINE_STEPS = 32 };

/* The lightest mass is 1. With a penalty past the greatest, rounding would drown that mass. */
static const double FIRST_PENALTY = 1e5;
static const double GUESSING_PENALTY = 1e9;
static const double GREATEST_PENALTY = 1e13;
static const double PENALTY_GROWTH = 100;

bool shv_lagrangian_begin(Lagrangian *lagrangian, Memory *memory, const Problem *problem,
                          Budget *budget) {
    lagrangian->penalty = FIRST_PENALTY;
    lagrangian->is_factored = false;
    return ARRAY_RESIZE(memory, lagrangian->breakpoints, problem->constraints.count) &&
           ARRAY_RESIZE(memory, lagrangian->steps, problem->nodes.count) &&
           shv_cholesky_plan(&lagrangian->cholesky, memory, problem, &budget->spent);
}

static double spring_force(const Lagrangian *lagrangian, const Constraint *constraint,
                           const Node *nodes) {
    return constraint->multiplier - lagrangian->penalty * constraint_slack(constraint, nodes);
}

static void set_active(Lagrangian *lagrangian, Constraint *constraint, bool is_active) {
    lagrangian->is_factored = lagrangian->is_factored && constraint->is_active == is_active;
    constraint->is_active = is_active;
}

/* Leaves in `steps` the way to where the active springs balance the masses. */
static void find_newton_step(Lagrangian *lagrangian, const Problem *problem, Budget *budget) {
    const Node *nodes = problem->nodes.items;
    shv_vec2 *pulls = lagrangian->steps.items;
    for (int i = 0; i < problem->nodes.count; i++) {
        pulls[i] = vec_scale(vec_sub(nodes[i].target, nodes[i].move), nodes[i].mass);
    }
    for (int i = 0; i < problem->constraints.count; i++) {
        const Constraint *constraint = &problem->constraints.items[i];
        const double force =
            constraint->is_active ? spring_force(lagrangian, constraint, nodes) : 0;
        pulls[constraint->a] = vec_add_scaled(pulls[constraint->a], constraint->normal, -force);
        pulls[constraint->b] = vec_add_scaled(pulls[constraint->b], constraint->normal, force);
    }
    if (!lagrangian->is_factored) {
        shv_cholesky_factor(&lagrangian->cholesky, problem, lagrangian->penalty);
        budget->spent += lagrangian->cholesky.factor_cost;
        lagrangian->is_factored = true;
    }
    shv_cholesky_solve(&lagrangian->cholesky, pulls);
    for (int i = 0; i < problem->fixed_count; i++) {
        pulls[i] = (shv_vec2){0, 0};
    }
    budget->spent += lagrangian->cholesky.blocks.count + 4 * (int64_t)problem->constraints.count;
}

/* Returns the square of the step's longest part. */
static double take_step(const Lagrangian *lagrangian, Problem *problem, double share) {
    double longest = 0;
    for (int i = problem->fixed_count; i < problem->nodes.count; i++) {
        Node *node = &problem->nodes.items[i];
        const shv_vec2 step = lagrangian->steps.items[i];
        node->move = vec_add_scaled(node->move, step, share);
        longest = greater(longest, vec_dot(step, step));
    }
    return longest;
}

bool shv_lagrangian_guess(Lagrangian *lagrangian, Problem *problem, Budget *budget) {
    lagrangian->is_factored = lagrangian->is_factored && lagrangian->penalty == GUESSING_PENALTY;
    lagrangian->penalty = GUESSING_PENALTY;
    find_newton_step(lagrangian, problem, budget);
    (void)take_step(lagrangian, problem, 1);
    for (int i = 0; i < problem->constraints.count; i++) {
        Constraint *constraint = &problem->constraints.items[i];
        /* A constraint that just touches keeps its mark, or rounding would flip it for ever. */
        const double threshold =
            constraint->is_active ? 1e-3 * problem->precision : -problem->precision;
        set_active(lagrangian, constraint,
                   constraint_slack(constraint, problem->nodes.items) <= threshold);
    }
    return lagrangian->is_factored;
}

/* The share of the step at which the energy is least. The energy's slope is piecewise linear. */
static double search_line(Lagrangian *lagrangian, const Problem *problem) {
    const Node *nodes = problem->nodes.items;
    const shv_vec2 *steps = lagrangian->steps.items;
    double curvature = 0;
    for (int i = problem->fixed_count; i < problem->nodes.count; i++) {
        curvature += nodes[i].mass * vec_dot(steps[i], steps[i]);
    }
    lagrangian->breakpoints.count = 0;
    for (int i = 0; i < problem->constraints.count; i++) {
        const Constraint *constraint = &problem->constraints.items[i];
        const double force = spring_force(lagrangian, constraint, nodes);
        const double opening =
            vec_dot(constraint->normal, vec_sub(steps[constraint->b], steps[constraint->a]));
        const double rate = lagrangian->penalty * opening;
        curvature += force >= 0 ? rate * opening : 0;
        if ((force >= 0) != (force >= rate)) {
            lagrangian->breakpoints.items[lagrangian->breakpoints.count++] =
                (Breakpoint){force, rate};
        }
    }
    /* Were no constraint crossed, the slope would be curvature * (share - 1). */
    double low = 0;
    double high = 1;
    double share = 1;
    for (int round = 0; round < MAX_LINE_STEPS; round++) {
        double rise = curvature * lagrangian->penalty;
        double slope = rise * (share - 1);
        for (int i = 0; i < lagrangian->breakpoints.count; i++) {
            const Breakpoint breakpoint = lagrangian->breakpoints.items[i];
            const double force = breakpoint.force - share * breakpoint.rate;
            const double change = (force >= 0) - (breakpoint.force >= 0);
            slope -= change * force * breakpoint.rate;
            rise += change * breakpoint.rate * breakpoint.rate;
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

static bool minimise(Lagrangian *lagrangian, Problem *problem, Budget *budget) {
    for (int round = 0; round < MAX_NEWTON_STEPS && !budget_is_spent(budget); round++) {
        for (int i = 0; i < problem->constraints.count; i++) {
            Constraint *constraint = &problem->constraints.items[i];
            set_active(lagrangian, constraint,
                       spring_force(lagrangian, constraint, problem->nodes.items) >= 0);
        }
        find_newton_step(lagrangian, problem, budget);
        const double longest = take_step(lagrangian, problem, search_line(lagrangian, problem));
        if (lagrangian->breakpoints.count == 0 ||
            longest <= problem->precision * problem->precision) {
            return true;
        }
    }
    return false;
}

double shv_lagrangian_run(Lagrangian *lagrangian, Problem *problem, Budget *budget) {
    double last_error = INFINITY;
    double broken = INFINITY;
    for (int round = 0; round < MAX_MULTIPLIER_UPDATES && !budget_is_spent(budget); round++) {
        const bool is_minimal = minimise(lagrangian, problem, budget);
        double error = 0; /* a constraint is broken, or bears a force from a distance */
        broken = 0;
        for (int i = 0; i < problem->constraints.count; i++) {
            Constraint *constraint = &problem->constraints.items[i];
            const double slack = constraint_slack(constraint, problem->nodes.items);
            constraint->multiplier =
                greater(constraint->multiplier - lagrangian->penalty * slack, 0);
            broken = greater(broken, -slack);
            error = greater(error, constraint->multiplier > 0 ? fabs(slack) : 0);
        }
        const bool is_greatest = lagrangian->penalty >= GREATEST_PENALTY;
        if ((is_minimal && error <= problem->precision) ||
            (is_greatest && error > 0.9 * last_error)) {
            break;
        }
        if (!is_greatest && error > last_error / PENALTY_GROWTH) {
            lagrangian->penalty *= PENALTY_GROWTH;
            lagrangian->is_factored = false;
        }
        last_error = error;
    }
    return broken;
}
