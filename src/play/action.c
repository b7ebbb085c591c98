/* The rules: what a tick, a hotkey and a drag each do. */
#include "play/state.h"

#include "base/vector.h"

static void play_tick(Game *game, Input input) {
    game->state.tick++;
    contacts_forget(game);
    const double length = vector_length(input.steer);
    if (length > 0) {
        game->state.facing = vector_unit(input.steer);
    }
    const shv_vec2 steer = length > 1 ? game->state.facing : input.steer;
    const bool turns =
        input.turn != 0 && !(game->scene.banned & KEY_BIT(input.turn < 0 ? KEY_Q : KEY_E));
    shv_move move = {.by = vector_scale(steer, game->scene.speed / TICKS_PER_SECOND)};
    if (turns) {
        move.turn = input.turn < 0 ? -TURN_PER_TICK : TURN_PER_TICK;
    }
    const shv_move_result result = body_move(game, game_player(game), move);
    game->no_room = turns && !result.turned;
    sword_tick(game);
}

static void next_shape(Game *game) {
    PlayState *state = &game->state;
    state->shape_tried = (state->shape_tried + 1) % game->player_shapes.count;
    if (state->shape_tried == state->shape) {
        state->shape_tried = (state->shape_tried + 1) % game->player_shapes.count;
    }
    contacts_forget(game);
    const shv_move move = {.shape = &game->player_shapes.specs[state->shape_tried].shape};
    game->no_room = !body_move(game, game_player(game), move).reshaped;
    if (!game->no_room) {
        state->shape = state->shape_tried;
    }
}

static void flip(Game *game, int slot) {
    if (slot < game->numbered_count) {
        const bool solid = game->bodies[game->numbered[slot]].mode == SHV_MODE_SOLID;
        PlayState state = game->state;
        state.flips[slot] = (Flip){true, solid ? SHV_MODE_PUSHABLE : SHV_MODE_SOLID};
        bodies_take_state(game, &state);
    }
}

static void next_mode_for_all(Game *game) {
    PlayState state = game->state;
    state.all_modes = (AllModes)((state.all_modes + 1) % ALL_COUNT);
    for (int i = 0; i < NUMBERED_OBJECTS; i++) {
        state.flips[i].used = false;
    }
    bodies_take_state(game, &state);
}

static void press(Game *game, Key key) {
    switch (key) {
    case KEY_M:
        next_mode_for_all(game);
        break;
    case KEY_TAB:
        next_shape(game);
        break;
    case KEY_SPACE:
        sword_swing(game);
        break;
    case KEY_N:
        game->state.naive = !game->state.naive;
        break;
    default:
        flip(game, (int)key - KEY_1);
    }
}

void action_do(Game *game, const Action *action) {
    switch (action->kind) {
    case ACTION_TICK:
        play_tick(game, action->as.input);
        game->state.has_won = game->state.has_won || goals_all_lit(game);
        break;
    case ACTION_PRESS:
        press(game, action->as.key);
        break;
    case ACTION_PLACE:
        body_put(game, action->as.place.body, action->as.place.to);
        break;
    }
}
