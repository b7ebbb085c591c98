/* The pairs that `shove check` sends: two convex polygons in world coordinates. */
#ifndef CHECK_PAIR_H
#define CHECK_PAIR_H

#include "scene/pair.h"

enum { MOST_CORNERS = 8 };

/* Wound from +x toward +y. */
typedef struct Outline {
    int count;
    shv_vec2 corners[MOST_CORNERS];
} Outline;

typedef struct CheckPair {
    Outline a, b;
} CheckPair;

/* The same numbers from the same seed, on every system. */
typedef struct Dice {
    uint64_t state;
} Dice;

int dice_between(Dice *dice, int least, int most);

shv_vec2 outline_edge(const Outline *outline, int from);
shv_rect outline_bounds(const Outline *outline);
bool outline_equal(const Outline *a, const Outline *b);
bool outline_holds(const Outline *outer, const Outline *inner);
Outline outline_moved(Outline outline, shv_vec2 by);
Outline outline_without(Outline outline, int corner);

/* Drops each corner that does not turn outward. False if no convex polygon is left. */
bool outline_tidy(Outline *outline);

/* Whether the plainest GJK and EPA meet no tie: no edge is upright or parallel to one of the other
 * shape, and no line through two points of A − B meets the origin. */
bool check_pair_is_general(const CheckPair *pair);

typedef struct Truth {
    double distance, tolerance;
    shv_vec2 vector; /* the penetration vector, if they overlap */
} Truth;

/* These two return false if memory runs out. Free the ShapePair in either case. */
bool check_pair_build(const CheckPair *pair, ShapePair *built);
bool check_pair_truth(const CheckPair *pair, Truth *truth);

void check_pair_write_line(const CheckPair *pair, size_t id, bool plain, FILE *out);

#endif
