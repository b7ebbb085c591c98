/* A library that plays a world tick by tick. Lengths are libshove's, whatever it uses inside. */
#ifndef TESTS_BENCH_WORLD_ENGINE_H
#define TESTS_BENCH_WORLD_ENGINE_H

#include "shove/world.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TICKS_A_SECOND = 60 };

/* The bodies at the start: circles and boxes. The first is the player, and the first
 * `walker_count` have wishes. A peer's player is kinematic, and its other walkers are dynamic. */
typedef struct Layout {
    shv_body *bodies;
    int count, walker_count;
    double unit; /* the peers are tuned for bodies about 1 wide, so their lengths are in these */
} Layout;

typedef struct WorldRun WorldRun;

typedef struct WorldEngine {
    const char *name;
    WorldRun *(*open)(const Layout *layout);
    shv_status (*tick)(WorldRun *run, const shv_vec2 *wishes);
    shv_vec2 (*position)(const WorldRun *run, int body);
    void (*close)(WorldRun *run);
    /* The share of the motion that a disc makes before its first hit, or 1. No radius is a ray. */
    double (*cast)(const WorldRun *run, shv_vec2 from, shv_vec2 motion, double radius);
} WorldEngine;

/* world_shove_move makes the player's wish alone, by shv_world_move. */
extern const WorldEngine world_shove, world_shove_move, world_chipmunk, world_box2d;

/* These two need a run of libshove's. The bytes are all that its allocator has out. */
shv_world *shove_run_world(const WorldRun *run);
size_t shove_run_bytes(const WorldRun *run);

#ifdef __cplusplus
}
#endif

#endif
