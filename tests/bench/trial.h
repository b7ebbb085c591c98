/* Plays a scene in several engines, in turns, and measures time, overlap and progress. */
#ifndef TESTS_BENCH_TRIAL_H
#define TESTS_BENCH_TRIAL_H

#include "bench/bench.h"
#include "bench/world_engine.h"

/* Fills in the walkers' wishes, from the bodies as they stand. Ticks count from 0. */
typedef void Steering(const Layout *now, int tick, Wishes *wishes);

typedef struct Scene {
    const char *name;
    Layout layout;
    Steering *steer;
    int ticks;           /* that are timed */
    int ticks_before;    /* with no wishes, in which the peers fall asleep */
    int ticks_after;     /* in which it settles, at whose end the motion at rest is measured */
    bool starts_tangled; /* then overlaps count only after a tick with SHV_OK, and at the end */
    bool is_open;        /* nothing may hold the player back, or cut a tick short */
    /* The share of their way that the walkers made. NULL takes it along their wishes. */
    double (*way_made)(const Layout *start, const Layout *end);
} Scene;

typedef struct Trial {
    const Scene *scene;
    const WorldEngine *engine;
    double mean, worst; /* seconds a tick, where each tick counts at its best of the rounds */
    double overlap;     /* in units, the worst seen */
    double way;
    double motion_at_rest; /* of the mean body, in units a tick */
    int ticks_cut_short, ticks_stuck;
    int ticks_to_clear; /* up to the first with SHV_OK, or INT_MAX if there is none */
    size_t bytes;       /* of a libshove world */
} Trial;

/* Room for `capacity` bodies, the first of which is the player. Free `bodies` when done. */
Layout layout_with_player(shv_body player, int capacity, double unit);

/* Four thick walls round a room. */
void layout_add_walls(Layout *layout, shv_rect room);

/* Opens the scene and plays its timed ticks, with no clock. */
WorldRun *scene_play(const Scene *scene, const WorldEngine *engine);

/* Fills in the trials' figures. A trial that `bench` leaves out keeps a mean of 0. */
void trials_run(const Bench *bench, Trial *trials, int count);

void trials_print(const Trial *trials, int count);

static inline bool trial_overlapped(const Trial *trial) { return !(trial->overlap <= 1e-4); }

static inline bool trial_is_spoiled(const Trial *trial) {
    return trial_overlapped(trial) ||
           (trial->scene->is_open && (trial->way < 0.99 || trial->ticks_cut_short > 0));
}

/* Adds the target, unless the peer was left out. */
void trial_race(Bench *bench, const char *name, const Trial *ours, const Trial *chipmunk,
                double bound);

#endif
