#include "geometry/concave/cones.h"

enum { FIRST_CONES = 8, MAX_CONE_HALVINGS = 24 };

static const double FIRST_SPREAD = 360.0 / FIRST_CONES;

void shv_cones_start(Cones *cones, double reached) {
    for (cones->count = 0; cones->count < FIRST_CONES; cones->count++) {
        /* The odd start keeps the walls off the axes, along which most ways out lie. */
        cones->all[cones->count] = (Cone){7 + FIRST_SPREAD * cones->count, FIRST_SPREAD, reached};
    }
}

Cone shv_cones_take(Cones *cones) {
    /* Halves go at the end, so taking the last leaves at most one more for each halving. */
    int taken = cones->count - 1;
    for (int i = 0; i < cones->count && cones->count + MAX_CONE_HALVINGS < MAX_CONES; i++) {
        taken = cones->all[i].reached < cones->all[taken].reached ? i : taken;
    }
    const Cone cone = cones->all[taken];
    cones->all[taken] = cones->all[--cones->count];
    return cone;
}

bool shv_cones_put_back(Cones *cones, Cone cone, double reached) {
    const bool can_halve = cone.spread > FIRST_SPREAD / (1 << MAX_CONE_HALVINGS);
    const bool came_farther = reached > cone.reached;
    cone.reached = reached;
    if (can_halve) {
        cone.spread /= 2;
        cones->all[cones->count++] = cone;
        cone.from += cone.spread;
    }
    cones->all[cones->count++] = cone;
    return can_halve || came_farther;
}

ConeWalls shv_cone_walls(Cone cone, double head_start) {
    /* Cones overlap, so that every direction lies well inside one. */
    const double overlap = cone.spread / 64;
    const double degrees[2] = {cone.from - overlap, cone.from + cone.spread + overlap};
    ConeWalls walls;
    for (int i = 0; i < 2; i++) {
        walls.sides[i] = shv_pose_at(0, 0, degrees[i]).axis;
        walls.chord[i] = vec_scale(walls.sides[i], greater(cone.reached - head_start, 0));
    }
    return walls;
}

void shv_cone_clip(const ConeWalls *walls, shv_vec2 from, shv_vec2 to, double ends[2]) {
    const shv_vec2 inward[3] = {vec_perp(walls->sides[0]), vec_neg(vec_perp(walls->sides[1])),
                                vec_add(walls->sides[0], walls->sides[1])};
    for (int i = 0; i < 3; i++) {
        const double start = vec_dot(inward[i], vec_sub(from, walls->chord[i % 2]));
        const double end = vec_dot(inward[i], vec_sub(to, walls->chord[i % 2]));
        if (start < 0) {
            ends[0] = end < 0 ? INFINITY : greater(ends[0], start / (start - end));
        } else if (end < 0) {
            ends[1] = lesser(ends[1], start / (start - end));
        }
    }
}
