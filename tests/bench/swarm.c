#include "bench/swarm.h"

#include "support/shapes.h"

#include <math.h>
#include <stdlib.h>

enum { RADIUS = 10, PLAYER_RADIUS = 20, SPEED = 2, PLAYER_SPEED = 3 };

static void chase(const Layout *now, int tick, shv_vec2 *wishes) {
    (void)tick;
    const shv_vec2 player = now->bodies[0].position;
    for (int i = 1; i < now->walker_count; i++) {
        const shv_vec2 at = now->bodies[i].position;
        const double share = SPEED / fmax(hypot(player.x - at.x, player.y - at.y), SPEED);
        wishes[i] = (shv_vec2){share * (player.x - at.x), share * (player.y - at.y)};
    }
}

/* The player goes round a circle, through the crowd. */
static void chase_a_walker(const Layout *now, int tick, shv_vec2 *wishes) {
    const shv_vec2 heading = shv_pose_at(0, 0, tick).axis;
    wishes[0] = (shv_vec2){PLAYER_SPEED * heading.x, PLAYER_SPEED * heading.y};
    chase(now, tick, wishes);
}

/* How far from the player's centre the chaser of this place stands, if each takes up an area. */
static double distance_in_disc(int place, double area) {
    const double first = PLAYER_RADIUS + RADIUS;
    return sqrt(first * first + place * area / acos(-1));
}

static double sum_of_distances(const Layout *layout) {
    const shv_vec2 player = layout->bodies[0].position;
    double sum = 0;
    for (int i = 1; i < layout->count; i++) {
        const shv_vec2 at = layout->bodies[i].position;
        sum += hypot(at.x - player.x, at.y - player.y);
    }
    return sum;
}

/* The whole way ends in a honeycomb round the player. Only overlaps let a crowd go much farther. */
static double way_inward(const Layout *start, const Layout *end) {
    double packed = 0;
    for (int i = 1; i < start->count; i++) {
        packed += distance_in_disc(i - 1, 2 * sqrt(3) * RADIUS * RADIUS) - RADIUS / 2.0;
    }
    const double at_start = sum_of_distances(start);
    return (at_start - sum_of_distances(end)) / (at_start - packed);
}

/* They start on a sunflower's spiral, a little shaken, at a third of their packed density. */
Scene swarm_scene(const char *name, int chasers) {
    const double golden_angle = 137.50776405;
    const shv_body player = {
        .shape = shv_circle(PLAYER_RADIUS), .mode = SHV_MODE_PUSHABLE, .rank = 1};
    Layout layout = layout_with_player(player, 1 + chasers, 2 * RADIUS);
    Random random = {1};
    for (int i = 0; i < chasers; i++) {
        const shv_vec2 direction = shv_pose_at(0, 0, golden_angle * i).axis;
        const double distance = distance_in_disc(i + 1, 10 * RADIUS * RADIUS);
        const shv_vec2 shake = random_pose(&random, 2).position;
        layout.bodies[layout.count++] = (shv_body){
            .shape = shv_circle(RADIUS),
            .position = {distance * direction.x + shake.x, distance * direction.y + shake.y},
            .mode = SHV_MODE_PUSHABLE};
    }
    layout.walker_count = layout.count;
    return (Scene){name, layout, chase, .ticks = 600, .ticks_after = 600, .way_made = way_inward};
}

static Scene with_walking_player(const Scene *standing) {
    return (Scene){standing->name, standing->layout, chase_a_walker, .ticks = standing->ticks};
}

enum { OURS, CHIPMUNK, BOX2D, ENGINES };

static void race(const Bench *bench, const Scene *few, const Scene *many,
                 Trial trials[2 * ENGINES]) {
    const WorldEngine *engines[ENGINES] = {&world_shove, &world_chipmunk, &world_box2d};
    for (int i = 0; i < 2 * ENGINES; i++) {
        trials[i] = (Trial){.scene = i < ENGINES ? few : many, .engine = engines[i % ENGINES]};
    }
    trials_run(bench, trials, 2 * ENGINES);
    trials_print(trials, 2 * ENGINES);
}

void bench_swarm(Bench *bench) {
    const Scene few = swarm_scene("200 walkers head for a player who stands", 200);
    const Scene many = swarm_scene("2,000 walkers head for a player who stands", 2000);
    Trial trials[2 * ENGINES];
    race(bench, &few, &many, trials);
    const Trial *of_many = &trials[ENGINES];
    trial_race(bench, "swarm of 200", &trials[OURS], &trials[CHIPMUNK], 1.5);
    trial_race(bench, "swarm of 2,000", &of_many[OURS], &of_many[CHIPMUNK], 1.5);
    bench_add_target(bench,
                     (Target){"swarm of 2,000", of_many[OURS].mean / trials[OURS].mean,
                              "times the tick of 200", TARGET_AT_MOST, 15,
                              trial_overlapped(&trials[OURS]) || trial_overlapped(&of_many[OURS])});
    free(few.layout.bodies);
    free(many.layout.bodies);
}

/* This crowd never comes to rest, so no engine gains by putting it to sleep. */
void bench_chase(Bench *bench) {
    const Scene few = swarm_scene("200 walkers head for a player who walks", 200);
    const Scene many = swarm_scene("2,000 walkers head for a player who walks", 2000);
    const Scene scenes[] = {with_walking_player(&few), with_walking_player(&many)};
    Trial trials[2 * ENGINES];
    race(bench, &scenes[0], &scenes[1], trials);
    const Trial *of_many = &trials[ENGINES];
    trial_race(bench, "chase by 200", &trials[OURS], &trials[CHIPMUNK], 1.5);
    trial_race(bench, "chase by 2,000", &of_many[OURS], &of_many[CHIPMUNK], 1.5);
    free(few.layout.bodies);
    free(many.layout.bodies);
}
