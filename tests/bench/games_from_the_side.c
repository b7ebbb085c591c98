#include "bench/games.h"

#include "support/random.h"

#include <stdlib.h>

enum { TILE = 16, TILE_COLUMNS = 600, TILE_ROWS = 3, SPEED = 2 };

static Layout layout_with_gravity(int capacity) {
    return (Layout){bench_allocate(capacity, sizeof(shv_body)), .unit = 20, .gravity = 0.25};
}

static void add_ground(Layout *layout) {
    layout_add(layout, shv_box(20000, 32), 0, 16, SHV_MODE_WALL);
}

static void lie_still(const Layout *now, int tick, Wishes *wishes) {
    (void)now;
    (void)tick;
    (void)wishes;
}

/* Balls rain into a pit, and come to rest. */
Scene heap_scene(const char *name, int size) {
    Layout layout = layout_with_gravity(size + 3);
    Random random = {1};
    for (int i = 0; i < size; i++) {
        const div_t cell = div(i, 20);
        const shv_shape ball = shv_circle(random_between(&random, 7, 10));
        layout_add_walker(&layout, ball, 26 * (cell.rem - 9.5) + random_between(&random, -2, 2),
                          -30 - 26 * cell.quot);
    }
    add_ground(&layout);
    layout_add(&layout, shv_box(32, 2000), -304, -1000, SHV_MODE_WALL);
    layout_add(&layout, shv_box(32, 2000), 304, -1000, SHV_MODE_WALL);
    return (Scene){name, layout, lie_still, .ticks = GAME_TICKS};
}

static void patrol(const Layout *now, int tick, Wishes *wishes) {
    for (int i = 0; i < now->walker_count; i++) {
        wishes->by[i].x = tick / TICKS_A_SECOND % 2 ? -SPEED : SPEED;
    }
}

/* Capsules and boxes walk to and fro on tiles, and never meet. */
Scene patrol_scene(const char *name, int size) {
    Layout layout = layout_with_gravity(size + TILE_ROWS * TILE_COLUMNS);
    for (int i = 0; i < size; i++) {
        const shv_shape shape =
            i % 2 ? shv_box(12, 20) : shv_capsule((shv_vec2){0, -4}, (shv_vec2){0, 4}, 6);
        layout_add_walker(&layout, shape, 24 * (i - (size - 1) / 2.0), -11);
    }
    for (int i = 0; i < TILE_ROWS * TILE_COLUMNS; i++) {
        const div_t cell = div(i, TILE_ROWS);
        layout_add(&layout, shv_box(TILE, TILE), TILE * (cell.quot - TILE_COLUMNS / 2.0),
                   TILE * (cell.rem + 0.5), SHV_MODE_WALL);
    }
    return (Scene){name, layout, patrol, .ticks = GAME_TICKS};
}

static void meet_in_the_middle(const Layout *now, int tick, Wishes *wishes) {
    (void)tick;
    for (int i = 0; i < now->walker_count; i++) {
        wishes->by[i].x = now->bodies[i].position.x < 0 ? SPEED : -SPEED;
    }
}

Scene scrum_scene(const char *name, int size) {
    Scene scene = patrol_scene(name, size);
    scene.steer = meet_in_the_middle;
    return scene;
}

static void wade(const Layout *now, int tick, Wishes *wishes) {
    (void)now;
    (void)tick;
    wishes->by[0].x = SPEED;
}

Scene ball_pit_scene(const char *name, int size) {
    Layout layout = layout_with_gravity(size + 2);
    layout_add_walker(&layout, shv_box(20, 30), -400, -15)->rank = 1;
    Random random = {1};
    for (int i = 0; i < size; i++) {
        const div_t cell = div(i, 10);
        layout_add_walker(&layout, shv_circle(10),
                          26 * cell.rem + 9 * (cell.quot % 2) + random_between(&random, -2.9, 2.9),
                          -30 - 40 * cell.quot);
    }
    add_ground(&layout);
    return (Scene){name, layout, wade, .ticks = GAME_TICKS};
}

static void shamble(const Layout *now, int tick, Wishes *wishes) {
    wishes->by[0].x = tick / 50 % 2 ? 1.5 : -1.5;
    for (int i = 1; i < now->walker_count; i++) {
        wishes->by[i].x = now->bodies[i].position.x > now->bodies[0].position.x ? -1 : 1;
    }
}

/* Round zombies drop in layers on both sides of a player who paces, and climb on each other. */
Scene zombies_scene(const char *name, int size) {
    Layout layout = layout_with_gravity(size + 2);
    layout_add_walker(&layout, shv_box(12, 24), 0, -12)->rank = 1;
    Random random = {1};
    for (int i = 0; i < size; i++) {
        const div_t cell = div(i / 2, 40);
        const double far = 40 + 16 * cell.rem + random_between(&random, 0, 1);
        layout_add_walker(&layout, shv_circle(6), i % 2 ? -far : far, -6 - 20 * cell.quot);
    }
    add_ground(&layout);
    return (Scene){name, layout, shamble, .ticks = GAME_TICKS};
}
