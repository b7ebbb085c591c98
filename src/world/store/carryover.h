/* What a world remembers from one step to the next, besides its bodies and their marks. Only the
 * step reads it. */
#ifndef SHV_WORLD_STORE_CARRYOVER_H
#define SHV_WORLD_STORE_CARRYOVER_H

#include "shove/world.h"
#include "world/store/array.h"

#include <limits.h>

/* How hard two convex pieces pressed each other in a crowd: the next step's first guess. Its bodies
 * may have been changed or removed since, so any values are safe as long as `force` and `pace` are
 * from 0 to 1e30. */
typedef struct Pressure {
    int a, b;    /* bodies' indices, with a < b */
    int pieces;  /* a's piece times 65536, plus b's */
    int round;   /* the rank of the walkers that pressed, or one of the two below */
    float force; /* as the move that it makes between the two */
    float pace;  /* how far their group got in that step */
} Pressure;

enum { ROUND_OF_THE_CARRIED = INT_MIN, ROUND_OF_MACHINES = INT_MAX };

/* A pushable body that was inside a ghost when the last step ended. Either id may be stale by now.
 */
typedef struct Presence {
    shv_body_id ghost, body;
} Presence;

/* By rising index of body, and then of ghost. No pair of indices comes twice. */
typedef ARRAY(Presence) Visits;

typedef struct Carryover {
    ARRAY(Pressure) pressures; /* in no set order, but the order is part of the state */
    Visits visits;
} Carryover;

#endif
