/* Round walkers that head for the player. */
#ifndef TESTS_BENCH_SWARM_H
#define TESTS_BENCH_SWARM_H

#include "bench/trial.h"

/* The player stands still. Free the layout's bodies when done. */
Scene swarm_scene(const char *name, int chasers);

#endif
