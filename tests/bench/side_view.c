/* Worlds with gravity. A wish's part along +y is its body's fall. */
#include "bench/trial.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = 20, TILE = 32 };
enum { STACKS = 100, STACK_HEIGHT = 10, CRATES = STACKS * STACK_HEIGHT, CRATE_TICKS = 120 };
enum { WALKERS = 200, WALKERS_A_PEN = 5, PEN_TILES = 12, SPEED = 2, TICKS_TO_TURN = 2 };

/* In units a tick, each tick. */
static const double GRAVITY = 0.5;

static shv_body upright(shv_shape shape, double x, double y) {
    return (shv_body){.shape = shape, .position = {x, y}, .mode = SHV_MODE_PUSHABLE, .up = {0, -1}};
}

/* The top of row 0 is at y = 0. */
static void add_tile(Layout *layout, int column, int row) {
    layout->bodies[layout->count++] = (shv_body){.shape = shv_box(TILE, TILE),
                                                 .position = {column * TILE, (row + 0.5) * TILE},
                                                 .mode = SHV_MODE_WALL};
}

static void give_falls(const Layout *now, double fall, shv_vec2 *wishes) {
    for (int i = 0; i < now->walker_count; i++) {
        wishes[i].y = fall;
    }
}

/* A body that has landed starts again from no speed. */
static void rest(const Layout *now, int tick, shv_vec2 *wishes) {
    (void)tick;
    give_falls(now, GRAVITY, wishes);
}

static void fall(const Layout *now, int tick, shv_vec2 *wishes) {
    give_falls(now, GRAVITY * (tick + 1), wishes);
}

static double free_fall(void) { return GRAVITY * CRATE_TICKS * (CRATE_TICKS + 1) / 2; }

static double share_of_free_fall(const Layout *start, const Layout *end) {
    double moved = 0;
    for (int i = 0; i < CRATES; i++) {
        const shv_vec2 from = start->bodies[i].position;
        const shv_vec2 to = end->bodies[i].position;
        moved += hypot(to.x - from.x, to.y - from.y);
    }
    return moved / CRATES / free_fall();
}

static Scene stacks_scene(const char *name, double height, Steering *steer) {
    Layout layout = {.bodies = bench_allocate(CRATES + STACKS, sizeof(shv_body)),
                     .walker_count = CRATES,
                     .unit = SIDE};
    for (int stack = 0; stack < STACKS; stack++) {
        for (int level = 0; level < STACK_HEIGHT; level++) {
            layout.bodies[layout.count++] =
                upright(shv_box(SIDE, SIDE), stack * TILE, -height - (level + 0.5) * SIDE);
        }
    }
    for (int stack = 0; stack < STACKS; stack++) {
        add_tile(&layout, stack, 0);
    }
    return (Scene){name,
                   layout,
                   steer,
                   .ticks = CRATE_TICKS,
                   .ticks_before = 1,
                   .way_made = share_of_free_fall};
}

void bench_stacks(Bench *bench) {
    const Scene resting = stacks_scene("1,000 crates rest in stacks of 10", 0, rest);
    const Scene falling = stacks_scene("The same stacks fall", free_fall() + TILE, fall);
    Trial trials[] = {{.scene = &resting, .engine = &world_shove},
                      {.scene = &falling, .engine = &world_shove}};
    trials_run(bench, trials, 2);
    trials_print(trials, 2);
    const bool is_spoiled = trial_overlapped(&trials[0]) || trial_overlapped(&trials[1]) ||
                            trials[0].way != 0 || fabs(trials[1].way - 1) > 1e-9;
    bench_add_target(bench,
                     (Target){"1,000 crates at rest", trials[0].mean / trials[1].mean,
                              "times the tick of their fall", TARGET_AT_MOST, 0.1, is_spoiled});
    free(resting.layout.bodies);
    free(falling.layout.bodies);
}

/* What the walkers of the round that is being played remember. */
static struct {
    double x[1 + WALKERS];
    int ticks_held[1 + WALKERS];
    double made, wished;
} patrols;

/* A walker turns round when it has been held back twice running. Once would not do for Chipmunk,
 * which moves a body a tick after its wish. */
static void patrol(const Layout *now, int tick, shv_vec2 *wishes) {
    for (int i = 1; i <= WALKERS; i++) {
        const double x = now->bodies[i].position.x;
        if (tick == 0) {
            wishes[i] = (shv_vec2){i % 3 == 0 ? -SPEED : SPEED, GRAVITY};
            patrols.made = patrols.wished = patrols.ticks_held[i] = 0;
        } else {
            const double made = (x - patrols.x[i]) * wishes[i].x / SPEED;
            patrols.made += made;
            patrols.wished += SPEED;
            patrols.ticks_held[i] = made < SPEED / 2.0 ? patrols.ticks_held[i] + 1 : 0;
        }
        if (patrols.ticks_held[i] == TICKS_TO_TURN) {
            patrols.ticks_held[i] = 0;
            wishes[i].x = -wishes[i].x;
        }
        patrols.x[i] = x;
    }
}

static double share_of_patrol(const Layout *start, const Layout *end) {
    (void)start;
    (void)end;
    return patrols.made / patrols.wished;
}

/* Walls part one long floor into pens. A peer's player cannot fall, so the player only looks on. */
static Scene patrol_scene(const char *name, shv_shape shape) {
    enum { PENS = WALKERS / WALKERS_A_PEN, COLUMNS = PENS * PEN_TILES + 1 };
    const shv_body player = {.shape = shape, .position = {0, -4 * TILE}, .mode = SHV_MODE_PUSHABLE};
    Layout layout = layout_with_player(player, 1 + WALKERS + COLUMNS + PENS + 1, SIDE);
    for (int i = 0; i < WALKERS; i++) {
        const int column = i / WALKERS_A_PEN * PEN_TILES + 1 + i % WALKERS_A_PEN * 2;
        layout.bodies[layout.count++] = upright(shape, column * TILE + i * 7 % TILE, -SIDE / 2.0);
    }
    layout.walker_count = layout.count;
    for (int column = 0; column < COLUMNS; column++) {
        add_tile(&layout, column, 0);
        if (column % PEN_TILES == 0) {
            add_tile(&layout, column, -1);
        }
    }
    return (Scene){name, layout, patrol, .ticks = 600, .way_made = share_of_patrol};
}

void bench_patrol(Bench *bench) {
    const Scene balls =
        patrol_scene("200 round walkers patrol a tiled floor", shv_circle(SIDE / 2.0));
    const Scene boxes =
        patrol_scene("200 square walkers patrol a tiled floor", shv_box(SIDE, SIDE));
    Trial trials[] = {{.scene = &balls, .engine = &world_shove},
                      {.scene = &balls, .engine = &world_chipmunk},
                      {.scene = &boxes, .engine = &world_shove},
                      {.scene = &boxes, .engine = &world_chipmunk}};
    trials_run(bench, trials, 4);
    trials_print(trials, 4);
    trial_race(bench, "patrol of 200 balls", &trials[0], &trials[1], 1);
    trial_race(bench, "patrol of 200 boxes", &trials[2], &trials[3], 1);
    free(balls.layout.bodies);
    free(boxes.layout.bodies);
}
