/* Which of a world's bodies overlap a shape. */
#include "geometry/fast/gap.h"
#include "world/queries/query.h"
#include "world/store/heap.h"

static bool has_lower_index(const shv_body_id *a, const shv_body_id *b) {
    return a->index < b->index;
}

DEFINE_LEAST_HEAP(id_heap, shv_body_id, has_lower_index)

/* A quick gap settles it, unless the two are so near to touching that rounding could. */
static bool overlaps(const shv_shape *shape, shv_pose pose, double size, const Body *body) {
    Gap gap;
    if (quick_gap(shape, pose, &body->def.shape, body_pose(body), &gap) &&
        fabs(gap.distance) >
            SAME_ANGLE * (size + rect_extent(body->extent)) + 4 * SMALLEST_LENGTH) {
        return gap.distance < 0;
    }
    return shv_overlap(shape, pose, &body->def.shape, body_pose(body), NULL).hit;
}

shv_world_overlap_result shv_world_overlap(const shv_world *world, const shv_shape *shape,
                                           shv_pose pose, const shv_filter *filter,
                                           shv_body_id *found, size_t capacity) {
    shv_world_overlap_result result = {found || capacity == 0
                                           ? check_query(world, shape, pose, (shv_vec2){0, 0})
                                           : SHV_INVALID_ARGUMENT,
                                       0};
    if (result.status != SHV_OK) {
        return result;
    }
    pose = pose_normalised(pose);
    const shv_rect bounds = shv_shape_bounds(shape, pose);
    GridWalk walk = shv_grid_walk(&world->bodies.grid, with_rounding(bounds));
    for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
        const Body *body = world_body(world, index);
        if (filter_passes(filter, &world->bodies, index) &&
            overlaps(shape, pose, rect_extent(bounds), body)) {
            id_heap_keep(found, result.count++, capacity, bodies_id(&world->bodies, index));
        }
    }
    id_heap_sort(found, result.count < capacity ? result.count : capacity);
    return result;
}

shv_world_overlap_result shv_world_overlap_point(const shv_world *world, shv_vec2 point,
                                                 const shv_filter *filter, shv_body_id *found,
                                                 size_t capacity) {
    const shv_shape dot = shv_circle(0);
    return shv_world_overlap(world, &dot, (shv_pose){point, {1, 0}}, filter, found, capacity);
}
