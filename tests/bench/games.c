/* Races each game against Chipmunk, and those that Box2D's driver can play against that too. */
#include "bench/games.h"

#include <stdlib.h>

typedef struct Game {
    const char *name;
    Scene (*make)(const char *name, int size);
    int size;
    bool suits_box2d;
} Game;

static const Game GAMES[] = {
    {"swarm of 200", swarm_scene, 200, true}, {"swarm of 2,000", swarm_scene, 2000, true},
    {"chase by 200", chase_scene, 200, true}, {"chase by 2,000", chase_scene, 2000, true},
    {"horde", horde_scene, 1000, true},       {"knock-back", knock_back_scene, 1000, true},
    {"summons", summons_scene, 1000, false},  {"army", army_scene, 1000, true},
    {"cars", cars_scene, 300, false},         {"doorway", doorway_scene, 500, true},
    {"heap", heap_scene, 500, false},         {"hero", patrol_scene, 1, false},
    {"patrol", patrol_scene, 200, false},     {"scrum", scrum_scene, 200, false},
    {"ball pit", ball_pit_scene, 100, false}, {"zombies", zombies_scene, 200, false}};

void bench_games(Bench *bench) {
    for (const Game *game = GAMES; game < GAMES + sizeof GAMES / sizeof *GAMES; game++) {
        const Scene scene = game->make(game->name, game->size);
        Trial trials[] = {{.scene = &scene, .engine = &world_shove},
                          {.scene = &scene, .engine = &world_chipmunk},
                          {.scene = &scene, .engine = &world_box2d}};
        trials_run(bench, trials, 2 + game->suits_box2d);
        trials_print(trials, 2 + game->suits_box2d);
        trial_race(bench, game->name, &trials[0], &trials[1], 1);
        free(scene.layout.bodies);
    }
}
