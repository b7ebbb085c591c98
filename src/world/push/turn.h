/* Turns a body, or changes its shape. Either one is made first, and a push then makes room for it.
 */
#ifndef SHV_WORLD_PUSH_TURN_H
#define SHV_WORLD_PUSH_TURN_H

#include "world/push/pushing.h"

/* A moment to which one body, and all that it pushes, can go back. */
typedef struct Checkpoint {
    int index;
    shv_body body;
    ReportMark mark;
} Checkpoint;

static inline Checkpoint checkpoint_of(const shv_world *world, int index) {
    return (Checkpoint){index, world_body(world, index)->def, report_mark(&world->report)};
}

void shv_go_back(shv_world *world, const Checkpoint *before);

/* The push that makes room for one mover, which has just changed or been put down. */
static inline Push making_room(Push push, double max_move) {
    push.share = 0;
    push.max_move = max_move;
    push.budget_share = 1;
    push.starts_in_overlap = true;
    return push;
}

/* These take a push of one mover, be it a walker or a machine. If the first two find no room,
 * nothing changes. The turn must be short enough for one substep. */
PushResult shv_reshape(shv_world *world, const Push *push, const shv_shape *shape);
PushResult shv_turn_once(shv_world *world, const Push *push, double angle);

typedef enum TurnOutcome { TURN_MADE, TURN_HAS_NO_ROOM, TURN_TOO_LONG } TurnOutcome;

typedef struct TurnResult {
    TurnOutcome outcome;
    double refused; /* the angle for which there was no room */
} TurnResult;

/* Turns to an angle in substeps. If one has no room, a walker goes all the way back, and a machine
 * stays where it has got to. */
TurnResult shv_turn(shv_world *world, const Push *push, double angle);

#endif
