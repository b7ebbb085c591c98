#include "bench/overlap.h"

#include "bench/bench.h"
#include "support/oracle.h"

#include <math.h>
#include <stdlib.h>

typedef struct Item {
    const shv_body *body;
    shv_pose pose;
    shv_rect bounds;
    bool has_moved;
} Item;

static bool rects_meet(shv_rect a, shv_rect b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static int compare_left(const void *first, const void *second) {
    const double a = ((const Item *)first)->bounds.min.x;
    const double b = ((const Item *)second)->bounds.min.x;
    return (a > b) - (a < b);
}

static double sweep(Item *items, int count) {
    qsort(items, (size_t)count, sizeof *items, compare_left);
    double worst = 0;
    for (const Item *a = items; a < items + count; a++) {
        for (const Item *b = a + 1; b < items + count && b->bounds.min.x <= a->bounds.max.x; b++) {
            if ((a->has_moved || b->has_moved) && rects_meet(a->bounds, b->bounds)) {
                const double gap =
                    oracle_distance(&a->body->shape, a->pose, &b->body->shape, b->pose);
                worst = gap < -worst ? -gap : worst;
            }
        }
    }
    return worst;
}

double worst_new_overlap(const Layout *now, shv_vec2 *judged) {
    Item *items = bench_allocate(now->count, sizeof *items);
    shv_rect stirred = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < now->count; i++) {
        const shv_body *body = &now->bodies[i];
        const shv_vec2 at = body->position;
        const shv_pose pose = shv_pose_at(at.x, at.y, body->angle);
        const shv_rect bounds = shv_shape_bounds(&body->shape, pose);
        items[i] = (Item){body, pose, bounds, at.x != judged[i].x || at.y != judged[i].y};
        judged[i] = at;
        if (items[i].has_moved) {
            stirred =
                (shv_rect){{fmin(stirred.min.x, bounds.min.x), fmin(stirred.min.y, bounds.min.y)},
                           {fmax(stirred.max.x, bounds.max.x), fmax(stirred.max.y, bounds.max.y)}};
        }
    }
    int count = 0;
    for (int i = 0; i < now->count; i++) {
        if (rects_meet(items[i].bounds, stirred)) {
            items[count++] = items[i];
        }
    }
    const double worst = sweep(items, count);
    free(items);
    return worst;
}
