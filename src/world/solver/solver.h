/* Solves a Problem. This is the solver's front door. */
#ifndef SHV_WORLD_SOLVER_SOLVER_H
#define SHV_WORLD_SOLVER_SOLVER_H

#include "world/solver/lagrangian.h"

/* Room to work in. It starts all zero. */
typedef struct Solver {
    Lagrangian lagrangian;
} Solver;

/* Call this before a new problem. Until the next call, nodes and constraints may only be added. */
void shv_solver_reset(Solver *solver);

/* Leaves the answer in the nodes' moves. False if the constraints contradict each other, or if
 * memory or the budget runs out. */
bool shv_solve(Solver *solver, Problem *problem, Memory *memory, Budget *budget);

/* The same in two halves, between which guesses can give it a warm start. */
bool shv_solver_begin(Solver *solver, Problem *problem, Memory *memory, Budget *budget);
bool shv_solver_finish(Solver *solver, Problem *problem, Budget *budget);

/* Jumps to where the constraints marked active would hold exactly, and marks those that are active
 * there. True if the marks stayed as they were. From good first marks a few guesses find the answer
 * to a large problem, but they can also go round in circles. */
bool shv_solver_guess(Solver *solver, Problem *problem, Budget *budget);

/* How much smaller the objective is with the nodes' moves than with no moves at all. */
double shv_problem_gain(const Problem *problem);

#endif
