/* The plough: a blade drives into a square field of crates. Each engine plays it behind this. */
#ifndef TESTS_BENCH_PLOUGH_H
#define TESTS_BENCH_PLOUGH_H

#include "shove/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PLOUGH_CRATE = 40,
    PLOUGH_PITCH = 60,
    PLOUGH_BLADE_DEPTH = 40,
    PLOUGH_BLADE_WIDTH = 1200,
    PLOUGH_STRIDE = 2,
    PLOUGH_TICKS = 600,
    PLOUGH_TICKS_A_SECOND = 60
};

typedef struct Crate {
    shv_vec2 position;
    double degrees;
} Crate;

/* The blade starts at the origin and drives along +x. */
typedef struct Field {
    Crate *crates;
    int count;
} Field;

typedef struct PloughRun PloughRun;

/* Positions are in libshove's units, whatever the engine uses inside. */
typedef struct PloughEngine {
    const char *name;
    PloughRun *(*open)(const Field *field);
    void (*tick)(PloughRun *run, double stride);
    shv_vec2 (*position)(const PloughRun *run, int crate); /* -1 for the blade */
    void (*close)(PloughRun *run);
} PloughEngine;

extern const PloughEngine plough_shove, plough_chipmunk, plough_box2d;

typedef struct PloughTally {
    size_t peak_bytes;
    int ticks_cut_short;
} PloughTally;

PloughTally plough_shove_tally(const PloughRun *run);

#ifdef __cplusplus
}
#endif

#endif
