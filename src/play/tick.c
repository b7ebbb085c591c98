#include "play/tick.h"

#include "base/vector.h"
#include "play/hit_contacts.h"
#include "play/platformer.h"

static double turn_of(const Scene *scene, Input input) {
    if (input.turn == 0 || (scene->banned & KEY_BIT(input.turn < 0 ? KEY_Q : KEY_E))) {
        return 0;
    }
    return input.turn < 0 ? -TURN_PER_TICK : TURN_PER_TICK;
}

static bool player_falls(const Bodies *bodies) {
    return body_falls(&bodies->items[bodies->player]);
}

static shv_wish wish_of_player(Simulation *simulation, Input input) {
    const Scene *scene = &simulation->scene;
    if (player_falls(&simulation->bodies)) {
        shv_wish wish = platformer_wish(&simulation->state.platformer, &simulation->gravity, scene,
                                        &simulation->bodies, input.steer);
        wish.turn = turn_of(scene, input);
        return wish;
    }
    const shv_vec2 steer = vector_length(input.steer) > 1 ? vector_unit(input.steer) : input.steer;
    return (shv_wish){.body = simulation->bodies.items[simulation->bodies.player].id,
                      .by = vector_scale(steer, scene->speed / TICKS_PER_SECOND),
                      .turn = turn_of(scene, input)};
}

static void step_all(Simulation *simulation, shv_wish of_player) {
    Bodies *bodies = &simulation->bodies;
    Movers *movers = &simulation->movers;
    const Gravity *gravity = &simulation->gravity;
    const size_t player =
        movers_wish(movers, bodies, gravity, &simulation->sword, simulation->state.tick);
    movers->wishes[player] = of_player;
    bodies_note_wish(bodies, &of_player);
    const shv_world_step_result result = bodies_step(bodies, movers->wishes, player + 1);
    if (!result.outcomes) {
        return;
    }
    if (player_falls(bodies)) {
        platformer_advance(&simulation->state.platformer, gravity, &result.outcomes[player]);
    }
    if (of_player.turn != 0) {
        bodies->report.no_room = !result.outcomes[player].turned;
    }
    hit_contacts_add(bodies, gravity);
    movers_advance(movers, bodies, gravity, result.outcomes);
    bodies_retire_crushed(bodies);
    gravity_retire_fallen(gravity, bodies);
}

/* A step clears the overlaps that naive pushing is there to show, so it is taken only if the scene
 * has something else to move, or the player has to fall. */
static void push_naively(Simulation *simulation, shv_wish wish) {
    Bodies *bodies = &simulation->bodies;
    bodies_move(bodies, bodies->player,
                &(shv_move){.by = wish.by, .turn = wish.turn, .naive = true});
    if (simulation->movers.count > 0 || simulation->movers.has_belts || player_falls(bodies)) {
        step_all(simulation, (shv_wish){.body = wish.body, .fall = wish.fall, .drops = wish.drops});
    }
}

void tick_play(Simulation *simulation, Input input) {
    PlayState *state = &simulation->state;
    Bodies *bodies = &simulation->bodies;
    state->tick++;
    moved_set_clear(&bodies->moved_this_tick);
    tick_report_clear(&bodies->report);
    if (simulation_is_lost(simulation)) {
        input = (Input){0};
    }
    const shv_vec2 heading = {input.steer.x, player_falls(bodies) ? 0 : input.steer.y};
    if (vector_length(heading) > 0) {
        state->facing = vector_unit(heading);
    }
    if (state->naive) {
        push_naively(simulation, wish_of_player(simulation, input));
    } else {
        step_all(simulation, wish_of_player(simulation, input));
    }
    sword_tick(&simulation->sword, state, bodies);
    state->has_won = state->has_won || simulation_is_won(simulation);
}
