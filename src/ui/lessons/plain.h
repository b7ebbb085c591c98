/* The plain code of examples/, with its steps recorded, and the library's answer to compare. */
#ifndef UI_LESSONS_PLAIN_H
#define UI_LESSONS_PLAIN_H

#include "gjk_epa_push.h"
#include "shove/query.h"

/* Lengths under this are only rounding. */
static const double HAIR = 1e-9;

static inline shv_vec2 to_library(Vec v) { return (shv_vec2){v.x, v.y}; }
static inline Vec from_library(shv_vec2 v) { return (Vec){v.x, v.y}; }

Shape plain_box(Vec centre, double width, double height);
Shape plain_moved(Shape shape, Vec by);
/* The average of the corners. */
Vec plain_middle(const Shape *shape);
/* A - B, whole. Together the two have at most MOST_CORNERS corners. */
Shape plain_difference(const Shape *a, const Shape *b);

/* The same shape for the library, at a pose of zero. The caller destroys it. */
shv_shape plain_to_library(const Shape *shape);
shv_distance_result exact_distance(const Shape *a, const Shape *b);
/* The library's penetration vector: zero for a miss. */
Vec exact_vector(const Shape *a, const Shape *b);

/* One call of gjk_step or epa_step. */
typedef struct Round {
    Search before, after; /* for EPA, `before` has the nearest edge's normal and vector */
    Vec found;            /* the support point */
    int edge;             /* EPA's nearest */
    Outcome outcome;
    int number; /* from 1. It is less than was asked for if the loop ended sooner */
} Round;

enum { LAST_ROUND = 100 };

Round gjk_round(const Shape *a, const Shape *b, int number);
/* Goes on from the triangle of a GJK that ended in a hit. */
Round epa_round(const Shape *a, const Shape *b, const Search *triangle, int number);

#endif
