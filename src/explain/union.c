#include "explain/union.h"

#include <stdlib.h>

typedef struct PartPair {
    int a, b;
    double distance; /* from the focus to their difference */
} PartPair;

/* Keeps the list in order of distance. The farthest drops off a full one. */
static int insert_pair(PartPair pairs[MOST_IN_UNION], int count, PartPair pair) {
    if (count == MOST_IN_UNION && pair.distance >= pairs[count - 1].distance) {
        return count;
    }
    const int last = count < MOST_IN_UNION ? count : count - 1;
    int place = last;
    for (; place > 0 && pairs[place - 1].distance > pair.distance; place--) {
        pairs[place] = pairs[place - 1];
    }
    pairs[place] = pair;
    return last + 1;
}

bool union_of_differences(Union *all, Placed a, Placed b, shv_vec2 focus) {
    const int parts_a = shv_shape_part_count(&a.shape);
    const int parts_b = shv_shape_part_count(&b.shape);
    *all = (Union){.is_partial = parts_a * parts_b > MOST_IN_UNION};
    if (parts_a * parts_b == 1) {
        return true;
    }
    PartPair pairs[MOST_IN_UNION];
    int count = 0;
    for (int i = 0; i < parts_a; i++) {
        for (int j = 0; j < parts_b; j++) {
            const shv_distance_result gap =
                placed_distance_after(placed_part(a, i), placed_part(b, j), focus);
            count = insert_pair(pairs, count, (PartPair){i, j, gap.distance});
        }
    }
    all->members = calloc(MOST_IN_UNION, sizeof(Silhouette));
    bool made = all->members != NULL;
    for (int i = 0; made && i < count; i++) {
        made = silhouette_of_difference(&all->members[all->count++], placed_part(a, pairs[i].a),
                                        placed_part(b, pairs[i].b));
    }
    return made;
}

void union_free(Union *all) {
    for (int i = 0; i < all->count; i++) {
        silhouette_free(&all->members[i]);
    }
    free(all->members);
    *all = (Union){0};
}
