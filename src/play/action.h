/* Something that the player did. Doing it again from the same state gives the same bits. */
#ifndef PLAY_ACTION_H
#define PLAY_ACTION_H

#include "play/input.h"
#include "play/simulation.h"

typedef enum ActionKind { ACTION_TICK, ACTION_PRESS, ACTION_PLACE, ACTION_RESTART } ActionKind;

typedef struct Action {
    ActionKind kind;
    union {
        Input input;
        Key key;
        struct {
            size_t body;
            Place to;
        } place;
    } as;
} Action;

/* Whether it ends in the next of PlayState's moments. */
static inline bool action_takes_time(const Action *action) {
    return action->kind == ACTION_TICK || action->kind == ACTION_RESTART;
}

void action_do(Simulation *simulation, const Action *action);

#endif
