/* Ordinary games, seen from above and from the side. Free a scene's bodies when done. */
#ifndef TESTS_BENCH_GAMES_H
#define TESTS_BENCH_GAMES_H

#include "bench/trial.h"

/* Each takes the number of bodies that move. In the swarm, the player stands still. */
Scene swarm_scene(const char *name, int size);
Scene chase_scene(const char *name, int size);
Scene horde_scene(const char *name, int size);
Scene knock_back_scene(const char *name, int size);
Scene summons_scene(const char *name, int size);
Scene army_scene(const char *name, int size);
Scene cars_scene(const char *name, int size);
Scene doorway_scene(const char *name, int size);

Scene heap_scene(const char *name, int size);
Scene patrol_scene(const char *name, int size);
Scene scrum_scene(const char *name, int size);
Scene ball_pit_scene(const char *name, int size);
Scene zombies_scene(const char *name, int size);

enum { GAME_TICKS = 600 };

static inline shv_body *layout_add(Layout *layout, shv_shape shape, double x, double y,
                                   shv_mode mode) {
    const bool falls = layout->gravity > 0 && mode == SHV_MODE_PUSHABLE;
    layout->bodies[layout->count] = (shv_body){shape, {x, y}, .mode = mode, .up.y = falls ? -1 : 0};
    return &layout->bodies[layout->count++];
}

/* Add all the walkers before any other body. */
static inline shv_body *layout_add_walker(Layout *layout, shv_shape shape, double x, double y) {
    layout->walker_count++;
    return layout_add(layout, shape, x, y, SHV_MODE_PUSHABLE);
}

#endif
