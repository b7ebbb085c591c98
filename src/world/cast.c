/* Casts through a world, in which fixed bodies act as their union. */
#include "geometry/cast.h"
#include "world/entering.h"
#include "world/grid_sweep.h"
#include "world/joints.h"
#include "world/least_heap.h"
#include "world/query.h"

static const shv_shape RAY_TIP = {.kind = SHV_SHAPE_CIRCLE};

static bool is_point(const shv_shape *shape) {
    return shape->kind == SHV_SHAPE_CIRCLE && shape->radius == 0;
}

static Sweep sweep_of(const shv_shape *shape, shv_pose pose, shv_vec2 motion,
                      const shv_filter *filter) {
    Sweep sweep = {shape, pose, motion, .filter = filter, .breadth = INFINITY};
    sweep.bounds = is_point(shape) ? rect_round(&pose.position, 1) : shv_shape_bounds(shape, pose);
    if (vec_span(motion) <= SMALLEST_LENGTH) {
        return sweep;
    }
    sweep.aside = vec_unit(vec_perp(motion));
    sweep.leading = pose.position;
    sweep.breadth = 0;
    if (!is_point(shape)) {
        sweep.leading = shv_shape_support(shape, pose, motion);
        sweep.breadth =
            vec_dot(sweep.aside, vec_sub(shv_shape_support(shape, pose, sweep.aside),
                                         shv_shape_support(shape, pose, vec_neg(sweep.aside))));
    }
    return sweep;
}

static void keep_if_first(shv_cast_result cast, shv_cast_result *first) {
    if (cast.hit && (!first->hit || cast.time < first->time)) {
        *first = cast;
    }
}

static void cast_at_corner(const shv_world *world, const Sweep *sweep, int index, shv_vec2 corner,
                           shv_cast_result *first) {
    const Body *body = world_body(world, index);
    Surface surface = surface_at(corner, vec_neg(sweep->motion), body_flush(body));
    shv_surface_add_fixed(&surface, &world->bodies, sweep->filter);
    shv_cast_result cast = shv_surface_entry(&surface, sweep->leading, sweep->motion);
    /* Where there is no gap, the hit on a body itself must win. */
    cast.time += 4 * body_rounding(body) / fabs(vec_dot(cast.normal, sweep->motion));
    if (cast.hit && cast.time >= 0 && cast.time <= 1) {
        keep_if_first(cast, first);
    }
}

