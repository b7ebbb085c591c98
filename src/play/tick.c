#include "play/tick.h"

#include "base/vector.h"

static double turn_of(const Scene *scene, Input input) {
    if (input.turn == 0 || (scene->banned & KEY_BIT(input.turn < 0 ? KEY_Q : KEY_E))) {
        return 0;
    }
    return input.turn < 0 ? -TURN_PER_TICK : TURN_PER_TICK;
}

static shv_move move_of_player(const Scene *scene, const PlayState *state, Input input) {
    const shv_vec2 steer = vector_length(input.steer) > 1 ? vector_unit(input.steer) : input.steer;
    return (shv_move){.by = vector_scale(steer, scene->speed / TICKS_PER_SECOND),
                      .turn = turn_of(scene, input),
                      .naive = state->naive};
}

void tick_play(Simulation *simulation, Input input) {
    PlayState *state = &simulation->state;
    Bodies *bodies = &simulation->bodies;
    state->tick++;
    tick_report_clear(&bodies->report);
    if (vector_length(input.steer) > 0) {
        state->facing = vector_unit(input.steer);
    }

    const shv_move move = move_of_player(&simulation->scene, state, input);
    const shv_move_result result = bodies_move(bodies, bodies->player, &move);
    bodies->report.no_room = move.turn != 0 && !result.turned;

    sword_tick(&simulation->sword, state, bodies);
    state->has_won = state->has_won || goals_all_lit(&bodies->goals);
}
