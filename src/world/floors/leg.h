/* Plans one straight leg of a stride: along the floor, over a lip, or up to what is in the way. */
#ifndef SHV_WORLD_FLOORS_LEG_H
#define SHV_WORLD_FLOORS_LEG_H

#include "world/floors/floors.h"
#include "world/world.h"

typedef struct Leg {
    Sweeper sweeper;
    Stance stance;
    shv_vec2 forward; /* a level unit vector */
    double length;    /* along that */
    double gradient;
    shv_vec2 travel; /* what remains to be slid, from the sweeper's `at` */
    Hits underfoot;  /* at its start */
    int pressed;     /* a body that it touches and would push, or NO_BODY */
    int catches;     /* as in its stride */
    bool may_slip;
    bool is_alone, has_stepped, is_blocked;
} Leg;

/* The leg's sweeper, stance and `is_alone` must be set. It reports what the body hits. */
void shv_plan_leg(shv_world *world, Leg *leg, Stride *stride, bool is_carried);

/* How far a body that stands would rise in a step over the fixed lip that has stopped it, on its
 * way along its level. 0 if it cannot take that step. */
double shv_height_of_step(shv_world *world, int body, double way, int rank);

#endif
