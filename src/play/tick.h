/* One tick from one input. */
#ifndef PLAY_TICK_H
#define PLAY_TICK_H

#include "play/input.h"
#include "play/simulation.h"

void tick_play(Simulation *simulation, Input input);

#endif
