/* Judges the penetration vector that someone's own collision code gave for a pair. */
#ifndef EXPLAIN_CLAIM_H
#define EXPLAIN_CLAIM_H

#include "shove/shape.h"

typedef enum Verdict {
    VERDICT_RIGHT, /* any of several equally short vectors counts */
    VERDICT_REVERSED,
    VERDICT_NOT_SHORTEST,
    VERDICT_DOES_NOT_SEPARATE,
    VERDICT_MISSED_HIT,
    VERDICT_FALSE_HIT
} Verdict;

/* `claim` is the claimed move of B, or NULL for a claim of no hit. The shapes must be valid. */
Verdict claim_judge(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b,
                    const shv_vec2 *claim);

/* How far off a right claim may be: enough for code that works in single precision. */
double claim_tolerance(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b);

/* The verdict's name in JSON. */
const char *verdict_name(Verdict verdict);

#endif
