#include "bench/games.h"

#include "support/shapes.h"

#include <math.h>
#include <stdlib.h>

enum { RADIUS = 10, PLAYER_RADIUS = 20, SPEED = 2, PLAYER_SPEED = 3, ROCK = 32, FAST = 12 };

/* The area that each chaser has to itself at the start. */
static const double SWARM_ROOM = 1000;
static const double HORDE_ROOM = 3000;

static shv_vec2 heading_for(shv_vec2 from, shv_vec2 to, double speed) {
    const double share = speed / fmax(hypot(to.x - from.x, to.y - from.y), fabs(speed));
    return (shv_vec2){share * (to.x - from.x), share * (to.y - from.y)};
}

static void close_in(const Layout *now, int tick, Wishes *wishes) {
    (void)tick;
    for (int i = 1; i < now->walker_count; i++) {
        wishes->by[i] = heading_for(now->bodies[i].position, now->bodies[0].position, SPEED);
    }
}

/* The player goes round a circle, through the crowd. */
static void chase(const Layout *now, int tick, Wishes *wishes) {
    const shv_vec2 heading = shv_pose_at(0, 0, tick).axis;
    wishes->by[0] = (shv_vec2){PLAYER_SPEED * heading.x, PLAYER_SPEED * heading.y};
    close_in(now, tick, wishes);
}

/* On a sunflower's spiral, a little shaken. */
static shv_vec2 start_of_chaser(Random *random, int place, double room) {
    const shv_vec2 out = shv_pose_at(0, 0, 137.50776405 * place).axis;
    const double far = sqrt(4 * PLAYER_RADIUS * PLAYER_RADIUS + (place + 1) * room / acos(-1));
    const shv_vec2 shake = random_pose(random, 2).position;
    return (shv_vec2){far * out.x + shake.x, far * out.y + shake.y};
}

static Layout layout_for_chase(int size) {
    const shv_body player = {shv_circle(PLAYER_RADIUS), .mode = SHV_MODE_PUSHABLE, .rank = 1};
    return layout_with_player(player, 1 + size, 2 * RADIUS);
}

static Layout layout_of_swarm(int size, shv_shape shape) {
    Layout layout = layout_for_chase(size);
    Random random = {1};
    for (int i = 0; i < size; i++) {
        const shv_vec2 at = start_of_chaser(&random, i, SWARM_ROOM);
        layout_add_walker(&layout, shape, at.x, at.y);
    }
    return layout;
}

Scene swarm_scene(const char *name, int size) {
    return (Scene){name, layout_of_swarm(size, shv_circle(RADIUS)), close_in, .ticks = GAME_TICKS,
                   .ticks_after = GAME_TICKS};
}

Scene chase_scene(const char *name, int size) {
    return (Scene){name, layout_of_swarm(size, shv_circle(RADIUS)), chase, .ticks = GAME_TICKS};
}

static bool is_rock(int place) { return place > 100 && place % 25 == 24; }

/* Round and square monsters of many sizes, among rocks. */
Scene horde_scene(const char *name, int size) {
    Layout layout = layout_for_chase(size);
    Random random = {1};
    for (int i = 0; i < size; i++) {
        const shv_vec2 at = start_of_chaser(&random, i, HORDE_ROOM);
        const double width = random_between(&random, 14, 24);
        const shv_shape shape = random_below(&random, 5) > 0
                                    ? shv_circle(random_between(&random, 6, 16))
                                    : shv_box(width, random_between(&random, 14, 24));
        if (!is_rock(i)) {
            layout_add_walker(&layout, shape, at.x, at.y);
        }
    }
    for (int i = 0; i < size; i++) {
        const shv_vec2 at = start_of_chaser(&random, i, HORDE_ROOM);
        if (is_rock(i)) {
            layout_add(&layout, shv_box(ROCK, ROCK), at.x, at.y, SHV_MODE_WALL);
        }
    }
    return (Scene){name, layout, chase, .ticks = GAME_TICKS};
}

