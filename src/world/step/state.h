/* Room for a step to work in. None of it carries over to the next. */
#ifndef SHV_WORLD_STEP_STATE_H
#define SHV_WORLD_STEP_STATE_H

#include "shove/step.h"
#include "world/step/crowd_solve.h"

/* How far an order has got in a phase that takes the bodies one by one. */
typedef enum Progress { PROGRESS_NONE, PROGRESS_WAITING, PROGRESS_BEGUN, PROGRESS_MADE } Progress;

/* A wish that has passed its checks. */
typedef struct Order {
    const shv_wish *wish;
    shv_outcome *outcome;
    int body;
    int held;
    /* The body, as the step found it. */
    shv_shape shape;
    double angle;
    Progress progress;
    bool has_flown, starts_in_target; /* of a bullet */
} Order;

typedef struct Step {
    ARRAY(Order) orders; /* by rising index of body */
    Ints order_of;       /* by body: its order's place plus 1, or else 0 or less */
    Ints indices;
    Ints begun; /* the bodies that wait for others to move first */
    ARRAY(shv_outcome) outcomes;
    Movers all_movers, movers, group;
    Vectors starts; /* by mover of `all_movers`: where it stood before any of them slid */
    Ints mover_of;  /* by body: its place in `movers` plus 1, or 0 */
    SmallGroups small;
    Crowd crowd;
    Recall next; /* what the world will remember if the step succeeds */
    Recall spare;
    Ints later_moves; /* by move in the report: the same body's next, plus 1 */
    Ints to_free;
    Ints freed;        /* the bodies that are stuck or crushed no longer */
    int carried_count; /* of the report's moves: those that belts made, and all before them */
    int cleared_count; /* of the sorted suspects */
    bool has_bullets, was_cut_short;
} Step;

static inline Order *order_of(const Step *step, int body) {
    const int place = body < step->order_of.count ? step->order_of.items[body] : 0;
    return place > 0 ? &step->orders.items[place - 1] : NULL;
}

/* The exact solver's budget for each phase of a step, and what each wish adds to it. A slide that
 * runs out is finished by the quick solver, whose work is in proportion to the crowd. */
enum {
    CLEARING_BUDGET = 400000,
    SLIDING_BUDGET = 400000,
    TURNING_BUDGET = 16000000,
    BUDGET_PER_WISH = 4000
};

static inline void step_renew_budget(const Step *step, Work *work, int64_t budget) {
    work->budget = (Budget){.limit = budget + (int64_t)BUDGET_PER_WISH * step->orders.count};
}

static inline void step_free(Step *step, Memory *memory) {
    ARRAY_FREE(memory, step->orders);
    ARRAY_FREE(memory, step->order_of);
    ARRAY_FREE(memory, step->indices);
    ARRAY_FREE(memory, step->begun);
    ARRAY_FREE(memory, step->outcomes);
    ARRAY_FREE(memory, step->all_movers);
    ARRAY_FREE(memory, step->movers);
    ARRAY_FREE(memory, step->group);
    ARRAY_FREE(memory, step->starts);
    ARRAY_FREE(memory, step->mover_of);
    ARRAY_FREE(memory, step->small.movers);
    ARRAY_FREE(memory, step->small.ends);
    ARRAY_FREE(memory, step->later_moves);
    ARRAY_FREE(memory, step->to_free);
    ARRAY_FREE(memory, step->freed);
    shv_crowd_free(&step->crowd, memory);
    recall_free(&step->next, memory);
    recall_free(&step->spare, memory);
}

#endif
