/* Long seeded runs. Each returns a hash in which every bit of the library's answers counts. */
#ifndef TESTS_GOLDEN_RUNS_H
#define TESTS_GOLDEN_RUNS_H

#include "shove/shove.h"

uint64_t run_convex_pairs(void);
uint64_t run_concave_pairs(void);
uint64_t run_smooth_pairs(void);
uint64_t run_manifolds(void);
uint64_t run_polygons(void);
uint64_t run_classic_tests(void);

uint64_t run_moves(void);
uint64_t run_plough(void);
uint64_t run_steps(void);
uint64_t run_side_views(void);
uint64_t run_world_queries(void);

typedef struct SavedWorld {
    unsigned char bytes[1 << 16];
    size_t size;
} SavedWorld;

/* Saves a crowded room in the middle of its play. */
void save_crowded_room(SavedWorld *save);

/* Loads a save into a new world, and plays on. */
uint64_t resume(const SavedWorld *save);

uint64_t run_saves(void);
uint64_t run_resumed(void);
uint64_t run_recordings(void);

#endif
