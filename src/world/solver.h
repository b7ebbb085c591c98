/* Solves a Problem. */
#ifndef SHV_WORLD_SOLVER_H
#define SHV_WORLD_SOLVER_H

#include "world/cholesky.h"

/* Work is counted in multiplications of blocks, and in what takes about as long. */
typedef struct Budget {
    int64_t spent, limit;
} Budget;

static inline bool budget_is_spent(const Budget *budget) { return budget->spent > budget->limit; }

/* A limit that becomes pressed or free part of the way along a step. */
typedef struct Crossing {
    double force, rate;
} Crossing;

typedef struct Solver {
    Cholesky cholesky;

    Vectors steps; /* by node */
    ARRAY(Crossing) crossings;
    double stiffness;
    bool is_factored;
} Solver;

void shv_solver_free(Solver *solver, Heap *heap);

/* Call this once the problem has changed in anything but its targets. */
bool shv_solver_begin(Solver *solver, Heap *heap, const Problem *problem, Budget *budget);

/* Jumps to where the limits marked as pressed would hold exactly, and marks those that are pressed
 * there. True if the marks stayed as they were. From a good first guess, a few of these find the
 * answer to a large problem; but they can go round in circles. No limit may have a force yet. */
bool shv_solver_guess(Solver *solver, Problem *problem, double precision, Budget *budget);

/* Starts from the problem's moves and forces, and improves them until no limit is broken by more
 * than `precision`. Returns by how much the worst is broken, which stays large if the limits
 * contradict each other or the budget runs out. */
double shv_solver_run(Solver *solver, Problem *problem, double precision, Budget *budget);

#endif
