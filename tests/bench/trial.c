#include "bench/trial.h"

#include "bench/overlap.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { TICKS_BETWEEN_CHECKS = 10, RESTING_TICKS = 60, WALL = 100 };

Layout layout_with_player(shv_body player, int capacity, double unit) {
    const Layout layout = {bench_allocate(capacity, sizeof player), 1, 1, .unit = unit};
    layout.bodies[0] = player;
    return layout;
}

void layout_add_walls(Layout *layout, shv_rect room) {
    const shv_vec2 size = {room.max.x - room.min.x, room.max.y - room.min.y};
    const shv_vec2 centre = {room.min.x + size.x / 2, room.min.y + size.y / 2};
    for (int side = -1; side <= 1; side += 2) {
        layout->bodies[layout->count++] =
            (shv_body){.shape = shv_box(WALL, size.y),
                       .position = {centre.x + side * (size.x + WALL) / 2, centre.y},
                       .mode = SHV_MODE_WALL};
        layout->bodies[layout->count++] =
            (shv_body){.shape = shv_box(size.x + 2 * WALL, WALL),
                       .position = {centre.x, centre.y + side * (size.y + WALL) / 2},
                       .mode = SHV_MODE_WALL};
    }
}

/* A scene in the middle of being played. */
typedef struct Play {
    const Scene *scene;
    const WorldEngine *engine;
    WorldRun *run;
    Layout now; /* the walkers are always up to date, and the others after play_look */
    Wishes wishes;
    shv_vec2 *judged; /* where each body stood when overlaps were last measured */
    int tick;
    shv_status status;
    double seconds;      /* of the last tick */
    double wished, made; /* by the walkers, along their wishes */
} Play;

static Play play_open(const Scene *scene, const WorldEngine *engine) {
    const Layout *start = &scene->layout;
    Play play = {.scene = scene,
                 .engine = engine,
                 .run = engine->open(start),
                 .now = *start,
                 .wishes = {bench_allocate(start->walker_count, sizeof(shv_vec2)),
                            .turns = bench_allocate(start->walker_count, sizeof(double))},
                 .judged = bench_allocate(start->count, sizeof *play.judged)};
    play.now.bodies = bench_allocate(start->count, sizeof *start->bodies);
    for (int i = 0; i < start->count; i++) {
        play.now.bodies[i] = start->bodies[i];
        play.judged[i] = scene->starts_tangled ? (shv_vec2){NAN, NAN} : start->bodies[i].position;
    }
    for (int tick = 0; tick < scene->ticks_before; tick++) {
        (void)engine->tick(play.run, &play.wishes);
    }
    return play;
}

/* Leaves the run open. */
static void play_free(Play *play) {
    free(play->now.bodies);
    free(play->wishes.by);
    free(play->wishes.turns);
    free(play->judged);
}

/* Brings the first `count` bodies up to date. Returns how far they have moved, in all. */
static double play_look(Play *play, int count) {
    double moved = 0;
    for (int i = 0; i < count; i++) {
        const shv_vec2 was = play->now.bodies[i].position;
        play->engine->look(play->run, i, &play->now.bodies[i]);
        const shv_vec2 at = play->now.bodies[i].position;
        if (i < play->now.walker_count && (i == 0 || i != play->wishes.summoned)) {
            play->made +=
                play->wishes.by[i].x * (at.x - was.x) + play->wishes.by[i].y * (at.y - was.y);
        }
        moved += sqrt((at.x - was.x) * (at.x - was.x) + (at.y - was.y) * (at.y - was.y));
    }
    return moved;
}

/* Returns how far the walkers moved, in all. */
static double play_tick(Play *play) {
    play->scene->steer(&play->now, play->tick++, &play->wishes);
    const double start = bench_now();
    play->status = play->engine->tick(play->run, &play->wishes);
    play->seconds = bench_now() - start;
    if (play->status != SHV_WORK_LIMIT && play->status != SHV_STUCK) {
        bench_require(play->status);
    }
    for (const shv_vec2 *by = play->wishes.by; by < play->wishes.by + play->now.walker_count;
         by++) {
        play->wished += by->x * by->x + by->y * by->y;
    }
    return play_look(play, play->now.walker_count);
}

WorldRun *scene_play(const Scene *scene, const WorldEngine *engine) {
    Play play = play_open(scene, engine);
    while (play.tick < scene->ticks) {
        (void)play_tick(&play);
    }
    play_free(&play);
    return play.run;
}

