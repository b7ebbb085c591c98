/* Turns a body, or changes its shape. Either one is made first, and a push then makes room for it.
 */
#ifndef SHV_WORLD_PUSH_TURN_H
#define SHV_WORLD_PUSH_TURN_H

#include "world/world.h"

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

void shv_set_angle(shv_world *world, int index, double angle);
void shv_set_shape(shv_world *world, int index, const shv_shape *shape);

/* The push that makes room for one mover, which has just turned or changed shape. */
static inline Push making_room(Push push, double max_move) {
    push.share = 0;
    push.max_move = max_move;
    push.budget_share = 1;
    push.starts_in_overlap = true;
    return push;
}

typedef enum TurnOutcome { TURN_MADE, TURN_HAS_NO_ROOM, TURN_TOO_LONG } TurnOutcome;

/* These two take a push of one walker. If there is no room, nothing changes. */
TurnOutcome shv_turn(shv_world *world, const Push *push, double degrees);
bool shv_reshape(shv_world *world, const Push *push, const shv_shape *shape);

#endif
