/* Seeded random numbers that are the same on every machine. */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

double random_between(Random *random, double low, double high);

/* From 0 to count - 1. */
int random_below(Random *random, int count);

#endif
