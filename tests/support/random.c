#include "support/random.h"

/* SplitMix64, so that neighbouring seeds give unrelated runs. */
static uint64_t next_bits(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

double random_between(Random *random, double low, double high) {
    return low + (high - low) * ((double)(next_bits(random) >> 11) * 0x1p-53);
}

int random_below(Random *random, int count) { return (int)(next_bits(random) % (uint64_t)count); }
