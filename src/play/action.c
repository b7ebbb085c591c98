#include "play/action.h"

#include "play/hotkeys.h"
#include "play/tick.h"

void action_do(Simulation *simulation, const Action *action) {
    switch (action->kind) {
    case ACTION_TICK:
        tick_play(simulation, action->as.input);
        break;
    case ACTION_PRESS:
        hotkey_press(simulation, action->as.key);
        break;
    case ACTION_PLACE:
        bodies_set_place(&simulation->bodies, action->as.place.body, action->as.place.to);
        break;
    }
}
