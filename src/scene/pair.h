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

typedef struct Pair {
    ShapeSpec a, b;
    Claim claim;
} Pair;

/* Both give the first pair that they find, built, and leave nothing to free after a failure. */
bool pair_parse(Pair *pair, const char *text, size_t size, Problem *problem);
bool pair_load(Pair *pair, const char *path, Problem *problem); /* "-" is standard input */

void pair_free(Pair *pair);

/* One line for `shove collide`, with no newline. The caller frees it. NULL if memory runs out. */
char *pair_text(const Pair *pair);

#endif
