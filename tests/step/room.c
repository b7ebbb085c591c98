#include "step/room.h"

#include "step/bodies.h"
#include "step/digest.h"
#include "support/require.h"
#include "support/shapes.h"
#include "world/stage.h"

#include <math.h>

enum { TILE = 50, PLACING_TRIES = 30, TICKS_AWAY = 10 };
enum { ROOMS_PER_CROWD = 8, FIRST_CROWD = 3 };

typedef struct Cast {
    int machines, ghosts, walkers, bullets, crates, children;
} Cast;

static bool one_in(Room *room, int count) { return random_below(&room->random, count) == 0; }

static double length_between(Room *room, double low, double high) {
    return random_between(&room->random, low, high) * room->scale;
}

/* A quarter of them run along an axis, so that faces meet squarely. */
static shv_vec2 any_vector(Room *room, double shortest, double longest) {
    const double angle = one_in(room, 4) ? 90 * random_below(&room->random, 4)
                                         : random_between(&room->random, 0, 360);
    const shv_vec2 axis = shv_pose_at(0, 0, angle).axis;
    const double length = length_between(room, shortest, longest);
    return (shv_vec2){axis.x * length, axis.y * length};
}

static bool is_free(const Room *room, const shv_body *body) {
    for (int i = 0; i < room->actor_count; i++) {
        const Actor *other = &room->actors[i];
        if (other->is_present && !is_ghost(other) && bodies_gap(body, &other->body) <= 0) {
            return false;
        }
    }
    return true;
}

static void attach(Room *room, Actor *child) {
    const Actor *parent = &room->actors[child->parent];
    if (parent->is_present) {
        const shv_vec2 arm = any_vector(room, 0, 40);
        child->body.position =
            (shv_vec2){parent->body.position.x + arm.x, parent->body.position.y + arm.y};
        child->body.parent = parent->id;
        child->id = add(room->world, child->body);
        child->is_present = true;
    }
}

static void put_down(Room *room, Actor *actor) {
    if (actor->role == ROLE_CHILD) {
        attach(room, actor);
        return;
    }
    for (int tries = 0; tries < PLACING_TRIES && !actor->is_present; tries++) {
        const shv_vec2 at = random_pose(&room->random, 0.9 * ROOM_HALF * room->scale).position;
        actor->body.position = (shv_vec2){room->centre.x + at.x, room->centre.y + at.y};
        if (actor->role == ROLE_GHOST || is_free(room, &actor->body)) {
            actor->id = add(room->world, actor->body);
            actor->is_present = true;
        }
    }
    actor->ticks_absent = 0;
    actor->ticks_left = 0;
}

static void add_wall(Room *room, shv_shape shape, shv_vec2 at, double angle) {
    const shv_body body = {shape, at, angle, .mode = SHV_MODE_WALL};
    room->actors[room->actor_count++] =
        (Actor){ROLE_WALL, add(room->world, body), body, .is_present = true};
}

static void add_walls(Room *room) {
    const double half = ROOM_HALF * room->scale;
    const double tile = TILE * room->scale;
    for (int side = 0; side < 3; side++) {
        add_wall(room, shv_capsule((shv_vec2){half, -half}, (shv_vec2){half, half}, 0),
                 room->centre, 90 * side);
    }
    for (int i = -1; i <= 2 * ROOM_HALF / TILE; i++) {
        const shv_vec2 at = {room->centre.x - half + (i + 0.5) * tile,
                             room->centre.y - half - tile / 2};
        add_wall(room, shv_box(tile, tile), at, 0);
    }
}

static shv_body pushable_body(Room *room) {
    shv_body body = {.mode = SHV_MODE_PUSHABLE};
    if (room->is_crowded && !one_in(room, 10)) {
        const double size = length_between(room, 8, 13);
        body.shape = one_in(room, 5) ? shv_box(2 * size, 2 * size) : shv_circle(size);
    } else {
        body.shape =
            random_shape(&room->random, length_between(room, 10, room->is_crowded ? 12 : 26));
    }
    body.weight = one_in(room, 3) ? random_between(&room->random, 0, 4) : 0;
    body.slip = one_in(room, 4) ? length_between(room, 1, 4) : 0;
    body.rank = one_in(room, room->is_crowded ? 20 : 3) ? random_below(&room->random, 4) - 1 : 0;
    return body;
}

