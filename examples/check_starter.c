/* A program for `shove check`. Put your own code in penetration(), and run:
 *
 *     cc examples/check_starter.c -o mine -lm && shove check --plain -- ./mine
 *
 * As it stands it tries every edge's normal, which is slow and right. */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

enum { MOST_CORNERS = 64 };

typedef struct Point {
    double x, y;
} Point;

/* Convex, and wound from +x toward +y. */
typedef struct Polygon {
    int count;
    Point corners[MOST_CORNERS];
} Polygon;

static double reach(const Polygon *polygon, double x, double y) {
    double most = -INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        most = fmax(most, polygon->corners[i].x * x + polygon->corners[i].y * y);
    }
    return most;
}

/* True if they overlap, and then `move` is the shortest move of B that parts them. */
static bool penetration(const Polygon *a, const Polygon *b, Point *move) {
    double least = INFINITY;
    for (int i = 0; i < a->count + b->count; i++) {
        const Polygon *owner = i < a->count ? a : b;
        const Point from = owner->corners[i % owner->count];
        const Point to = owner->corners[(i + 1) % owner->count];
        /* B leaves along one of A's outward normals, or against one of its own. */
        const double scale = (i < a->count ? 1 : -1) / hypot(to.x - from.x, to.y - from.y);
        const Point normal = {(to.y - from.y) * scale, (from.x - to.x) * scale};
        const double depth = reach(a, normal.x, normal.y) + reach(b, -normal.x, -normal.y);
        if (depth < least) {
            least = depth;
            *move = (Point){normal.x * depth, normal.y * depth};
        }
    }
    return least >= 0;
}

static bool read_polygon(Polygon *polygon) {
    if (scanf("%d", &polygon->count) != 1 || polygon->count < 3 || polygon->count > MOST_CORNERS) {
        return false;
    }
    for (int i = 0; i < polygon->count; i++) {
        if (scanf("%lf %lf", &polygon->corners[i].x, &polygon->corners[i].y) != 2) {
            return false;
        }
    }
    return true;
}

int main(void) {
    Polygon a = {0};
    Polygon b = {0};
    while (read_polygon(&a) && read_polygon(&b)) {
        Point move = {0, 0};
        if (penetration(&a, &b, &move)) {
            printf("%.17g %.17g\n", move.x, move.y);
        } else {
            puts("null");
        }
    }
    return 0;
}
