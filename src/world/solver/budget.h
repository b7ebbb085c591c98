/* A bound on work. Work is counted in multiplications of 2x2 matrices, and in what takes about as
 * long. Unlike a clock, the count is the same on every machine. */
#ifndef SHV_WORLD_SOLVER_BUDGET_H
#define SHV_WORLD_SOLVER_BUDGET_H

#include "shove/base.h"

typedef struct Budget {
    int64_t spent, limit;
} Budget;

static inline bool budget_is_spent(const Budget *budget) { return budget->spent > budget->limit; }

/* Lowers the limit, so that at most this much more is spent. */
static inline void budget_allow(Budget *budget, int64_t more) {
    budget->limit = budget->spent + more < budget->limit ? budget->spent + more : budget->limit;
}

#endif