/* For 5 ticks in 30, all that is near the player flies back. */
static void knock_back(const Layout *now, int tick, Wishes *wishes) {
    chase(now, tick, wishes);
    const shv_vec2 player = now->bodies[0].position;
    for (int i = 1; i < now->walker_count && tick % 30 < 5; i++) {
        const shv_vec2 at = now->bodies[i].position;
        if (hypot(at.x - player.x, at.y - player.y) < 90) {
            wishes->by[i] = heading_for(at, player, -FAST);
        }
    }
}

Scene knock_back_scene(const char *name, int size) {
    Scene scene = horde_scene(name, size);
    scene.steer = knock_back;
    return scene;
}

/* In each tick, but for the last second, one monster appears near the player. */
static void summon(const Layout *now, int tick, Wishes *wishes) {
    chase(now, tick, wishes);
    Random random = {(uint64_t)tick};
    const shv_vec2 off = random_pose(&random, 300).position;
    wishes->summoned =
        tick < GAME_TICKS - TICKS_A_SECOND ? 1 + random_below(&random, now->walker_count - 1) : 0;
    wishes->summoned_to =
        (shv_vec2){now->bodies[0].position.x + off.x, now->bodies[0].position.y + off.y};
}

Scene summons_scene(const char *name, int size) {
    Scene scene = horde_scene(name, size);
    scene.steer = summon;
    scene.starts_tangled = true;
    return scene;
}

static void charge(const Layout *now, int tick, Wishes *wishes) {
    chase(now, tick, wishes);
    wishes->by[now->walker_count - 1] = (shv_vec2){tick / 200 % 2 ? -FAST : FAST, 0};
}

/* Four ranks, and a large boss that charges to and fro. */
Scene army_scene(const char *name, int size) {
    Scene scene = horde_scene(name, size);
    shv_body *bodies = scene.layout.bodies;
    for (int i = 0; i < scene.layout.walker_count; i++) {
        bodies[i].rank = i == 0 ? 3 : i % 50 == 0 ? 2 : i % 5 == 0;
    }
    bodies[scene.layout.walker_count - 1] =
        (shv_body){shv_circle(60), {-1200, 0}, .mode = SHV_MODE_PUSHABLE, .rank = 2};
    scene.steer = charge;
    return scene;
}

/* Each car turns toward its way, by up to 5 degrees a tick. */
static void drive(const Layout *now, int tick, Wishes *wishes) {
    chase(now, tick, wishes);
    for (int i = 1; i < now->walker_count; i++) {
        const double bearing = atan2(wishes->by[i].y, wishes->by[i].x) * 180 / acos(-1);
        wishes->turns[i] = fmax(-5, fmin(remainder(bearing - now->bodies[i].angle, 360), 5));
    }
}

Scene cars_scene(const char *name, int size) {
    return (Scene){name, layout_of_swarm(size, shv_box(18, 12)), drive, .ticks = GAME_TICKS};
}

static void leave_by_door(const Layout *now, int tick, Wishes *wishes) {
    (void)tick;
    for (int i = 1; i < now->walker_count; i++) {
        const shv_vec2 at = now->bodies[i].position;
        wishes->by[i] = at.x < 0 ? heading_for(at, (shv_vec2){20, 0}, SPEED) : (shv_vec2){SPEED, 0};
    }
}

/* The door is three rocks wide. The player only looks on. */
Scene doorway_scene(const char *name, int size) {
    enum { ROWS = 25, PITCH = 24, ROCKS = 30 };
    Layout layout = layout_for_chase(size + 2 * ROCKS);
    layout.bodies[0].position.y = 5000;
    Random random = {1};
    for (int i = 0; i < size; i++) {
        const div_t cell = div(i, ROWS);
        const shv_vec2 shake = random_pose(&random, 1).position;
        layout_add_walker(&layout, shv_circle(RADIUS), shake.x - 40 - PITCH * cell.quot,
                          shake.y + PITCH * (cell.rem - (ROWS - 1) / 2.0));
    }
    for (int i = 0; i < 2 * ROCKS; i++) {
        const div_t cell = div(i, 2);
        layout_add(&layout, shv_box(ROCK, ROCK), 0, (cell.rem ? -ROCK : ROCK) * (2 + cell.quot),
                   SHV_MODE_WALL);
    }
    return (Scene){name, layout, leave_by_door, .ticks = GAME_TICKS};
}
