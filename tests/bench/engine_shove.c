#include "bench/engine.h"
#include "shove/query.h"

#include <stdlib.h>
#include <string.h>

static void *prepare(const BenchPair pairs[PAIR_COUNT]) {
    BenchPair *copy = malloc(PAIR_COUNT * sizeof *copy);
    return copy ? memcpy(copy, pairs, PAIR_COUNT * sizeof *copy) : NULL;
}

static void answer_by(shv_method method, const BenchPair *pairs, BenchAnswer *answers) {
    const shv_query_options options = {.method = method};
    for (int i = 0; i < PAIR_COUNT; i++) {
        const BenchPair *pair = &pairs[i];
        const shv_penetration_result result =
            shv_penetration(&pair->a, pair->pose_a, &pair->b, pair->pose_b, &options);
        answers[i] = (BenchAnswer){result.hit, result.vector};
    }
}

static void answer_auto(const void *prepared, BenchAnswer answers[PAIR_COUNT]) {
    answer_by(SHV_METHOD_AUTO, prepared, answers);
}

static void answer_gjk(const void *prepared, BenchAnswer answers[PAIR_COUNT]) {
    answer_by(SHV_METHOD_GJK, prepared, answers);
}

static BenchAnswer way_made(shv_cast_result cast, shv_vec2 motion) {
    return (BenchAnswer){cast.hit, {motion.x * cast.time, motion.y * cast.time}};
}

static void answer_rays(const void *prepared, BenchAnswer answers[PAIR_COUNT]) {
    const BenchPair *pair = prepared;
    for (int i = 0; i < PAIR_COUNT; i++, pair++) {
        answers[i] = way_made(
            shv_raycast(pair->pose_a.position, pair->motion, &pair->b, pair->pose_b), pair->motion);
    }
}

static void answer_casts(const void *prepared, BenchAnswer answers[PAIR_COUNT]) {
    const BenchPair *pair = prepared;
    for (int i = 0; i < PAIR_COUNT; i++, pair++) {
        answers[i] = way_made(
            shv_cast(&pair->a, pair->pose_a, pair->motion, &pair->b, pair->pose_b), pair->motion);
    }
}

const Engine engine_shove_auto = {"shove, auto", prepare, answer_auto, free};
const Engine engine_shove_gjk = {"shove, GJK-EPA", prepare, answer_gjk, free};
const Engine engine_shove_ray = {"shove", prepare, answer_rays, free};
const Engine engine_shove_cast = {"shove", prepare, answer_casts, free};
