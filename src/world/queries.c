/* Questions put to a whole world: casts, and which bodies overlap a shape. */
#include "world/world.h"

/* A piece of a cast's way is this share of the way before it. */
static const double PIECE_GROWTH = 0.25;

static bool is_wanted(const shv_world *world, int index, const shv_filter *filter) {
    const Body *body = world_body(world, index);
    return !filter || !((filter->ignores & body_layers(body)) ||
                        (filter->skip_ghosts && body_is_ghost(body)) ||
                        (filter->skip.index == (uint32_t)index &&
                         filter->skip.generation == body->generation));
}

/* Asks about a point, so that bad input is refused even when no body is near. */
static shv_status check_query(const shv_world *world, const shv_shape *shape, shv_pose pose,
                              shv_vec2 motion) {
    const shv_shape point = shv_circle(0);
    return world && vec_in_range(motion) ? shv_overlap(shape, pose, &point, pose, NULL).status
                                         : SHV_INVALID_ARGUMENT;
}

/* Shapes within rounding of each other touch, though their bounds may not. */
static shv_rect with_rounding(shv_rect area) {
    return rect_grown(area, 1e-12 * rect_magnitude(area));
}

typedef struct Sweep {
    const shv_shape *shape;
    shv_pose pose;
    shv_vec2 motion;
    shv_rect bounds;
} Sweep;

/* Whether the body's bounds lie wholly to one side of the sweep's way. */
static bool lies_aside(const Sweep *sweep, const Body *body) {
    const shv_rect ours = with_rounding(sweep->bounds);
    const shv_rect theirs = with_rounding(body_bounds(body));
    const shv_rect apart = {vec_sub(theirs.min, ours.max), vec_sub(theirs.max, ours.min)};
    const shv_vec2 across = vec_perp(sweep->motion);
    const shv_vec2 low = {across.x > 0 ? apart.min.x : apart.max.x,
                          across.y > 0 ? apart.min.y : apart.max.y};
    const shv_vec2 high = {across.x > 0 ? apart.max.x : apart.min.x,
                           across.y > 0 ? apart.max.y : apart.min.y};
    return vec_dot(across, low) > 0 || vec_dot(across, high) < 0;
}

static void cast_at(const shv_world *world, const Sweep *sweep, int index,
                    shv_world_cast_result *first) {
    const Body *body = world_body(world, index);
    if (lies_aside(sweep, body)) {
        return;
    }
    const shv_cast_result cast =
        shv_cast(sweep->shape, sweep->pose, sweep->motion, &body->is.shape, body_pose(body));
    if (cast.hit && (!first->cast.hit || cast.time < first->cast.time ||
                     (cast.time == first->cast.time && (uint32_t)index < first->body.index))) {
        *first = (shv_world_cast_result){cast, bodies_id(&world->bodies, index)};
    }
}

static GridWalk walk_between(const Grid *grid, const Sweep *sweep, double from, double to) {
    const shv_rect start = rect_moved(sweep->bounds, vec_scale(sweep->motion, from));
    const shv_rect end = rect_moved(sweep->bounds, vec_scale(sweep->motion, to));
    return shv_grid_walk(grid, with_rounding(rect_union(start, end)));
}

/* The way is looked up in growing pieces, so the cost follows the distance to the first hit. */
shv_world_cast_result shv_world_cast(const shv_world *world, const shv_shape *shape, shv_pose pose,
                                     shv_vec2 motion, const shv_filter *filter) {
    shv_world_cast_result first = {.cast = {check_query(world, shape, pose, motion), .time = 1}};
    if (first.cast.status != SHV_OK) {
        return first;
    }
    const Grid *grid = &world->bodies.grid;
    const Sweep sweep = {shape, pose, motion, shv_shape_bounds(shape, pose)};
    const double stride = greater(rect_extent(sweep.bounds), 2 * shv_grid_usual_side(grid));
    const double least_piece = stride / greater(vec_length(motion), stride);
    double done = 0;
    while (done < 1 && done <= first.cast.time) {
        double end = lesser(done + greater(least_piece, PIECE_GROWTH * done), 1);
        if (walk_between(grid, &sweep, done, end).by_item) {
            end = 1; /* every body is tried anyway */
        }
        GridWalk walk = walk_between(grid, &sweep, done, end);
        for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
            if (is_wanted(world, index, filter)) {
                cast_at(world, &sweep, index, &first);
            }
        }
        done = end;
    }
    return first;
}

shv_world_cast_result shv_world_raycast(const shv_world *world, shv_vec2 origin, shv_vec2 motion,
                                        const shv_filter *filter) {
    const shv_shape point = shv_circle(0);
    return shv_world_cast(world, &point, (shv_pose){origin, {1, 0}}, motion, filter);
}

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
        if (is_wanted(world, index, filter) &&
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
