/* Seeded pairs of convex shapes, in families that each stress one weakness of GJK and EPA. */
#ifndef TESTS_GEOMETRY_FAMILIES_H
#define TESTS_GEOMETRY_FAMILIES_H

#include "support/shapes.h"

typedef struct Case {
    shv_shape a, b;
    shv_pose pose_a, pose_b;
} Case;

typedef struct Family {
    const char *name;
    Case (*make)(Random *random);
    int cost; /* a family that is slow to judge gets this many times fewer pairs */
} Family;

extern const Family families[];
extern const int family_count;

/* Gives two shapes random poses within `spread` of the origin. */
Case case_scatter(Random *random, shv_shape a, shv_shape b, double spread);

/* Slides B until the shapes touch, or are a hair apart or a hair deep. */
Case case_graze(Random *random, Case pair);

void case_destroy(Case *pair);

#endif
