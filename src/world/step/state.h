/* Room for each phase of a step to work in. No result depends on what it held before: only what is
 * named a cache is read again in a later step, and that only saves work. */
#ifndef SHV_WORLD_STEP_STATE_H
#define SHV_WORLD_STEP_STATE_H

#include "shove/step.h"
#include "world/crowd/crowd.h"
#include "world/store/body_set.h"

/* How far an order's fall has got. */
typedef enum Progress { PROGRESS_NONE, PROGRESS_WAITING, PROGRESS_BEGUN, PROGRESS_MADE } Progress;

/* A wish that has passed its checks. */
typedef struct Order {
    const shv_wish *wish;
    shv_outcome *outcome;
    int body;
    int held;
    /* The body, as the step found it. */
    shv_shape shape;
    shv_vec2 position;
    double angle;
    double walk, fall;     /* of an upright body: its level way, and what is left of its fall */
    uint32_t landed_stamp; /* its body's stamp when it landed at the end of a walk */
    Progress progress;
    bool may_fall_on; /* it has landed on a body that has yet to move, or on such a one */
} Order;

typedef struct Orders {
    ARRAY(Order) all; /* by rising index of body */
    Ints place_of;    /* by body: its order's place plus 1, or else 0 or less */
    Ints claimed;     /* the bodies that a wish names */
    ARRAY(shv_outcome) outcomes;
    bool has_bullets, has_machines, has_falls;
} Orders;

/* What is left of an upright body's level way. It is made in straight legs. */
typedef struct Stride {
    double left;    /* along its level, so it may be negative */
    double longest; /* of a leg */
    int body;
    int legs_left;
    int catches;       /* how many of its legs have ended at a pushable body */
    bool is_overtaken; /* a longer one could reach it in the present leg */
    /* Of the present leg, if it is made in company. */
    double leg;
    int pressed;
} Stride;

typedef struct Strides {
    ARRAY(Stride) all;
    Ints in_company; /* the places of those that have something pushable near */
    Ints place_of;   /* by body: the place of one that may be so plus 1, or 0 */
} Strides;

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
    int first_above,
        next_beside;    /* the riders on it, and on its floor: each a place plus 1, or 0 */
    int depth;          /* how many riders it stands on */
    bool keeps_own_way; /* a belt or a third body moved it, and its floor does not take that back */
    bool is_askew;      /* it stands on a slope of a pushable body, as balls do in a heap */
    bool hopes;         /* its goal counts on that of the rider under it */
    bool is_settled;    /* it has been carried as far as it will be */
    bool walked, pushes_floor, has_taken_off;
} Rider;

typedef struct Riders {
    ARRAY(Rider) all;
    Ints rider_of;   /* by body: its place in `all` plus 1, or 0 */
    Ints move_of;    /* by body: its first move of the phase in the report plus 1, or 0 */
    Ints floors;     /* those that may have riders */
    Ints sorted;     /* places in `all`, from the bottom up */
    Ints belt_cache; /* the floors that carry */
    Ints nearby;
    ARRAY(double) end_angles; /* by order, while the machines are put back */
    Strides strides;
    Movers movers;
} Riders;

/* A body that lies firmly on another. That holds for as long as both keep their stamps. */
typedef struct Rest {
    int body, floor;
    uint32_t stamp, floor_stamp;
} Rest;

typedef ARRAY(Rest) Rests;

typedef struct Falls {
    Rests rest_cache; /* from the bottom up */
    Rests new_rests;
    Ints begun;   /* the bodies that wait for others to fall first */
    BodySet ring; /* of bodies that wait for each other */
} Falls;

typedef struct Sensors {
    Visits at_start; /* of the step */
    Ints ghosts, watched;
    /* A cache of where the ghosts are. While bodies are watched, it has what the dirty ones
     * covered.
     */
    Grid trails;
    Ints trailed;  /* by item of that: a body that is a ghost, or once was */
    Ints trail_of; /* by body: its item plus 1, or 0 */
} Sensors;

