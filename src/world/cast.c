/* Casts through a world, in which fixed bodies act as their union. */
#include "world/entering.h"
#include "world/joints.h"
#include "world/query.h"

/* A piece of a cast's way is this share of the way before it. */
static const double PIECE_GROWTH = 0.25;

/* Whether the body's bounds lie wholly to one side of the sweep's way. */
static bool lies_aside(const Sweep *sweep, const Body *body) {
    const shv_rect ours = with_rounding(sweep->bounds);
    const shv_rect theirs = with_rounding(body_flush_bounds(body));
    const shv_rect apart = {vec_sub(theirs.min, ours.max), vec_sub(theirs.max, ours.min)};
    const shv_vec2 across = vec_perp(sweep->motion);
    const shv_vec2 low = {across.x > 0 ? apart.min.x : apart.max.x,
                          across.y > 0 ? apart.min.y : apart.max.y};
    const shv_vec2 high = {across.x > 0 ? apart.max.x : apart.min.x,
                           across.y > 0 ? apart.max.y : apart.min.y};
    return vec_dot(across, low) > 0 || vec_dot(across, high) < 0;
}

static Sweep sweep_of(const shv_shape *shape, shv_pose pose, shv_vec2 motion,
                      const shv_filter *filter) {
    Sweep sweep = {shape, pose, motion, shv_shape_bounds(shape, pose), filter, .breadth = INFINITY};
    if (vec_span(motion) > SMALLEST_LENGTH) {
        sweep.aside = vec_unit(vec_perp(motion));
        sweep.leading = shv_shape_support(shape, pose, motion);
        sweep.breadth =
            vec_dot(sweep.aside, vec_sub(shv_shape_support(shape, pose, sweep.aside),
                                         shv_shape_support(shape, pose, vec_neg(sweep.aside))));
    }
    return sweep;
}

static void keep_if_first(const shv_world *world, int index, shv_cast_result cast,
                          shv_world_cast_result *first) {
    if (cast.hit && (!first->cast.hit || cast.time < first->cast.time ||
                     (cast.time == first->cast.time && (uint32_t)index < first->body.index))) {
        *first = (shv_world_cast_result){cast, bodies_id(&world->bodies, index)};
    }
}

static void cast_at_corner(const shv_world *world, const Sweep *sweep, int index, shv_vec2 corner,
                           shv_world_cast_result *first) {
    const Body *body = world_body(world, index);
    Surface surface = surface_at(corner, vec_neg(sweep->motion), body_flush(body));
    shv_surface_add_fixed(&surface, &world->bodies, sweep->filter);
    shv_cast_result cast = shv_surface_entry(&surface, sweep->leading, sweep->motion);
    /* Where there is no gap, the hit on a body itself must win. */
    cast.time += 4 * body_rounding(body) / fabs(vec_dot(cast.normal, sweep->motion));
    if (cast.hit && cast.time >= 0 && cast.time <= 1) {
        keep_if_first(world, index, cast, first);
    }
}

/* A sweep that is thinner than the gap between two flush bodies hits them at the gap's mouth. */
static void cast_at_seams(const shv_world *world, const Sweep *sweep, int index,
                          shv_world_cast_result *first) {
    const Body *body = world_body(world, index);
    const double flush = body_flush(body);
    if (sweep->breadth > flush) {
        return;
    }
    if (rect_meets(body_flush_bounds(body), rect_round(&sweep->leading, 1)) &&
        shv_lies_in_seam(&world->bodies, sweep->filter, index, sweep->leading)) {
        const shv_cast_result inside = {SHV_OK, true, 0, sweep->leading, vec_perp(sweep->aside)};
        keep_if_first(world, index, inside, first);
    }
    for (int part = 0; part < body->part_count; part++) {
        const shv_shape piece = shape_piece(&body->is.shape, part);
        Core core = {0};
        shape_core(&piece, body->axis, &core);
        const shv_vec2 centre = pose_apply(body_pose(body), core.centre);
        for (int i = 0; core.radius == 0 && i < core.count; i++) {
            const shv_vec2 corner = vec_add(centre, core_corner(&core, i));
            if (fabs(vec_dot(sweep->aside, vec_sub(corner, sweep->leading))) <= flush) {
                cast_at_corner(world, sweep, index, corner, first);
            }
        }
    }
}

/* What a sweep starts inside is hit at once, whatever the filter. */
static bool hits_by_touch(const shv_world *world, const Sweep *sweep, int index) {
    return !sweep_skips_unentered(sweep) || shv_starts_inside(&world->bodies, sweep, index);
}

static void cast_at(const shv_world *world, const Sweep *sweep, int index,
                    shv_world_cast_result *first) {
    const Body *body = world_body(world, index);
    if (lies_aside(sweep, body)) {
        return;
    }
    if (!hits_by_touch(world, sweep, index)) {
        keep_if_first(world, index, shv_cast_entering(&world->bodies, sweep, index), first);
        return;
    }
    keep_if_first(
        world, index,
        shv_cast(sweep->shape, sweep->pose, sweep->motion, &body->is.shape, body_pose(body)),
        first);
    if (body_is_fixed(body)) {
        cast_at_seams(world, sweep, index, first);
    }
}

/* Corrects a hit on one fixed body, whose normal may be that of an edge which another one covers.
 */
static shv_cast_result on_true_surface(const shv_world *world, const Sweep *sweep, int index,
                                       shv_cast_result cast) {
    const Body *body = world_body(world, index);
    const shv_pose arrived = {vec_add_scaled(sweep->pose.position, sweep->motion, cast.time),
                              sweep->pose.axis};
    Surface surface = surface_at(cast.point, vec_neg(sweep->motion), body_flush(body));
    if (cast.time > 0 && !shv_is_near_joint(&surface, &world->bodies, sweep->filter)) {
        return cast;
    }
    const bool is_thin = shv_shape_width(sweep->shape) <= surface.flush;
    if (cast.time == 0) {
        const shv_distance_result whole =
            shv_leave_fixed(&world->bodies, sweep->filter, sweep->shape, arrived);
        if (whole.hit && (is_thin || whole.distance < -surface.flush)) {
            cast.point = whole.point_a;
            cast.normal = whole.normal;
            return cast;
        }
    }
    if (!is_thin) {
        const int part =
            shv_distance(&body->is.shape, body_pose(body), sweep->shape, arrived, NULL).part_b;
        const shv_shape piece = shape_piece(sweep->shape, part);
        surface.toward_free = shv_direction_into(&piece, arrived, cast.point, cast.normal);
    }
    shv_surface_add_fixed(&surface, &world->bodies, sweep->filter);
    cast.normal = shv_contact_normal(&surface, &(Surface){0}, cast.normal);
    return cast;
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
    const Sweep sweep = sweep_of(shape, pose_normalised(pose), motion, filter);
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
            if (sweep_meets(&sweep, &world->bodies, index)) {
                cast_at(world, &sweep, index, &first);
            }
        }
        done = end;
    }
    if (first.cast.hit && body_is_fixed(world_body(world, (int)first.body.index)) &&
        hits_by_touch(world, &sweep, (int)first.body.index)) {
        first.cast = on_true_surface(world, &sweep, (int)first.body.index, first.cast);
    }
    return first;
}

shv_world_cast_result shv_world_raycast(const shv_world *world, shv_vec2 origin, shv_vec2 motion,
                                        const shv_filter *filter) {
    const shv_shape point = shv_circle(0);
    return shv_world_cast(world, &point, (shv_pose){origin, {1, 0}}, motion, filter);
}
