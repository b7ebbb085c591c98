/* A fan is the directions that lie between two unit vectors, turning from the first toward +y. It
 * spans at most 180 degrees. */
#ifndef SHV_GEOMETRY_FAN_H
#define SHV_GEOMETRY_FAN_H

#include "geometry/vec.h"

/* Points down the fan's middle. The first term vanishes at 180 degrees, and the second at 0. */
static inline shv_vec2 fan_middle(const shv_vec2 edges[2]) {
    return vec_add(vec_add(edges[0], edges[1]), vec_perp(vec_sub(edges[0], edges[1])));
}

/* Whether a direction points strictly between the edges. */
static inline bool fan_holds(const shv_vec2 edges[2], shv_vec2 direction) {
    return vec_cross(edges[0], direction) > 0 && vec_cross(direction, edges[1]) > 0 &&
           vec_dot(fan_middle(edges), direction) > 0;
}

#endif