static shv_body body_for(Room *room, Role role) {
    shv_body body = {0};
    if (role == ROLE_MACHINE) {
        body.shape = one_in(room, 2) ? shv_box(120 * room->scale, 14 * room->scale)
                                     : random_shape(&room->random, 25 * room->scale);
        body.mode = one_in(room, 2) ? SHV_MODE_SOLID : SHV_MODE_WALL;
    } else if (role == ROLE_GHOST) {
        body.shape = random_shape(&room->random, length_between(room, 5, 40));
        body.mode = SHV_MODE_GHOST;
        body.belt = one_in(room, 3) ? any_vector(room, 0.5, 3) : (shv_vec2){0};
    } else if (role == ROLE_CHILD) {
        body.shape = random_shape(&room->random, length_between(room, 5, 20));
        body.mode = SHV_MODE_GHOST;
        body.senses = 1;
    } else if (role == ROLE_BULLET) {
        body.shape = shv_circle(2 * room->scale);
        body.mode = SHV_MODE_PUSHABLE;
    } else {
        body = pushable_body(room);
    }
    body.angle = one_in(room, 2) ? 0 : 15 * random_below(&room->random, 24);
    return body;
}

static void add_actors(Room *room, Role role, int count) {
    for (int i = 0; i < count; i++) {
        Actor *actor = &room->actors[room->actor_count++];
        *actor = (Actor){role, .body = body_for(room, role)};
        actor->moves = role == ROLE_GHOST ? one_in(room, 3) : role < ROLE_CRATE;
        while (role == ROLE_CHILD && room->actors[actor->parent].role == ROLE_WALL) {
            actor->parent = random_below(&room->random, room->actor_count - 1);
        }
        actor->wish.crushes = role == ROLE_MACHINE && one_in(room, 3);
        put_down(room, actor);
    }
}

uint64_t room_seed(uint64_t nth, bool is_crowded) {
    return nth * ROOMS_PER_CROWD + (is_crowded ? FIRST_CROWD : 0);
}

void room_open(Room *room, uint64_t seed, const shv_allocator *allocator) {
    static const double scales[] = {1, 0.01, 100, 0.13, 7};
    const double scale = scales[seed % COUNT_OF(scales)];
    const double far = seed % 3 == 2 ? 1e4 * scale : 0;
    *room = (Room){.world = shv_world_create(allocator),
                   .random = {seed},
                   .scale = scale,
                   .centre = {far, -far},
                   .is_crowded = seed % ROOMS_PER_CROWD == FIRST_CROWD};
    REQUIRE(room->world != NULL);
    const Cast cast = room->is_crowded ? (Cast){1, 2, 64, 2, 12, 3} : (Cast){3, 3, 8, 3, 8, 4};
    add_walls(room);
    add_actors(room, ROLE_MACHINE, cast.machines);
    add_actors(room, ROLE_GHOST, cast.ghosts);
    add_actors(room, ROLE_WALKER, cast.walkers);
    add_actors(room, ROLE_BULLET, cast.bullets);
    add_actors(room, ROLE_CRATE, cast.crates);
    add_actors(room, ROLE_CHILD, cast.children);
}

void room_close(Room *room) {
    shv_world_destroy(room->world);
    for (int i = 0; i < room->actor_count; i++) {
        shv_shape_destroy(&room->actors[i].body.shape);
    }
}

int room_find(const Room *room, shv_body_id id) {
    for (int i = 0; i < room->actor_count && id.generation != 0; i++) {
        if (same_id(room->actors[i].id, id)) {
            return i;
        }
    }
    return -1;
}

/* Toward some point within `spread` of the room's centre. */
static shv_vec2 inward(Room *room, const Actor *actor, double spread, double fastest) {
    const shv_vec2 aim = random_pose(&room->random, spread * room->scale).position;
    const double x = room->centre.x + aim.x - actor->body.position.x;
    const double y = room->centre.y + aim.y - actor->body.position.y;
    const double share = length_between(room, 0.5, fastest) / sqrt(x * x + y * y);
    return (shv_vec2){x * share, y * share};
}

static bool is_held(const Room *room, shv_body_id id) {
    for (int i = 0; i < room->actor_count; i++) {
        if (same_id(room->actors[i].wish.holds, id)) {
            return true;
        }
    }
    return false;
}

static shv_body_id crate_in_reach(const Room *room, const Actor *walker) {
    for (int i = 0; i < room->actor_count; i++) {
        const Actor *other = &room->actors[i];
        if (other->role == ROLE_CRATE && other->is_present &&
            other->body.rank <= walker->body.rank && !is_held(room, other->id) &&
            bodies_gap(&walker->body, &other->body) < 10 * room->scale) {
            return other->id;
        }
    }
    return (shv_body_id){0};
}

