/* GJK and EPA for two convex shapes, as tutorials teach them. Copy this file: it needs only libm.
 * It is kept plain, so it fails when the origin lies on an edge, when shapes only touch, and on
 * round shapes. The course's lesson 8 shows each failure and its cure. */
#ifndef GJK_EPA_H
#define GJK_EPA_H

#include <math.h>

typedef struct Vec {
    double x, y;
} Vec;

static Vec add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y}; }
static Vec sub(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y}; }
static Vec scale(Vec a, double by) { return (Vec){a.x * by, a.y * by}; }
static double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
static double length(Vec a) { return sqrt(dot(a, a)); }

enum { MOST_CORNERS = 32 };

/* A polygon has a radius of 0. A circle is one corner, its centre, with a radius. */
typedef struct Shape {
    Vec corners[MOST_CORNERS];
    int count;
    double radius;
} Shape;

static Vec support(const Shape *shape, Vec d) {
    Vec best = shape->corners[0];
    for (int i = 1; i < shape->count; i++) {
        if (dot(shape->corners[i], d) > dot(best, d)) {
            best = shape->corners[i];
        }
    }
    return length(d) > 0 ? add(best, scale(d, shape->radius / length(d))) : best;
}

static Vec support_of_difference(const Shape *a, const Shape *b, Vec d) {
    return sub(support(a, d), support(b, scale(d, -1)));
}

/* From the line through p and q, at a right angle, to the target. */
static Vec perpendicular(Vec p, Vec q, Vec target) {
    const Vec along = sub(q, p);
    const double t = dot(sub(target, p), along) / dot(along, along);
    const Vec foot = add(p, scale(along, t));
    return sub(target, foot);
}

typedef enum Outcome { SEARCHING, MISS, HIT, GAVE_UP } Outcome;

typedef struct Search {
    Vec corners[MOST_CORNERS]; /* GJK's simplex, which EPA grows into its polytope */
    int count;
    Vec d;      /* where to look next */
    Vec centre; /* the centroid of GJK's last triangle */
    Vec vector; /* after a hit, the shortest move of B out of A */
} Search;

static const Vec ORIGIN = {0, 0};

/* The origin cannot lie beyond the old edge, since the newest corner was sought on its side. */
static Outcome hold_or_drop(Search *s) {
    const Vec newest = s->corners[2];
    for (int i = 0; i < 2; i++) {
        const Vec inward = perpendicular(s->corners[i], newest, s->corners[1 - i]);
        if (dot(inward, sub(ORIGIN, newest)) < 0) {
            s->corners[1 - i] = newest;
            s->count = 2;
            s->d = scale(inward, -1);
            return SEARCHING;
        }
    }
    s->centre = scale(add(add(s->corners[0], s->corners[1]), newest), 1.0 / 3);
    return HIT;
}

static Outcome gjk_step(const Shape *a, const Shape *b, Search *s) {
    const Vec p = support_of_difference(a, b, s->d);
    if (dot(p, s->d) <= 0) {
        return MISS;
    }
    s->corners[s->count++] = p;
    if (s->count == 3) {
        return hold_or_drop(s);
    }
    s->d = s->count == 1 ? sub(ORIGIN, p) : perpendicular(s->corners[0], p, ORIGIN);
    return SEARCHING;
}

/* Edge i runs from corner i to the next. Leaves its outward normal in s->d. */
static int nearest_edge(Search *s) {
    int nearest = 0;
    double least = INFINITY;
    for (int i = 0; i < s->count; i++) {
        const Vec p = s->corners[i];
        const Vec inward = perpendicular(p, s->corners[(i + 1) % s->count], s->centre);
        const Vec normal = scale(inward, -1 / length(inward));
        if (dot(normal, p) < least) {
            least = dot(normal, p);
            nearest = i;
            s->d = normal;
        }
    }
    s->vector = scale(s->d, least);
    return nearest;
}

static Outcome epa_step(const Shape *a, const Shape *b, Search *s) {
    const int edge = nearest_edge(s);
    const Vec p = support_of_difference(a, b, s->d);
    for (int i = 0; i < s->count; i++) {
        if (p.x == s->corners[i].x && p.y == s->corners[i].y) {
            return HIT;
        }
    }
    if (s->count == MOST_CORNERS) {
        return GAVE_UP;
    }
    for (int i = s->count++; i > edge + 1; i--) {
        s->corners[i] = s->corners[i - 1];
    }
    s->corners[edge + 1] = p;
    return SEARCHING;
}

/* MISS, or HIT with the penetration vector. After GAVE_UP the vector is the best found. */
static inline Outcome penetration(const Shape *a, const Shape *b, Vec *vector) {
    Search s = {.d = {1, 0}};
    Outcome outcome = SEARCHING;
    for (int round = 0; outcome == SEARCHING; round++) {
        outcome = round < 100 ? gjk_step(a, b, &s) : GAVE_UP;
    }
    if (outcome == HIT) {
        do {
            outcome = epa_step(a, b, &s);
        } while (outcome == SEARCHING);
    }
    *vector = s.vector;
    return outcome;
}

#endif
