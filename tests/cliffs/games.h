/* Ordinary games of any size, and the one thing more that may be added to each. */
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include "shove/shove.h"

#define EACH_SCENE(DO) DO(swarm) DO(plough) DO(queue) DO(ball_pit) DO(lift) DO(terrain)

#define EACH_EXTRA(DO) EACH_WISH(DO) EACH_BODY(DO) DO(bullets)
#define EACH_WISH(DO) DO(nothing) DO(knock) DO(turn) DO(growth) DO(dash) DO(ranks) DO(holder)
#define EACH_BODY(DO) DO(spawn) DO(crusher) DO(paddle) DO(boss) DO(point) DO(beam) DO(belt)

#define AS_SCENE(name) SCENE_##name,
#define AS_EXTRA(name) EXTRA_##name,
typedef enum Scene { EACH_SCENE(AS_SCENE) SCENE_COUNT } Scene;
typedef enum Extra { EACH_EXTRA(AS_EXTRA) EXTRA_COUNT } Extra;

typedef struct Game {
    Scene scene;
    int size; /* how many bodies move in it, or 0 for no scene at all */
    Extra extra;
    bool is_far; /* the extra is, and has a small scene of its own there */
    uint64_t seed;
} Game;

typedef struct Bill {
    double mean, worst; /* the work of a tick, once the game is under way */
    uint64_t digest;    /* of where the scene's bodies end */
    int cut_short;      /* ticks */
} Bill;

Bill play_game(Game game);

#endif
