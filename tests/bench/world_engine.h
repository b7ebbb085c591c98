/* A library that plays a world tick by tick. Lengths are libshove's, whatever it uses inside. */
#ifndef TESTS_BENCH_WORLD_ENGINE_H
#define TESTS_BENCH_WORLD_ENGINE_H

#include "shove/world.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TICKS_A_SECOND = 60 };

/* The bodies at the start: circles, boxes and capsules. The first is the player, and the first
 * `walker_count` have wishes. A peer's walkers are dynamic, but for a player with no gravity. */
typedef struct Layout {
    shv_body *bodies;
    int count, walker_count;
    double unit;    /* the peers are tuned for bodies about 1 wide, so their lengths are in these */
    double gravity; /* toward +y, in units a tick, each tick */
} Layout;

/* Box2D's driver has no gravity, and reads only `by`. */
typedef struct Wishes {
    shv_vec2 *by; /* by walker, as are the turns */
    double *turns;
    int summoned; /* a walker that is first put down elsewhere, or 0 */
    shv_vec2 summoned_to;
} Wishes;

typedef struct WorldRun WorldRun;

typedef struct WorldEngine {
    const char *name;
    WorldRun *(*open)(const Layout *layout);
    shv_status (*tick)(WorldRun *run, const Wishes *wishes);
    void (*look)(const WorldRun *run, int index, shv_body *body); /* sets its position and angle */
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
