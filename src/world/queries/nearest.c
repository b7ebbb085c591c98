/* The body nearest to a shape. The search grows ring by ring, so its cost follows the distance. */
#include "world/queries/query.h"

typedef struct RingSearch {
    const shv_world *world;
    const shv_shape *shape;
    shv_pose pose;
    shv_rect bounds;
    const shv_filter *filter;
    double limit; /* no body that is farther can be the answer */
    shv_world_nearest_result best;
} RingSearch;

static void try_body(RingSearch *search, int index) {
    const Bodies *bodies = &search->world->bodies;
    const shv_vec2 gaps =
        rect_gaps(search->bounds, with_rounding(grid_bounds(&bodies->grid, index)));
    const double least = vec_length((shv_vec2){greater(gaps.x, 0), greater(gaps.y, 0)});
    if (least > greater(search->limit, 0) || !filter_passes(search->filter, bodies, index)) {
        return;
    }
    const Body *body = bodies_at(bodies, index);
    const shv_distance_result found =
        shv_distance(search->shape, search->pose, &body->def.shape, body_pose(body), NULL);
    if (found.distance < search->limit ||
        (found.distance == search->limit &&
         (!search->best.found || (uint32_t)index < search->best.body.index))) {
        search->best =
            (shv_world_nearest_result){found.status, true, bodies_id(bodies, index), found};
        search->limit = found.distance;
    }
}

shv_world_nearest_result shv_world_nearest(const shv_world *world, const shv_shape *shape,
                                           shv_pose pose, double max_distance,
                                           const shv_filter *filter) {
    const shv_status status = max_distance >= 0 ? check_query(world, shape, pose, (shv_vec2){0, 0})
                                                : SHV_INVALID_ARGUMENT;
    if (status != SHV_OK) {
        return (shv_world_nearest_result){.status = status};
    }
    const Grid *grid = &world->bodies.grid;
    RingSearch search = {world,  shape,
                         pose,   with_rounding(shv_shape_bounds(shape, pose)),
                         filter, .limit = max_distance};
    shv_rect searched = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    double reach = greater(rect_extent(search.bounds), shv_grid_usual_side(grid)) / 2;
    while (grid->level_count > 0) {
        reach = lesser(reach, greater(search.limit, 0));
        GridWalk walk = shv_grid_walk(grid, with_rounding(rect_grown(search.bounds, reach)));
        if (walk.by_item) {
            /* Every body is tried anyway. */
            walk.area = (shv_rect){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
        }
        for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
            if (!rect_meets(grid_bounds(grid, index), searched)) {
                try_body(&search, index);
            }
        }
        if (walk.by_item || reach >= search.limit) {
            break;
        }
        searched = walk.area;
        reach *= 2;
    }
    return search.best;
}
