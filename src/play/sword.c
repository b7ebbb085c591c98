#include "play/state.h"

#include "base/array.h"
#include "base/vector.h"
#include "shove/classic.h"

enum { SWING_TICKS = 9, KNOCK_TICKS = 8, FLASH_TICKS = 15, SPREAD = 120 };

/* Each knock is a move of its own, so in a dense crowd these bound a tick's work. */
enum { MOST_HITS = 1024, MOST_KNOCK_CONTACTS = 2048 };

/* In sizes of the player. */
#define REACH 2.5
#define KNOCK_DISTANCE 2.0

void sword_swing(Game *game) { game->state.swing_end = game->state.tick + SWING_TICKS; }

GameSword game_sword(const Game *game) {
    const long ticks_left = game->state.swing_end - game->state.tick;
    const bool swinging = game->state.swing_end > 0 && ticks_left >= 0;
    return (GameSword){.swinging = swinging,
                       .progress = swinging ? 1 - (double)ticks_left / SWING_TICKS : 1,
                       .spread = SPREAD,
                       .shape = shv_sector(REACH * game->player_shapes.size, SPREAD),
                       .pose = {body_centroid(game, game_player(game)), game->state.facing}};
}

static Hit *hit_on(const Game *game, size_t body) {
    for (size_t i = 0; i < game->hit_count; i++) {
        if (game->hits[i].body == body) {
            return &game->hits[i];
        }
    }
    return NULL;
}

double sword_flash(const Game *game, size_t body) {
    const Hit *hit = hit_on(game, body);
    return hit ? 1 - (double)(game->state.tick - hit->tick) / FLASH_TICKS : 0;
}

static bool keep_hit(Game *game, Hit hit) {
    Hit *hits = array_grow(game->hits, game->hit_count, &game->hit_capacity, sizeof hit);
    if (hits) {
        game->hits = hits;
        hits[game->hit_count++] = hit;
    }
    return hits != NULL;
}

static bool touches(const Game *game, const GameSword *sword, size_t body) {
    const shv_shape *target = &body_spec(game, body)->shape;
    if (target->kind == SHV_SHAPE_CIRCLE) {
        return shv_sector_circle(&sword->shape, sword->pose, game->bodies[body].now.position,
                                 target->radius)
            .hit;
    }
    const shv_query_options by_gjk = {.method = SHV_METHOD_GJK};
    return shv_overlap(&sword->shape, sword->pose, target, body_pose(game, body), &by_gjk).hit;
}

/* A swing strikes each body once, and knocks it straight away from the player. */
static void strike(Game *game, const GameSword *sword, size_t body) {
    const shv_vec2 away = vector_sub(body_centroid(game, body), sword->pose.position);
    const Hit hit = {body, game->state.tick,
                     vector_length(away) > 0 ? vector_unit(away) : sword->pose.axis};
    Hit *earlier = hit_on(game, body);
    if (earlier && earlier->tick <= game->state.swing_end - SWING_TICKS) {
        *earlier = hit;
    } else if (!earlier && game->hit_count < MOST_HITS && !keep_hit(game, hit)) {
        game->move_status = SHV_OUT_OF_MEMORY;
    }
}

static void strike_all(Game *game) {
    const GameSword sword = game_sword(game);
    const shv_shape in_reach = shv_box(2 * sword.shape.radius, 2 * sword.shape.radius);
    const shv_filter filter = {.skip = game->bodies[game_player(game)].id};
    const size_t count = bodies_touching(game, &in_reach, sword.pose, &filter);
    for (size_t i = 0; i < count; i++) {
        if (touches(game, &sword, game->found[i].index)) {
            strike(game, &sword, game->found[i].index);
        }
    }
}

/* The steps shrink evenly, and add up to the knock's distance. Weight shortens it. */
static shv_move_result knock(Game *game, const Hit *hit) {
    const long steps_left = KNOCK_TICKS - (game->state.tick - hit->tick);
    if (steps_left <= 0 || game->bodies[hit->body].mode != SHV_MODE_PUSHABLE) {
        return (shv_move_result){0};
    }
    const double share = 2.0 * (double)steps_left / (KNOCK_TICKS * (KNOCK_TICKS + 1));
    const double distance =
        KNOCK_DISTANCE * game->player_shapes.size / (1 + body_weight(game, hit->body));
    return body_move(game, hit->body,
                     (shv_move){.by = vector_scale(hit->direction, share * distance)});
}

static void knock_all(Game *game) {
    size_t contacts = 0;
    for (size_t i = 0; i < game->hit_count && contacts < MOST_KNOCK_CONTACTS; i++) {
        const shv_move_result result = knock(game, &game->hits[i]);
        contacts += result.status == SHV_WORK_LIMIT ? MOST_KNOCK_CONTACTS : result.contact_count;
    }
}

void sword_tick(Game *game) {
    if (game->state.tick <= game->state.swing_end) {
        strike_all(game);
    }
    knock_all(game);
    size_t kept = 0;
    for (size_t i = 0; i < game->hit_count; i++) {
        if (game->state.tick - game->hits[i].tick < FLASH_TICKS) {
            game->hits[kept++] = game->hits[i];
        }
    }
    game->hit_count = kept;
}
