/* Finds why a body did not make its wish, and why it does not meet what it overlaps. It goes only
 * by what was recorded, and gives no reason that the record does not bear out. */
#ifndef REPLAY_WHY_H
#define REPLAY_WHY_H

#include "replay/reason.h"
#include "replay/surroundings.h"

/* The body must live. */
Reasons why_of(Replay *replay, uint32_t index, const Surroundings *surroundings);

/* What a wish asks for in all: its slide, and its fall. */
shv_vec2 why_wished_move(const ReplayBody *body);

#endif
