/* A library that answers pairs: from two shapes and two poses to a hit and a vector. */
#ifndef TESTS_BENCH_ENGINE_H
#define TESTS_BENCH_ENGINE_H

#include "shove/shape.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { PAIR_COUNT = 2000 };

typedef struct BenchPair {
    shv_shape a, b;
    shv_pose pose_a, pose_b;
    shv_vec2 motion; /* of A in a cast. For a ray, A is a point */
} BenchPair;

typedef struct BenchAnswer {
    bool hit;
    shv_vec2 vector; /* the penetration, or the part of the motion that is made */
} BenchAnswer;

/* Each library keeps the pairs in a form of its own, which is made before the clock starts. */
typedef struct Engine {
    const char *name;
    void *(*prepare)(const BenchPair pairs[PAIR_COUNT]);
    void (*answer)(const void *prepared, BenchAnswer answers[PAIR_COUNT]);
    void (*release)(void *prepared);
} Engine;

extern const Engine engine_shove_auto, engine_shove_gjk, engine_chipmunk, engine_box2d;
extern const Engine engine_shove_ray, engine_chipmunk_ray, engine_box2d_ray;
extern const Engine engine_shove_cast, engine_box2d_cast;

#ifdef __cplusplus
}
#endif

#endif
