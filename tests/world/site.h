/* Angles and places at which a scene that was worked out on paper must play alike. */
#ifndef TESTS_SITE_H
#define TESTS_SITE_H

#include "world/outline.h"
#include "world/twins.h"

enum { SITE_COUNT = 18 };

typedef struct Site {
    shv_pose pose;
    double angle;
} Site;

/* Six angles at each of the origin, some 10,000 units out and some 1,000,000 units out. */
Site site_at(int index);

/* These take from the paper into the world. */
shv_vec2 site_point(Site site, double x, double y);
shv_vec2 site_vector(Site site, double x, double y);
shv_body site_body(Site site, shv_body body);

/* Flush tiles whose top is the paper's x axis, with their inside toward +y. They reach at least
 * 200 each way, from a seam at x = 0. */
Tiling site_floor(Site site, double tile, int rows);

#endif
