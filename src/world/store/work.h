/* What a move spends: memory, its budget, and queries. */
#ifndef SHV_WORLD_STORE_WORK_H
#define SHV_WORLD_STORE_WORK_H

#include "world/solver/budget.h"
#include "world/store/bodies.h"

/* What one answer of GJK-EPA takes from the budget. Only overlaps are charged, since the broad
 * phase changes how many other pairs are asked about. */
enum { QUERY_COST = 50 };

typedef struct Work {
    Memory memory;
    Bodies
        *bodies; /* for their lists of neighbours, which even those who only read them may fill */
    Budget budget;
    size_t queries; /* pairs that were measured */
    size_t lookups; /* of a body's neighbours, by the broad phase */
} Work;

static inline void work_start(Work *work, int64_t budget) {
    work->memory.failed = false;
    work->budget = (Budget){.limit = budget};
    work->queries = work->lookups = 0;
}

/* Lists by rising index what one body could run into within an area round it. */
static inline bool work_look_round(Work *work, int body, shv_rect area, Ints *found) {
    work->lookups++;
    return shv_neighbours_within(&work->bodies->neighbours, &work->bodies->grid, &work->memory,
                                 body, area, found);
}

static inline bool work_must_stop(const Work *work) {
    return work->memory.failed || budget_is_spent(&work->budget);
}

#endif
