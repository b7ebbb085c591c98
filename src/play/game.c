#include "play/game.h"

#include "base/limits.h"
#include "base/vector.h"
#include "play/history.h"
#include "play/hit_contacts.h"
#include "play/leftovers.h"

#include <stdlib.h>

struct Game {
    Simulation simulation;
    History history;

    /* The answers of game_bodies_in and game_leftovers_in. */
    size_t *in_view;
    ContactList leftovers;
};

static bool set_up(Game *game, const Scene *scene, Problem *problem) {
    game->in_view = calloc(scene->object_count + 1, sizeof *game->in_view);
    if (!game->in_view) {
        return problem_out_of_memory(problem);
    }
    if (!simulation_create(&game->simulation, scene, scene->object_count > BROAD_PHASE_ABOVE,
                           problem)) {
        return false;
    }
    history_start(&game->history, &game->simulation);
    return true;
}

Game *game_create(const Scene *scene, Problem *problem) {
    if (!scene_check(scene, problem)) {
        return NULL;
    }
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        problem_out_of_memory(problem);
    } else if (!set_up(game, scene, problem)) {
        game_destroy(game);
        game = NULL;
    }
    return game;
}

void game_destroy(Game *game) {
    if (!game) {
        return;
    }
    simulation_free(&game->simulation);
    history_free(&game->history);
    free(game->in_view);
    free(game->leftovers.items);
    free(game);
}

static void toggle_broad_phase(Game *game) {
    bodies_set_broad_phase(&game->simulation.bodies, !game->simulation.bodies.broad_phase);
}

bool game_press(Game *game, Key key) {
    if (key < KEY_1 || key > KEY_R || (game_scene(game)->banned & KEY_BIT(key))) {
        return false;
    }
    if (key == KEY_B) {
        toggle_broad_phase(game);
    } else if (key == KEY_R) {
        history_do(&game->history, &game->simulation, &(Action){.kind = ACTION_RESTART});
    } else {
        history_do(&game->history, &game->simulation, &(Action){ACTION_PRESS, .as.key = key});
    }
    return true;
}

static void rewind_to(Game *game, long moment) {
    moved_set_clear(&game->simulation.bodies.moved_this_tick);
    history_rewind(&game->history, &game->simulation, moment);
}

static long moment_of_start(const PlayState *state) { return state->moment - state->tick; }

/* Tick 0 has none before it, but going back to it still undoes the keys pressed since. */
static long tick_before(const PlayState *state) { return state->moment - (state->tick > 0); }

static long later(long a, long b) { return a > b ? a : b; }

void game_take_back(Game *game) {
    const PlayState *state = &game->simulation.state;
    const long target =
        state->last_change > state->moment ? tick_before(state) : state->last_change - 1;
    rewind_to(game, later(target, history_oldest_moment(&game->history, state->moment)));
}

void game_tick(Game *game, Input input) {
    if (input.rewind) {
        rewind_to(game, tick_before(&game->simulation.state));
    } else {
        history_do(&game->history, &game->simulation, &(Action){ACTION_TICK, .as.input = input});
    }
    shv_world_record_tick(game->simulation.bodies.world);
}

shv_status game_record(Game *game, shv_write_function write, void *context) {
    return shv_world_record(game->simulation.bodies.world, write, context);
}

bool game_place(Game *game, size_t body, shv_vec2 position, double angle) {
    const double limit = LIMIT_SCENE_COORDINATE;
    if (body > game_player(game) ||
        !(fabs(position.x) <= limit && fabs(position.y) <= limit && fabs(angle) <= limit)) {
        return false;
    }
    const Place to = {position, angle};
    history_do(&game->history, &game->simulation, &(Action){ACTION_PLACE, .as.place = {body, to}});
    /* It is drawn there at once, and does not glide. */
    moved_set_find(&game->simulation.bodies.moved_this_tick, body)->from = to;
    return true;
}

const Scene *game_scene(const Game *game) { return &game->simulation.scene; }

size_t game_player(const Game *game) { return game->simulation.bodies.player; }

