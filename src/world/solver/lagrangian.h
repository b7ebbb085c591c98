/* Minimises the sum of mass * |move - target|^2 within a problem's constraints. */
#ifndef SHV_WORLD_SOLVER_LAGRANGIAN_H
#define SHV_WORLD_SOLVER_LAGRANGIAN_H

#include "world/solver/budget.h"
#include "world/solver/cholesky.h"

/* A constraint that turns active or inactive part of the way along a step. */
typedef struct Breakpoint {
    double force, rate;
} Breakpoint;

typedef struct Lagrangian {
    Cholesky cholesky;
    Vectors steps; /* by node */
    ARRAY(Breakpoint) breakpoints;
    double penalty;
    bool is_factored;
} Lagrangian;

/* Call this once the problem has changed in anything but its targets. */
bool shv_lagrangian_begin(Lagrangian *lagrangian, Memory *memory, const Problem *problem,
                          Budget *budget);

/* One step of the primal-dual active set method: see shv_solver_guess. */
bool shv_lagrangian_guess(Lagrangian *lagrangian, Problem *problem, Budget *budget);

/* Starts from the problem's moves and multipliers, and improves them to its precision. Returns by
 * how much the worst constraint is broken, which stays large if the constraints contradict each
 * other or the budget runs out. */
double shv_lagrangian_run(Lagrangian *lagrangian, Problem *problem, Budget *budget);

#endif
