#include "play/state.h"

#include "base/limits.h"
#include "base/vector.h"

#include <stdlib.h>

static const PlayState start = {.facing = {1, 0}};

static bool allocate_parts(Game *game) {
    const size_t count = game_player(game) + 1;
    game->world = shv_world_create(NULL);
    game->bodies = calloc(count, sizeof *game->bodies);
    game->stirred = calloc(count, sizeof *game->stirred);
    game->found = calloc(count, sizeof *game->found);
    game->in_view = calloc(count, sizeof *game->in_view);
    game->goals = calloc(game->scene.goal_count + 1, sizeof *game->goals);
    return game->world && game->bodies && game->stirred && game->found && game->in_view &&
           game->goals;
}

static bool set_broad_phase(Game *game, bool on) {
    const bool done = shv_world_set_broad_phase(game->world, on) == SHV_OK;
    game->broad_phase = done ? on : game->broad_phase;
    return done;
}

static bool set_up(Game *game, const Scene *scene, Problem *problem) {
    game->state = start;
    if (!scene_copy(&game->scene, scene) ||
        !player_shapes_make(&game->player_shapes, &scene->player) || !allocate_parts(game) ||
        !set_broad_phase(game, scene->object_count > BROAD_PHASE_ABOVE)) {
        return problem_out_of_memory(problem);
    }
    history_start(game);
    return bodies_add_all(game, problem);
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
    shv_world_destroy(game->world);
    history_free(&game->history);
    player_shapes_free(&game->player_shapes);
    scene_free(&game->scene);
    free(game->bodies);
    free(game->stirred);
    free(game->found);
    free(game->in_view);
    free(game->goals);
    free(game->hits);
    free(game->contacts.items);
    free(game->leftovers.items);
    free(game);
}

/* The broad phase and naive pushing stay as they are: they are what is being tried out. */
static void restart(Game *game) {
    history_free(&game->history);
    PlayState state = start;
    state.naive = game->state.naive;
    bodies_take_state(game, &state);
    for (size_t i = 0; i <= game_player(game); i++) {
        const ShapeSpec *spec = body_spec(game, i);
        const Place now = game->bodies[i].now;
        if (!vector_equal(now.position, spec->position) || now.angle != spec->angle) {
            body_put(game, i, (Place){spec->position, spec->angle});
        }
    }
    bodies_settle(game);
    contacts_forget(game);
    game->hit_count = 0;
    history_start(game);
}

bool game_press(Game *game, Key key) {
    if (key < KEY_1 || key > KEY_R || (game->scene.banned & KEY_BIT(key))) {
        return false;
    }
    if (key == KEY_B) {
        set_broad_phase(game, !game->broad_phase);
    } else if (key == KEY_R) {
        restart(game);
    } else {
        history_do(game, &(Action){ACTION_PRESS, .as.key = key});
    }
    return true;
}

void game_tick(Game *game, Input input) {
    bodies_settle(game);
    if (input.rewind) {
        history_rewind(game);
    } else {
        history_do(game, &(Action){ACTION_TICK, .as.input = input});
    }
}

bool game_place(Game *game, size_t body, shv_vec2 position, double angle) {
    const double limit = LIMIT_SCENE_COORDINATE;
    if (body > game_player(game) ||
        !(fabs(position.x) <= limit && fabs(position.y) <= limit && fabs(angle) <= limit)) {
        return false;
    }
    history_do(game, &(Action){ACTION_PLACE, .as.place = {body, {position, angle}}});
    game->bodies[body].previous = game->bodies[body].now;
    return true;
}

const Scene *game_scene(const Game *game) { return &game->scene; }

size_t game_player(const Game *game) { return game->scene.object_count; }

bool game_goal_lit(const Game *game, size_t goal) { return game->goals[goal].holds > 0; }

GameStatus game_status(const Game *game) {
    return (GameStatus){.tick = game->state.tick,
                        .oldest_tick = history_oldest_tick(game),
                        .history_bytes = history_bytes(&game->history),
                        .all_modes = game->state.all_modes,
                        .broad_phase = game->broad_phase,
                        .naive = game->state.naive,
                        .move = game->move_status,
                        .no_room = game->no_room,
                        .queries = game->queries,
                        .queries_saved = game->queries_saved,
                        .goals_lit = game->goals_lit,
                        .won = goals_all_lit(game),
                        .has_won = game->state.has_won};
}

GameBody game_body(const Game *game, size_t body) {
    const Body *own = &game->bodies[body];
    return (GameBody){.spec = body_spec(game, body),
                      .position = own->now.position,
                      .previous_position = own->previous.position,
                      .angle = own->now.angle,
                      .previous_angle =
                          own->now.angle + remainder(own->previous.angle - own->now.angle, 360),
                      .pose = body_pose(game, body),
                      .mode = own->mode,
                      .weight = body_weight(game, body),
                      .number = own->number,
                      .flash = sword_flash(game, body)};
}

static shv_vec2 within_range(shv_vec2 point) {
    const double limit = SHV_MAX_COORDINATE / 2;
    return (shv_vec2){fmax(-limit, fmin(limit, point.x)), fmax(-limit, fmin(limit, point.y))};
}

GameBodies game_bodies_in(Game *game, shv_rect view) {
    view = (shv_rect){within_range(view.min), within_range(view.max)};
    const shv_shape box = shv_box(rect_size(view).x, rect_size(view).y);
    const shv_vec2 centre = rect_centre(view);
    const size_t count = bodies_touching(game, &box, shv_pose_at(centre.x, centre.y, 0), NULL);
    for (size_t i = 0; i < count; i++) {
        game->in_view[i] = game->found[i].index;
    }
    return (GameBodies){game->in_view, count};
}
