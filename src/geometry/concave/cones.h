/* Cones of directions from the origin, among which a search for a way out is shared. */
#ifndef SHV_GEOMETRY_CONCAVE_CONES_H
#define SHV_GEOMETRY_CONCAVE_CONES_H

#include "geometry/vec.h"

enum { MAX_CONES = 40 };

typedef struct Cone {
    double from, spread; /* in degrees */
    double reached;      /* every shorter move in it is known to be covered */
} Cone;

typedef struct Cones {
    int count;
    Cone all[MAX_CONES];
} Cones;

/* What is left to search of a cone: between its sides, and beyond a chord. */
typedef struct ConeWalls {
    shv_vec2 sides[2];
    shv_vec2 chord[2];
} ConeWalls;

/* Shares out all directions. */
void shv_cones_start(Cones *cones, double reached);

/* The cone that has reached least far, unless the list is so full that one must be finished. */
Cone shv_cones_take(Cones *cones);

/* Puts back a cone whose search ran out of room, as two halves. False if it is too narrow to halve,
 * and came no farther. */
bool shv_cones_put_back(Cones *cones, Cone cone, double reached);

/* The chord lies `head_start` short of where the cone has reached. */
ConeWalls shv_cone_walls(Cone cone, double head_start);

/* Narrows `ends`, which are shares of a segment, to what lies within the walls. If nothing does,
 * the first ends up greater. */
void shv_cone_clip(const ConeWalls *walls, shv_vec2 from, shv_vec2 to, double ends[2]);

#endif
