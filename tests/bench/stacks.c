/* Stacks of crates. A wish's part along +y is its body's fall. */
#include "bench/trial.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = 20, TILE = 32 };
enum { STACKS = 100, STACK_HEIGHT = 10, CRATES = STACKS * STACK_HEIGHT, CRATE_TICKS = 120 };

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

static void give_falls(const Layout *now, double fall, Wishes *wishes) {
    for (int i = 0; i < now->walker_count; i++) {
        wishes->by[i].y = fall;
    }
}

/* A body that has landed starts again from no speed. */
static void rest(const Layout *now, int tick, Wishes *wishes) {
    (void)tick;
    give_falls(now, GRAVITY, wishes);
}

static void fall(const Layout *now, int tick, Wishes *wishes) {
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
