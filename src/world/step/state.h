/* Room for a step to work in. None of it carries over to the next. */
#ifndef SHV_WORLD_STEP_STATE_H
#define SHV_WORLD_STEP_STATE_H

#include "shove/step.h"
#include "world/step/crowd_solve.h"

/* A wish that has passed its checks. */
typedef struct Order {
    const shv_wish *wish;
    shv_outcome *outcome;
    int body;
    int held;
    /* The body, as the step found it. */
    shv_shape shape;
    double angle;
} Order;

typedef struct Step {
    ARRAY(Order) orders; /* by rising index of body */
    Ints order_of;       /* by body: its order's place plus 1, minus its holder's, or 0 */
    Ints indices;
    ARRAY(shv_outcome) outcomes;
    Movers all_movers, movers, group;
    Ints mover_of; /* by body: its place in `movers` plus 1, or 0 */
    SmallGroups small;
    Crowd crowd;
    Recall next; /* what the world will remember if the step succeeds */
    Recall spare;
    Ints later_moves; /* by move in the report: the same body's next, plus 1 */
    Ints to_free;
    Ints freed;        /* the bodies that are stuck or crushed no longer */
    int cleared_count; /* of the sorted suspects */
    bool was_cut_short;
} Step;

static inline const Order *order_of(const Step *step, int body) {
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

/* The body that holds this one or that it holds, or NO_BODY. */
static inline int partner_of(const Step *step, int body) {
    const int place = body < step->order_of.count ? step->order_of.items[body] : 0;
    if (place == 0) {
        return NO_BODY;
    }
    return place > 0 ? step->orders.items[place - 1].held : step->orders.items[-place - 1].body;
}

static inline void step_renew_budget(const Step *step, Work *work, int64_t budget) {
    work->budget = (Budget){.limit = budget + (int64_t)BUDGET_PER_WISH * step->orders.count};
}

static inline void step_free(Step *step, Memory *memory) {
    ARRAY_FREE(memory, step->orders);
    ARRAY_FREE(memory, step->order_of);
    ARRAY_FREE(memory, step->indices);
    ARRAY_FREE(memory, step->outcomes);
    ARRAY_FREE(memory, step->all_movers);
    ARRAY_FREE(memory, step->movers);
    ARRAY_FREE(memory, step->group);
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