static void think_as_walker(Room *room, Actor *actor) {
    shv_wish *wish = &actor->wish;
    if (one_in(room, room->is_crowded ? 100 : 15)) {
        wish->by = any_vector(room, 30, 200);
        actor->ticks_left = 1;
    } else if (room->is_crowded || one_in(room, 3)) {
        wish->by = inward(room, actor, 20, 4);
    } else if (!one_in(room, 10)) {
        wish->by = any_vector(room, 0.5, 8);
    }
    wish->no_slip = one_in(room, 5);
    if (one_in(room, room->is_crowded ? 60 : 8)) {
        wish->turn = random_between(&room->random, -6, 6);
    } else if (one_in(room, 6)) {
        wish->holds = crate_in_reach(room, actor);
    }
}

/* To a little beyond some ghost, or anywhere. */
static shv_vec2 shot(Room *room, const Actor *bullet) {
    const Actor *target = &room->actors[random_below(&room->random, room->actor_count)];
    if (target->role != ROLE_GHOST) {
        return any_vector(room, 20, 400);
    }
    return (shv_vec2){1.5 * (target->body.position.x - bullet->body.position.x),
                      1.5 * (target->body.position.y - bullet->body.position.y)};
}

/* The bullets shoot at one point, and would reach it at the same moment. */
static shv_vec2 crossing_shot(const Room *room, const Actor *bullet) {
    shv_vec2 sum = {0, 0};
    int count = 0;
    for (const Actor *other = room->actors; other < room->actors + room->actor_count; other++) {
        if (other->role == ROLE_BULLET && other->is_present) {
            sum = (shv_vec2){sum.x + other->body.position.x, sum.y + other->body.position.y};
            count++;
        }
    }
    return (shv_vec2){1.5 * (sum.x / count - bullet->body.position.x),
                      1.5 * (sum.y / count - bullet->body.position.y)};
}

static void think(Room *room, Actor *actor) {
    shv_wish *wish = &actor->wish;
    *wish = (shv_wish){actor->id, .crushes = wish->crushes};
    actor->ticks_left = 5 + random_below(&room->random, 50);
    if (actor->role == ROLE_WALKER) {
        think_as_walker(room, actor);
    } else if (actor->role == ROLE_BULLET) {
        wish->by = one_in(room, 2) ? crossing_shot(room, actor) : shot(room, actor);
        wish->stops_at_hit = true;
        actor->ticks_left = 2;
    } else {
        wish->by = one_in(room, 4) ? (shv_vec2){0} : inward(room, actor, ROOM_HALF, 6);
        wish->turn = one_in(room, 3) ? random_between(&room->random, -4, 4) : 0;
    }
}

void room_list_wishes(Room *room) {
    room->wish_count = 0;
    for (int i = 0; i < room->actor_count; i++) {
        if (room->actors[i].is_present && room->actors[i].moves) {
            room->wishes[room->wish_count++] = room->actors[i].wish;
        }
    }
}

void room_plan(Room *room) {
    for (int i = 0; i < room->actor_count; i++) {
        Actor *actor = &room->actors[i];
        if (!actor->is_present && ++actor->ticks_absent > TICKS_AWAY) {
            put_down(room, actor);
        }
        if (actor->is_present && actor->moves && --actor->ticks_left <= 0) {
            think(room, actor);
        }
    }
    room_list_wishes(room);
}

static void take_away(Room *room, Actor *actor) {
    REQUIRE(shv_body_remove(room->world, actor->id) == SHV_OK);
    actor->is_present = false;
    actor->wish.holds = (shv_body_id){0};
    for (int i = 0; i < room->actor_count; i++) {
        if (same_id(room->actors[i].wish.holds, actor->id)) {
            room->actors[i].wish.holds = (shv_body_id){0};
        }
    }
}

void room_follow(Room *room, const shv_world_step_result *result) {
    for (int i = 0; i < room->actor_count; i++) {
        if (room->actors[i].is_present) {
            room->actors[i].body = body_of(room->world, room->actors[i].id);
        }
    }
    for (size_t i = 0; i < result->event_count; i++) {
        const shv_event *event = &result->events[i];
        if (event->kind == SHV_EVENT_CRUSHED || event->kind == SHV_EVENT_STUCK) {
            const int victim = room_find(room, event->b);
            if (victim >= 0 && room->actors[victim].is_present) {
                take_away(room, &room->actors[victim]);
            }
        }
    }
    for (Actor *actor = room->actors; actor < room->actors + room->actor_count; actor++) {
        if (actor->role == ROLE_CHILD && !room->actors[actor->parent].is_present) {
            REQUIRE(shv_body_get(room->world, actor->id, &(shv_body){0}) == SHV_STALE_ID);
            actor->is_present = false;
        }
    }
}

uint64_t room_tick(Room *room) {
    room_plan(room);
    const shv_world_step_result result =
        shv_world_step(room->world, room->wishes, room->wish_count);
    const uint64_t digest = digest_step(&result) ^ digest_bodies(room->world);
    room_follow(room, &result);
    return digest;
}