static void judge_tick(Trial *trial, Play *play) {
    trial->ticks_cut_short += play->status == SHV_WORK_LIMIT;
    trial->ticks_stuck += play->status == SHV_STUCK;
    const bool has_just_cleared = play->status == SHV_OK && trial->ticks_to_clear == INT_MAX;
    trial->ticks_to_clear = has_just_cleared ? play->tick : trial->ticks_to_clear;
    const bool is_due = play->tick % TICKS_BETWEEN_CHECKS == 0 &&
                        (play->status == SHV_OK || !play->scene->starts_tangled);
    if (is_due || has_just_cleared || play->tick == play->scene->ticks) {
        (void)play_look(play, play->now.count);
        trial->overlap = fmax(trial->overlap, worst_new_overlap(&play->now, play->judged));
    }
}

static void judge_end(Trial *trial, Play *play) {
    const Scene *scene = play->scene;
    trial->way = scene->way_made    ? scene->way_made(&scene->layout, &play->now)
                 : play->wished > 0 ? play->made / play->wished
                                    : 1;
    trial->bytes = trial->engine == &world_shove ? shove_run_bytes(play->run) : 0;
    for (int left = scene->ticks_after; left > 0; left--) {
        const double moved = play_tick(play);
        judge_tick(trial, play);
        if (left <= RESTING_TICKS) {
            trial->motion_at_rest += moved / RESTING_TICKS / play->now.walker_count;
        }
    }
}

/* Every round plays the same ticks, so only the first is judged. */
static void play_round(Trial *trial, double *best_seconds, bool is_first) {
    Play play = play_open(trial->scene, trial->engine);
    trial->mean = trial->worst = 0;
    for (int tick = 0; tick < trial->scene->ticks; tick++) {
        (void)play_tick(&play);
        best_seconds[tick] = is_first ? play.seconds : fmin(best_seconds[tick], play.seconds);
        trial->mean += best_seconds[tick] / trial->scene->ticks;
        trial->worst = fmax(trial->worst, best_seconds[tick]);
        if (is_first) {
            judge_tick(trial, &play);
        }
    }
    if (is_first) {
        judge_end(trial, &play);
    }
    trial->engine->close(play.run);
    play_free(&play);
}

void trials_run(const Bench *bench, Trial *trials, int count) {
    double **best_seconds = bench_allocate(count, sizeof *best_seconds);
    for (int i = 0; i < count; i++) {
        trials[i].ticks_to_clear = INT_MAX;
        best_seconds[i] = bench_allocate(trials[i].scene->ticks, sizeof **best_seconds);
    }
    for (int round = 0; round < (bench->quick ? 2 : 5); round++) {
        for (int i = 0; i < count; i++) {
            if (!bench->alone || trials[i].engine == &world_shove) {
                play_round(&trials[i], best_seconds[i], round == 0);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        free(best_seconds[i]);
    }
    free(best_seconds);
}

static void print_trial(const Trial *trial) {
    printf("  %-12s %9.4f %9.3f %14.2g %8.2f%%", trial->engine->name, 1e3 * trial->mean,
           1e3 * trial->worst, trial->overlap, 100 * trial->way);
    if (trial->scene->ticks_after > 0) {
        printf("  moves %.2g a tick at rest", trial->motion_at_rest);
    }
    if (trial->scene->starts_tangled && trial->ticks_to_clear < INT_MAX) {
        printf("  clear after %d ticks", trial->ticks_to_clear);
    }
    if (trial->ticks_cut_short > 0) {
        printf("  %d ticks cut short", trial->ticks_cut_short);
    }
    if (trial->ticks_stuck > 0) {
        printf("  %d ticks stuck", trial->ticks_stuck);
    }
    putchar('\n');
}

void trials_print(const Trial *trials, int count) {
    printf("\n%24s %9s %14s %9s\n", "mean ms", "worst ms", "worst overlap", "way made");
    const char *heading = "";
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        if (trial->mean == 0) {
            continue;
        }
        if (trial->scene->name != heading) {
            heading = trial->scene->name;
            puts(heading);
        }
        print_trial(trial);
    }
    (void)fflush(stdout);
}

void trial_race(Bench *bench, const char *name, const Trial *ours, const Trial *chipmunk,
                double bound) {
    if (chipmunk->mean > 0) {
        bench_add_target(bench,
                         (Target){name, chipmunk->mean / ours->mean, "times as fast as Chipmunk",
                                  TARGET_AT_LEAST, bound, trial_is_spoiled(ours)});
    }
}
