/* Room for a step to work in. No result depends on what it held before. */
#ifndef SHV_WORLD_STEP_STATE_H
#define SHV_WORLD_STEP_STATE_H

#include "shove/step.h"
#include "world/crowd/crowd_solve.h"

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
    double walk, fall;     /* of an upright body: its level way, and what is left of its fall */
    uint32_t landed_stamp; /* its body's stamp when it landed at the end of a walk */
    Progress progress;
    bool has_flown, starts_in_target; /* of a bullet */
} Order;

/* What is left of an upright body's level way. It is made in straight legs. */
typedef struct Stride {
    double left;    /* along its level, so it may be negative */
    double longest; /* of a leg */
    int body;
    int legs_left;
} Stride;

typedef ARRAY(Stride) Strides;

/* The phases of a step that push. */
typedef enum Phase { PHASE_BELTS, PHASE_MACHINES, PHASE_WALKERS, PHASE_RIDERS } Phase;

/* An upright body that stood on a floor before a phase, in which either of the two moved. */
typedef struct Rider {
    shv_vec2 from;
    shv_vec2 foot;     /* where it touched the floor */
    shv_vec2 by_floor; /* how far the floor under its foot goes */
    shv_vec2 goal;     /* how far it is to have moved in the end */
    double own_way;    /* along its level, before it was carried */
    int body, floor;
    int depth; /* how many riders it stands on */
    bool walked, was_shoved, pushes_floor, has_taken_off;
} Rider;

typedef struct Riders {
    ARRAY(Rider) all;
    Ints rider_of; /* by body: its place in `all` plus 1, or 0 */
    Ints move_of;  /* by body: its first move of the phase in the report plus 1, or 0 */
    Ints floors;   /* those that may have riders */
    Ints sorted;   /* places in `all`, from the bottom up */
    Ints belts;    /* the floors that carry */
    Strides strides;
} Riders;

/* A body that lies firmly on another. That holds for as long as both keep their stamps. */
typedef struct Rest {
    int body, floor;
    uint32_t stamp, floor_stamp;
} Rest;

typedef ARRAY(Rest) Rests;

typedef struct Step {
    ARRAY(Order) orders; /* by rising index of body */
    Ints order_of;       /* by body: its order's place plus 1, or else 0 or less */
    Ints indices;
    Ints begun; /* the bodies that wait for others to move first */
    ARRAY(shv_outcome) outcomes;
    Movers all_movers, movers, group;
    Ints crates;    /* that a fast group may push */
    Vectors starts; /* by mover of `all_movers`: where it stood before any of them slid */
    Ints mover_of;  /* by body: its place in `movers` plus 1, or 0 */
    Strides strides;
    Riders riders;
    Rests rests, new_rests; /* the first is from the bottom up, and saves the next step some work */
    SmallGroups small;
    Crowd crowd;
    Carryover next; /* what the world will remember if the step succeeds */
    Carryover spare;
    Ints later_moves; /* by move in the report: the same body's next, plus 1 */
    Ints to_free;
    Ints freed; /* the bodies that are stuck or crushed no longer */
    /* Of the report's moves: those up to the end of the belts' phase, and of the machines'. */
    int carried_count, ridden_count;
    int cleared_count; /* of the sorted suspects */
    bool has_bullets, has_machines, has_falls, was_cut_short;
} Step;

static inline Order *order_of(const Step *step, int body) {
    const int place = body < step->order_of.count ? step->order_of.items[body] : 0;
    return place > 0 ? &step->orders.items[place - 1] : NULL;
}

/* The exact solver's budget for each phase of a step, and what each wish adds to it. A slide that
 * runs out is finished by the quick solver, whose work is in proportion to the crowd. */
enum {
    CLEARING_BUDGET = 300000,
    SLIDING_BUDGET = 400000,
    EXACT_BUDGET = 16000000,
    BUDGET_PER_WISH = 4000
};

static inline void step_renew_budget(const Step *step, Work *work, int64_t budget) {
    work->budget = (Budget){.limit = budget + (int64_t)BUDGET_PER_WISH * step->orders.count};
}

#endif