bool game_goal_lit(const Game *game, size_t goal) {
    return game->simulation.bodies.goals.items[goal].centroids > 0;
}

GameStatus game_status(const Game *game) {
    const PlayState *state = &game->simulation.state;
    const Bodies *bodies = &game->simulation.bodies;
    const long start = moment_of_start(state);
    const long oldest = history_oldest_moment(&game->history, state->moment);
    return (GameStatus){.tick = state->tick,
                        .oldest_tick = later(oldest - start, 0),
                        .can_undo_restart = oldest < start && state->last_change == start,
                        .history_bytes = history_bytes(&game->history),
                        .all_modes = state->all_modes,
                        .broad_phase = bodies->broad_phase,
                        .naive = state->naive,
                        .move = bodies->report.status,
                        .no_room = bodies->report.no_room,
                        .queries = bodies->report.queries,
                        .queries_saved = bodies->report.queries_saved,
                        .goals_lit = bodies->goals.lit,
                        .won = simulation_is_won(&game->simulation),
                        .lost = simulation_is_lost(&game->simulation),
                        .has_won = state->has_won};
}

GameBody game_body(const Game *game, size_t body) {
    const Simulation *simulation = &game->simulation;
    const Body *own = &simulation->bodies.items[body];
    const MovedBody *moved = moved_set_find(&simulation->bodies.moved_this_tick, body);
    const Place now = own->place;
    const Place previous = moved ? moved->from : now;
    return (GameBody){.spec = own->spec,
                      .position = now.position,
                      .previous_position = previous.position,
                      .angle = now.angle,
                      .previous_angle = now.angle + remainder(previous.angle - now.angle, 360),
                      .pose = body_pose(own),
                      .mode = own->mode,
                      .motion = own->motion,
                      .rank = own->rank,
                      .fate = own->fate,
                      .weight = own->weight,
                      .number = simulation->numbers[body],
                      .flash = sword_flash(&simulation->sword, simulation->state.tick, body)};
}

GameContacts game_contacts(const Game *game) {
    const ContactList *contacts = &game->simulation.bodies.report.contacts;
    return (GameContacts){contacts->items, contacts->count};
}

GameContact game_measure(const Game *game, const GameContact *contact) {
    return contact->is_rough ? hit_contact_measure(&game->simulation.bodies, contact) : *contact;
}

GameEvents game_events(const Game *game) {
    const EventList *events = &game->simulation.bodies.report.events;
    return (GameEvents){events->items, events->count};
}

GameBodies game_movers(const Game *game) {
    return (GameBodies){game->simulation.movers.bodies, game->simulation.movers.count};
}

GameSword game_sword(const Game *game) {
    const Simulation *simulation = &game->simulation;
    return sword_blade(&simulation->sword, &simulation->state, &simulation->bodies);
}

shv_footing game_footing(const Game *game) {
    const Bodies *bodies = &game->simulation.bodies;
    return shv_body_footing(bodies->world, bodies->items[bodies->player].id);
}

static shv_vec2 within_range(shv_vec2 point) {
    const double limit = SHV_MAX_COORDINATE / 2;
    return (shv_vec2){fmax(-limit, fmin(limit, point.x)), fmax(-limit, fmin(limit, point.y))};
}

GameBodies game_bodies_in(Game *game, shv_rect view) {
    Bodies *bodies = &game->simulation.bodies;
    view = (shv_rect){within_range(view.min), within_range(view.max)};
    const shv_shape box = shv_box(rect_size(view).x, rect_size(view).y);
    const shv_vec2 centre = rect_centre(view);
    const size_t count =
        bodies_touching(bodies, &box, shv_pose_at(centre.x, centre.y, 0), (shv_filter){0});
    for (size_t i = 0; i < count; i++) {
        game->in_view[i] = bodies->found[i].index;
    }
    return (GameBodies){game->in_view, count};
}

GameContacts game_leftovers_in(Game *game, shv_rect view) {
    const GameBodies in_view = game_bodies_in(game, view);
    leftovers_find(&game->leftovers, &game->simulation, in_view.items, in_view.count);
    return (GameContacts){game->leftovers.items, game->leftovers.count};
}
