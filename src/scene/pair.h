/* Two shapes to ask about, as `collide`, `explain` and `inspect` read them. */
#ifndef SCENE_PAIR_H
#define SCENE_PAIR_H

#include "base/problem.h"
#include "scene/shape_spec.h"

typedef enum ClaimKind { CLAIM_NONE, CLAIM_MISS, CLAIM_VECTOR } ClaimKind;

/* What the user's own code answered. */
typedef struct Claim {
    ClaimKind kind;
    shv_vec2 vector;
} Claim;

typedef struct ShapePair {
    ShapeSpec a, b;
    Claim claim;
} ShapePair;

void pair_free(ShapePair *pair);

/* One line for `shove collide`, with no newline. The caller frees it. NULL if memory runs out. */
char *pair_text(const ShapePair *pair);

#endif
