/* Which of a world's bodies overlap a shape. */
#include "world/query.h"

/* The ids found are kept as a heap with the highest index on top, the one to drop if need be. */
static void sink(shv_body_id *heap, size_t count, size_t at, shv_body_id id) {
    for (size_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].index > heap[child].index;
        if (heap[child].index < id.index) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = id;
}

static void keep(shv_body_id *heap, size_t count, size_t capacity, shv_body_id id) {
    if (count < capacity) {
        size_t at = count;
        for (; at > 0 && heap[(at - 1) / 2].index < id.index; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = id;
    } else if (capacity > 0 && id.index < heap[0].index) {
        sink(heap, capacity, 0, id);
    }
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
    GridWalk walk =
        shv_grid_walk(&world->bodies.grid, with_rounding(shv_shape_bounds(shape, pose)));
    for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
        const Body *body = world_body(world, index);
        if (filter_passes(filter, &world->bodies, index) &&
            shv_overlap(shape, pose, &body->is.shape, body_pose(body), NULL).hit) {
            keep(found, result.count++, capacity, bodies_id(&world->bodies, index));
        }
    }
    for (size_t left = result.count < capacity ? result.count : capacity; left > 1; left--) {
        const shv_body_id highest = found[0];
        sink(found, left - 1, 0, found[left - 1]);
        found[left - 1] = highest;
    }
    return result;
}
