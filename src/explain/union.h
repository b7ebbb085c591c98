/* The Minkowski difference of concave shapes: the union of the differences of their parts. */
#ifndef EXPLAIN_UNION_H
#define EXPLAIN_UNION_H

#include "explain/silhouette.h"

/* More than this are too slow to draw in every frame. */
enum { MOST_IN_UNION = 400 };

/* All zero is safe to free. */
typedef struct Union {
    Silhouette *members; /* one for each pair of parts; none if both shapes are convex */
    int count;
    bool is_partial;
} Union;

/* Of too many pairs it keeps those whose differences lie nearest `focus`, so that the outline is
 * true there. False if memory runs out; it must be freed either way. */
bool union_of_differences(Union *all, Placed a, Placed b, shv_vec2 focus);

void union_free(Union *all);

#endif
