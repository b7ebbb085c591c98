/* Measures a world's overlaps by the tests' brute-force method. */
#ifndef TESTS_BENCH_OVERLAP_H
#define TESTS_BENCH_OVERLAP_H

#include "bench/world_engine.h"

/* The deepest overlap of any body that is no longer where `judged` has it. Updates `judged`. */
double worst_new_overlap(const Layout *now, shv_vec2 *judged);

#endif
