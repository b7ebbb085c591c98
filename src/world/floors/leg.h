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
    bool is_alone, has_stepped, is_blocked;
} Leg;

/* The leg's sweeper, stance and `is_alone` must be set. It reports what the body hits. */
void shv_plan_leg(shv_world *world, Leg *leg, const Stride *stride, bool is_carried);

#endif
