/* How the player walks, jumps and drops in a side view. */
#ifndef PLAY_PLATFORMER_H
#define PLAY_PLATFORMER_H

#include "play/gravity.h"
#include "play/play_state.h"

/* Begins a tick, and gives the player's wish for it. */
shv_wish platformer_wish(Platformer *player, const Gravity *gravity, const Scene *scene,
                         Bodies *bodies, shv_vec2 steer);

/* Ends the tick with what came of that wish. */
void platformer_advance(Platformer *player, const Gravity *gravity, const shv_outcome *outcome);

#endif
