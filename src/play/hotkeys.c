#include "play/hotkeys.h"

enum { SWARM_MOVERS = 256 };

/* A swarm packs itself round the player so tightly that a move would spend its whole budget, which
 * is many frames, only to find no room. A dry run gives up far sooner. */
static bool is_hemmed_in(Simulation *simulation, const shv_shape *shape) {
    if (simulation->state.naive || simulation->movers.count < SWARM_MOVERS) {
        return false;
    }
    Bodies *bodies = &simulation->bodies;
    const shv_wish wish = {.body = bodies->items[bodies->player].id, .shape = shape};
    const shv_world_step_result result = shv_world_try(bodies->world, &wish);
    return result.outcomes && !result.outcomes[0].reshaped;
}

static void next_shape(Simulation *simulation) {
    const PlayerShapes *shapes = &simulation->player_shapes;
    Bodies *bodies = &simulation->bodies;
    PlayState state = simulation->state;
    state.shape_tried = (state.shape_tried + 1) % shapes->count;
    if (state.shape_tried == state.shape) {
        state.shape_tried = (state.shape_tried + 1) % shapes->count;
    }
    tick_report_clear(&bodies->report);
    const shv_move move = {.shape = &shapes->specs[state.shape_tried].shape, .naive = state.naive};
    bodies->report.no_room = is_hemmed_in(simulation, move.shape) ||
                             !bodies_move(bodies, bodies->player, &move).reshaped;
    if (!bodies->report.no_room) {
        state.shape = state.shape_tried;
    }
    simulation_set_state(simulation, &state);
}

static void flip(Simulation *simulation, int slot) {
    if (slot >= 0 && slot < simulation->numbered_count) {
        const bool solid =
            simulation->bodies.items[simulation->numbered[slot]].mode == SHV_MODE_SOLID;
        PlayState state = simulation->state;
        state.flips[slot] = (Flip){true, solid ? SHV_MODE_PUSHABLE : SHV_MODE_SOLID};
        simulation_set_state(simulation, &state);
    }
}

static void next_mode_for_all(Simulation *simulation) {
    PlayState state = simulation->state;
    state.all_modes = (AllModes)((state.all_modes + 1) % ALL_COUNT);
    for (int i = 0; i < NUMBERED_OBJECTS; i++) {
        state.flips[i].used = false;
    }
    simulation_set_state(simulation, &state);
}

void hotkey_press(Simulation *simulation, Key key) {
    if (simulation_is_lost(simulation)) {
        return;
    }
    switch (key) {
    case KEY_M:
        next_mode_for_all(simulation);
        break;
    case KEY_TAB:
        next_shape(simulation);
        break;
    case KEY_SPACE:
        sword_swing(&simulation->state);
        break;
    case KEY_N:
        simulation->state.naive = !simulation->state.naive;
        break;
    default:
        flip(simulation, (int)key - KEY_1);
    }
}
