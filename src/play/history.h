/* Records what the player does to a Simulation, so that it can be rewound. */
#ifndef PLAY_HISTORY_H
#define PLAY_HISTORY_H

#include "base/queue.h"
#include "play/action.h"

/* All zero is safe to free. */
typedef struct History {
    Queue checkpoints, actions, hits;
    Bytes newest; /* the save of the last checkpoint */
    Bytes spare;  /* room for the next */
    size_t patch_bytes;
} History;

/* Forgets everything, and records from the simulation's present state on. */
void history_start(History *history, Simulation *simulation);
void history_free(History *history);

/* Records the action, and does it. */
void history_do(History *history, Simulation *simulation, const Action *action);

/* Goes back to how the moment `target` began, unless that is before history_oldest_moment. */
void history_rewind(History *history, Simulation *simulation, long target);

long history_oldest_moment(const History *history, long now);

/* What grows as play goes on, which leaves out the two whole saves. */
size_t history_bytes(const History *history);

#endif
