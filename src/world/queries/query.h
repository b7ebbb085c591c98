/* What the questions put to a whole world share. */
#ifndef SHV_WORLD_QUERIES_QUERY_H
#define SHV_WORLD_QUERIES_QUERY_H

#include "world/seams/rays.h"
#include "world/world.h"

/* Bad input is refused even when no body is near. */
static inline shv_status check_query(const shv_world *world, const shv_shape *shape, shv_pose pose,
                                     shv_vec2 motion) {
    return world && vec_in_range(motion) ? placement_status(shape, pose_normalised(pose))
                                         : SHV_INVALID_ARGUMENT;
}

/* Starts to fetch all of a body, so that a query waits for it only once. */
ALWAYS_INLINE void body_prefetch(const Body *body) {
    for (size_t offset = 0; offset < sizeof *body; offset += CACHE_LINE) {
        PREFETCH((const char *)body + offset);
    }
    PREFETCH((const char *)(body + 1) - 1);
}

/* Shapes within rounding of each other touch, though their bounds may not. */
static inline shv_rect with_rounding(shv_rect area) {
    return rect_grown(area, noise_at(rect_magnitude(area)));
}

/* Whether the cast starts deeper in the body, or in a seam beside it, than a touch. */
bool shv_starts_inside(const Approach *approach);

/* Where a cast that does not start inside the body goes into it, with the true surface's normal. */
shv_cast_result shv_cast_entering(const Approach *approach);

#endif
