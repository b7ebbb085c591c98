/* What the hotkeys that a rewind undoes do: 1 to 9, M, Tab, Space and N. */
#ifndef PLAY_HOTKEYS_H
#define PLAY_HOTKEYS_H

#include "play/simulation.h"

/* Any other key does nothing. */
void hotkey_press(Simulation *simulation, Key key);

#endif