/* A sweep that is thinner than the gap between two flush bodies hits them at the gap's mouth. */
static void cast_at_seams(const shv_world *world, const Sweep *sweep, int index,
                          shv_cast_result *first) {
    const Body *body = world_body(world, index);
    const double flush = body_flush(body);
    if (sweep->breadth > flush) {
        return;
    }
    if (rect_meets(body_flush_bounds(body), rect_round(&sweep->leading, 1)) &&
        shv_lies_in_seam(&world->bodies, sweep->filter, index, sweep->leading)) {
        const shv_cast_result inside = {SHV_OK, true, 0, sweep->leading, vec_perp(sweep->aside)};
        keep_if_first(inside, first);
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

/* A body's first hit, whose normal may still be that of a covered edge. */
static shv_cast_result cast_at(const shv_world *world, const Sweep *sweep, int index) {
    const Body *body = world_body(world, index);
    if (!sweep_meets(sweep, &world->bodies, index)) {
        return (shv_cast_result){.time = 1};
    }
    if (!hits_by_touch(world, sweep, index)) {
        return shv_cast_entering(&world->bodies, sweep, index);
    }
    shv_cast_result first =
        is_point(sweep->shape)
            ? shv_raycast_unchecked(sweep->pose.position, sweep->motion, &body->is.shape,
                                    body_pose(body))
            : shv_cast(sweep->shape, sweep->pose, sweep->motion, &body->is.shape, body_pose(body));
    if (body_is_fixed(body)) {
        cast_at_seams(world, sweep, index, &first);
    }
    return first;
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

/* A cast on its way through the grid, with a heap of the nearest hits so far. */
typedef struct Caster {
    GridVisitor visitor;
    const shv_world *world;
    Sweep sweep;
    shv_world_cast_result *hits;
    size_t count, capacity;
    bool counts_all; /* else it looks no farther than the first hit */
} Caster;

static bool comes_before(const shv_world_cast_result *a, const shv_world_cast_result *b) {
    return a->cast.time < b->cast.time ||
           (a->cast.time == b->cast.time && a->body.index < b->body.index);
}

DEFINE_LEAST_HEAP(shv_world_cast_result, comes_before)

static void visit(GridVisitor *visitor, int index) {
    Caster *caster = (Caster *)visitor;
    const shv_world_cast_result hit = {cast_at(caster->world, &caster->sweep, index),
                                       bodies_id(&caster->world->bodies, index)};
    if (hit.cast.hit) {
        heap_keep(caster->hits, caster->count++, caster->capacity, hit);
        visitor->latest = caster->counts_all ? 1 : caster->hits[0].cast.time;
    }
}

static shv_world_hits_result cast_through(const shv_world *world, const shv_shape *shape,
                                          shv_pose pose, shv_vec2 motion, const shv_filter *filter,
                                          shv_world_cast_result *hits, size_t capacity,
                                          bool counts_all) {
    const shv_status status =
        hits || capacity == 0 ? check_query(world, shape, pose, motion) : SHV_INVALID_ARGUMENT;
    if (status != SHV_OK) {
        return (shv_world_hits_result){.status = status};
    }
    Caster caster = {.visitor = {visit, 1},
                     .world = world,
                     .sweep = sweep_of(shape, pose_normalised(pose), motion, filter),
                     .hits = hits,
                     .capacity = capacity,
                     .counts_all = counts_all};
    const Sweep *sweep = &caster.sweep;
    shv_grid_sweep(&world->bodies.grid, sweep->bounds, motion, &caster.visitor);
    const size_t stored = caster.count < capacity ? caster.count : capacity;
    heap_sort(hits, stored);
    for (size_t i = 0; i < stored; i++) {
        const int index = (int)hits[i].body.index;
        if (body_is_fixed(world_body(world, index)) && hits_by_touch(world, sweep, index)) {
            hits[i].cast = on_true_surface(world, sweep, index, hits[i].cast);
        }
    }
    return (shv_world_hits_result){SHV_OK, caster.count};
}

shv_world_cast_result shv_world_cast(const shv_world *world, const shv_shape *shape, shv_pose pose,
                                     shv_vec2 motion, const shv_filter *filter) {
    shv_world_cast_result first = {.cast.time = 1};
    const shv_status status =
        cast_through(world, shape, pose, motion, filter, &first, 1, false).status;
    first.cast.status = status != SHV_OK ? status : first.cast.status;
    return first;
}

shv_world_cast_result shv_world_raycast(const shv_world *world, shv_vec2 origin, shv_vec2 motion,
                                        const shv_filter *filter) {
    return shv_world_cast(world, &RAY_TIP, (shv_pose){origin, {1, 0}}, motion, filter);
}

shv_world_hits_result shv_world_cast_all(const shv_world *world, const shv_shape *shape,
                                         shv_pose pose, shv_vec2 motion, const shv_filter *filter,
                                         shv_world_cast_result *hits, size_t capacity) {
    return cast_through(world, shape, pose, motion, filter, hits, capacity, true);
}

shv_world_hits_result shv_world_raycast_all(const shv_world *world, shv_vec2 origin,
                                            shv_vec2 motion, const shv_filter *filter,
                                            shv_world_cast_result *hits, size_t capacity) {
    return shv_world_cast_all(world, &RAY_TIP, (shv_pose){origin, {1, 0}}, motion, filter, hits,
                              capacity);
}
