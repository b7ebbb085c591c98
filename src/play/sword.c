#include "play/sword.h"

#include "base/array.h"
#include "base/vector.h"
#include "shove/classic.h"

enum { SWING_TICKS = 9, KNOCK_TICKS = 8, FLASH_TICKS = 15, SPREAD = 120 };

/* Each knock is a move of its own, so in a dense crowd these bound a tick's work. */
enum { MOST_HITS = 1024, MOST_KNOCK_CONTACTS = 2048 };

/* In sizes of the player. */
#define REACH 2.5
#define KNOCK_DISTANCE 2.0

void sword_swing(PlayState *state) { state->swing_end = state->tick + SWING_TICKS; }

GameSword sword_blade(const Sword *sword, const PlayState *state, const Bodies *bodies) {
    const long ticks_left = state->swing_end - state->tick;
    const bool swinging = state->swing_end > 0 && ticks_left >= 0 &&
                          bodies->items[bodies->player].fate == FATE_IN_PLAY;
    return (GameSword){.swinging = swinging,
                       .progress = swinging ? 1 - (double)ticks_left / SWING_TICKS : 1,
                       .spread = SPREAD,
                       .shape = shv_sector(REACH * sword->player_size, SPREAD),
                       .pose = {body_centroid(&bodies->items[bodies->player]), state->facing}};
}

static SwordHit *hit_on(const Sword *sword, size_t body) {
    for (size_t i = 0; i < sword->hit_count; i++) {
        if (sword->hits[i].body == body) {
            return &sword->hits[i];
        }
    }
    return NULL;
}

double sword_flash(const Sword *sword, long tick, size_t body) {
    const SwordHit *hit = hit_on(sword, body);
    return hit ? 1 - (double)(tick - hit->tick) / FLASH_TICKS : 0;
}

static bool add_hit(Sword *sword, SwordHit hit) {
    SwordHit *hits = array_grow(sword->hits, sword->hit_count, &sword->hit_capacity, sizeof hit);
    if (hits) {
        sword->hits = hits;
        hits[sword->hit_count++] = hit;
    }
    return hits != NULL;
}

static bool touches(const GameSword *blade, const Body *body) {
    const shv_shape *target = &body->spec->shape;
    if (target->kind == SHV_SHAPE_CIRCLE) {
        return shv_sector_circle(&blade->shape, blade->pose, body->place.position, target->radius)
            .hit;
    }
    const shv_query_options by_gjk = {.method = SHV_METHOD_GJK};
    return shv_overlap(&blade->shape, blade->pose, target, body_pose(body), &by_gjk).hit;
}

/* A swing strikes each body once, and knocks it straight away from the player. */
static void strike(Sword *sword, const PlayState *state, Bodies *bodies, shv_pose from,
                   size_t body) {
    const shv_vec2 away = vector_sub(body_centroid(&bodies->items[body]), from.position);
    const SwordHit hit = {body, state->tick,
                          vector_length(away) > 0 ? vector_unit(away) : from.axis};
    SwordHit *earlier = hit_on(sword, body);
    if (earlier && earlier->tick <= state->swing_end - SWING_TICKS) {
        *earlier = hit;
    } else if (!earlier && sword->hit_count < MOST_HITS && !add_hit(sword, hit)) {
        bodies->report.status = SHV_OUT_OF_MEMORY;
    }
}

static void strike_all(Sword *sword, const PlayState *state, Bodies *bodies) {
    const GameSword blade = sword_blade(sword, state, bodies);
    const shv_shape in_reach = shv_box(2 * blade.shape.radius, 2 * blade.shape.radius);
    const shv_filter filter = {.skip = bodies->items[bodies->player].id};
    const size_t count = bodies_touching(bodies, &in_reach, blade.pose, filter);
    for (size_t i = 0; i < count; i++) {
        const size_t body = bodies->found[i].index;
        if (touches(&blade, &bodies->items[body])) {
            strike(sword, state, bodies, blade.pose, body);
        }
    }
}

/* The steps shrink evenly, and add up to the knock's distance. Weight shortens it. */
static shv_vec2 knock_of(const Sword *sword, long tick, const Bodies *bodies, const SwordHit *hit) {
    const Body *body = &bodies->items[hit->body];
    const long steps_left = KNOCK_TICKS - (tick - hit->tick);
    if (steps_left <= 0 || body->mode != SHV_MODE_PUSHABLE || body->fate != FATE_IN_PLAY ||
        body->rank > bodies->items[bodies->player].rank) {
        return (shv_vec2){0, 0};
    }
    const double share = 2.0 * (double)steps_left / (KNOCK_TICKS * (KNOCK_TICKS + 1));
    const double distance = KNOCK_DISTANCE * sword->player_size / (1 + body->weight);
    return vector_scale(hit->direction, share * distance);
}

shv_vec2 sword_knock(const Sword *sword, long tick, const Bodies *bodies, size_t index) {
    const SwordHit *hit = hit_on(sword, index);
    return hit ? knock_of(sword, tick, bodies, hit) : (shv_vec2){0, 0};
}

static shv_move_result knock(const Sword *sword, const PlayState *state, Bodies *bodies,
                             const SwordHit *hit) {
    const shv_move move = {.by = knock_of(sword, state->tick, bodies, hit), .naive = state->naive};
    const Body *body = &bodies->items[hit->body];
    if (vector_is_zero(move.by) || motion_moves(body->motion) || body_falls(body)) {
        return (shv_move_result){0};
    }
    return bodies_move(bodies, hit->body, &move);
}

static void knock_all(const Sword *sword, const PlayState *state, Bodies *bodies) {
    size_t contacts = 0;
    for (size_t i = 0; i < sword->hit_count && contacts < MOST_KNOCK_CONTACTS; i++) {
        const shv_move_result result = knock(sword, state, bodies, &sword->hits[i]);
        contacts += result.status == SHV_WORK_LIMIT ? MOST_KNOCK_CONTACTS : result.contact_count;
    }
}

static void drop_faded_hits(Sword *sword, long tick) {
    size_t kept = 0;
    for (size_t i = 0; i < sword->hit_count; i++) {
        if (tick - sword->hits[i].tick < FLASH_TICKS) {
            sword->hits[kept++] = sword->hits[i];
        }
    }
    sword->hit_count = kept;
}

void sword_tick(Sword *sword, const PlayState *state, Bodies *bodies) {
    if (sword_blade(sword, state, bodies).swinging) {
        strike_all(sword, state, bodies);
    }
    knock_all(sword, state, bodies);
    drop_faded_hits(sword, state->tick);
}