/* A body's way through the step, taken as straight and steady. */
typedef struct Track {
    shv_vec2 from, way;
    double end; /* the share of the way at which something stops it, or 1 */
    int body;
    int latest_encounter; /* its place plus 1, or 0 */
} Track;

/* The first body in a bullet's way, of those that stand still. */
typedef struct Blocker {
    Touching touching;
    double time;
    int body; /* or NO_BODY */
} Blocker;

/* A bullet that sets out. */
typedef struct Shot {
    Blocker blocker;
    shv_vec2 parked; /* where it was left while the others moved */
    shv_vec2 pushed; /* by a body that runs over the place where it stopped */
    bool is_run_over;
} Shot;

/* A shot and a later track that come near each other. */
typedef struct Encounter {
    Touching touching; /* the normal is toward the shot */
    double time;       /* at which they meet: infinity if never, and minus that once they have */
    int shot, other;
    int earlier_of_shot, earlier_of_other; /* each a place plus 1, or 0 */
} Encounter;

/* A meeting in the queue. It is stale if its encounter has been given another time since. */
typedef struct Due {
    double time;
    int shot, other, encounter;
} Due;

typedef struct Bullets {
    ARRAY(Shot) shots;
    ARRAY(Track) tracks; /* of the shots, and then of all else that has moved */
    BodySet tracked, corrected;
    ARRAY(Encounter) encounters, meetings;
    ARRAY(Due) queue;
    Grid ways; /* of the shots, while their encounters are sought */
    Ints nearby;
} Bullets;

typedef struct Belts {
    Movers movers;
    int end; /* of the report's moves, with those of the riders */
} Belts;

typedef struct Machines {
    Movers movers;
    BodySet victims; /* of the crusher that is moving */
    int end;         /* as for the belts */
} Machines;

typedef struct Walkers {
    Movers all;
    Strides strides;
} Walkers;

/* A body that was pushed against a lip, and how far along its up it must stand to get over. */
typedef struct Hop {
    double height;
    int body;
} Hop;

typedef ARRAY(Hop) Hops;

/* Movers are taken up by falling rank, and then by falling pace. */
typedef struct Turn {
    int rank, pace, place;
} Turn;

/* For sliding many movers at once, which several phases do. A mover is known by its place. */
typedef struct Groups {
    ARRAY(Turn) order, sorting;
    Vectors starts; /* by place: where it stood before any of them slid */
    Ints members;   /* of the group at hand */
    Movers movers;  /* a copy of those */
    Ints crates;    /* that fast ones may push */
    Ints nearby;
    /* The small islands, which wait until all are found: their movers, island after island. */
    Ints waiting, ends;
    Ints island_of; /* by place: its latest such island plus 1, or else 0 or less */
    Ints claimed;   /* the bodies that they push */
    Ints claim_of;  /* by body: the latest such island that pushes it plus 1, or 0 */
} Groups;

typedef struct Step {
    Orders orders;
    Sensors sensors;
    Bullets bullets;
    Belts belts;
    Machines machines;
    Walkers walkers;
    Falls falls;
    Riders riders;
    Groups groups;
    Crowd crowd;
    Hops hops;
    Carryover next; /* what the world will remember if the step succeeds */
    bool was_cut_short;
} Step;

/* NULL for a body that has no wish. */
static inline Order *order_of(const Step *step, int body) {
    const Orders *orders = &step->orders;
    const int place = body < orders->place_of.count ? orders->place_of.items[body] : 0;
    return place > 0 ? &orders->all.items[place - 1] : NULL;
}

/* The exact solver's budgets: for the overlaps in one place, for a small island of several movers,
 * and for one mover. A slide that runs out is finished by the quick solver. */
enum { CLEARING_BUDGET = 300000, SLIDING_BUDGET = 600000, EXACT_BUDGET = 16000000 };

#endif
