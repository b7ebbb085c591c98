#include "play/state.h"

#include "base/vector.h"

const ShapeSpec *body_spec(const Game *game, size_t body) {
    return body == game_player(game) ? &game->player_shapes.specs[game->state.shape]
                                     : &game->scene.objects[body].spec;
}

double body_weight(const Game *game, size_t body) {
    return body == game_player(game) ? 0 : game->scene.objects[body].weight;
}

shv_pose body_pose(const Game *game, size_t body) {
    const Place now = game->bodies[body].now;
    return shv_pose_at(now.position.x, now.position.y, now.angle);
}

shv_vec2 body_centroid(const Game *game, size_t body) {
    return shv_pose_apply(body_pose(game, body), shv_shape_centroid(&body_spec(game, body)->shape));
}

static shv_body describe(const Game *game, size_t body) {
    return (shv_body){.shape = body_spec(game, body)->shape,
                      .position = game->bodies[body].now.position,
                      .angle = game->bodies[body].now.angle,
                      .mode = game->bodies[body].mode,
                      .weight = body_weight(game, body)};
}

static void tell_world(Game *game, size_t body) {
    const shv_body description = describe(game, body);
    const shv_status status = shv_body_set(game->world, game->bodies[body].id, &description);
    if (status != SHV_OK) {
        game->move_status = status;
    }
}

/* Adds the body to the goals that hold it, or takes it out of them. */
static void count_in_goals(Game *game, size_t body, bool in) {
    if (game->scene.goal_count == 0 || game->bodies[body].mode != SHV_MODE_PUSHABLE) {
        return;
    }
    const shv_vec2 centroid = body_centroid(game, body);
    const shv_shape point = shv_circle(0);
    const shv_pose pose = shv_pose_at(centroid.x, centroid.y, 0);
    for (size_t i = 0; i < game->scene.goal_count; i++) {
        Goal *goal = &game->goals[i];
        if (rect_holds(goal->bounds, centroid) &&
            shv_overlap(&game->scene.goals[i].shape, goal->pose, &point, pose, NULL).hit) {
            game->goals_lit -= goal->holds > 0;
            goal->holds = in ? goal->holds + 1 : goal->holds - 1;
            game->goals_lit += goal->holds > 0;
        }
    }
}

bool bodies_add_all(Game *game, Problem *problem) {
    for (size_t i = 0; i < game->scene.goal_count; i++) {
        const ShapeSpec *goal = &game->scene.goals[i];
        game->goals[i].pose = shape_spec_pose(goal);
        game->goals[i].bounds = shape_spec_bounds(goal);
    }
    int number = 0;
    for (size_t i = 0; i <= game_player(game); i++) {
        Body *body = &game->bodies[i];
        const ShapeSpec *spec = body_spec(game, i);
        body->now = body->previous = (Place){spec->position, spec->angle};
        body->mode = i == game_player(game) ? SHV_MODE_SOLID : game->scene.objects[i].mode;
        if (i != game_player(game) && body->mode != SHV_MODE_WALL) {
            body->number = ++number;
            if (number <= NUMBERED_OBJECTS) {
                game->numbered[game->numbered_count++] = i;
            }
        }
        const shv_body description = describe(game, i);
        const shv_status status = shv_body_add(game->world, &description, &body->id);
        if (status != SHV_OK) {
            char place[32];
            snprintf(place, sizeof place, "objects[%zu]", i);
            return problem_set(problem, i == game_player(game) ? "player" : place, "%s",
                               shv_status_text(status));
        }
        count_in_goals(game, i, true);
    }
    return true;
}

static void follow(Game *game, size_t index, Place place) {
    Body *body = &game->bodies[index];
    history_note_change(game, index);
    if (!body->stirred) {
        body->stirred = true;
        game->stirred[game->stirred_count++] = index;
    }
    count_in_goals(game, index, false);
    body->now = place;
    count_in_goals(game, index, true);
}

void body_put(Game *game, size_t body, Place place) {
    follow(game, body, place);
    tell_world(game, body);
}

shv_move_result body_move(Game *game, size_t body, shv_move move) {
    move.naive = game->state.naive;
    const shv_move_result result = shv_world_move(game->world, game->bodies[body].id, &move);
    for (size_t i = 0; i < result.moved_count; i++) {
        const size_t moved = result.moved[i].id.index;
        follow(game, moved, (Place){result.moved[i].to, game->bodies[moved].now.angle});
    }
    if (result.turned) {
        follow(game, body, (Place){result.position, result.angle});
    }
    contacts_note(game, body, &result);
    return result;
}

static void refresh_mode(Game *game, size_t index) {
    static const shv_mode mode_for_all[ALL_COUNT] = {[ALL_SOLID] = SHV_MODE_SOLID,
                                                     [ALL_PUSHABLE] = SHV_MODE_PUSHABLE,
                                                     [ALL_GHOST] = SHV_MODE_GHOST};
    Body *body = &game->bodies[index];
    shv_mode mode = game->scene.objects[index].mode;
    if (body->number > 0 && game->state.all_modes != ALL_AS_WRITTEN) {
        mode = mode_for_all[game->state.all_modes];
    }
    if (body->number > 0 && body->number <= NUMBERED_OBJECTS &&
        game->state.flips[body->number - 1].used) {
        mode = game->state.flips[body->number - 1].mode;
    }
    if (mode != body->mode) {
        count_in_goals(game, index, false);
        body->mode = mode;
        count_in_goals(game, index, true);
        tell_world(game, index);
    }
}

void bodies_take_state(Game *game, const PlayState *state) {
    const PlayState old = game->state;
    game->state = *state;
    if (state->all_modes != old.all_modes) {
        for (size_t i = 0; i < game->scene.object_count; i++) {
            refresh_mode(game, i);
        }
    }
    for (int i = 0; i < game->numbered_count; i++) {
        refresh_mode(game, game->numbered[i]);
    }
    if (state->shape != old.shape) {
        tell_world(game, game_player(game));
    }
}

void bodies_settle(Game *game) {
    while (game->stirred_count > 0) {
        Body *body = &game->bodies[game->stirred[--game->stirred_count]];
        body->previous = body->now;
        body->stirred = false;
    }
}

size_t bodies_touching(const Game *game, const shv_shape *shape, shv_pose pose,
                       const shv_filter *filter) {
    const shv_world_overlap_result result =
        shv_world_overlap(game->world, shape, pose, filter, game->found, game_player(game) + 1);
    return result.status == SHV_OK ? result.count : 0;
}

bool goals_all_lit(const Game *game) {
    return game->goals_lit > 0 && game->goals_lit == game->scene.goal_count;
}
