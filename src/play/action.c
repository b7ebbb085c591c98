#include "play/action.h"

#include "play/hotkeys.h"
#include "play/tick.h"

/* In sizes of the player. Bodies that press on each other at rest still shift by rounding. */
static const double LEAST_MOVE = 1e-6;

/* Whether the tick just played showed anything but a still picture. */
static bool shows_motion(const Simulation *simulation) {
    return bodies_have_moved(&simulation->bodies, LEAST_MOVE * simulation->player_shapes.size) ||
           simulation->state.tick <= simulation->state.swing_end;
}

void action_do(Simulation *simulation, const Action *action) {
    PlayState *state = &simulation->state;
    const long next = state->moment + 1;
    bool changes = true;
    switch (action->kind) {
    case ACTION_TICK:
        tick_play(simulation, action->as.input);
        changes = shows_motion(simulation);
        break;
    case ACTION_RESTART:
        if (!simulation_restart(simulation)) {
            simulation->bodies.report.status = SHV_OUT_OF_MEMORY;
        }
        break;
    case ACTION_PRESS:
        hotkey_press(simulation, action->as.key);
        break;
    case ACTION_PLACE:
        bodies_set_place(&simulation->bodies, action->as.place.body, action->as.place.to);
        break;
    }
    if (action_takes_time(action)) {
        state->moment = next;
    }
    if (changes) {
        state->last_change = next;
    }
}
