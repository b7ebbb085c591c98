/* Casts through a world, in which fixed bodies act as their union. */
#include "geometry/cast.h"
#include "geometry/fast/near_miss.h"
#include "world/queries/entering.h"
#include "world/queries/least_heap.h"
#include "world/queries/query.h"
#include "world/seams/seams.h"
#include "world/store/grid_sweep.h"

static const shv_shape RAY_TIP = {.kind = SHV_SHAPE_CIRCLE};

/* A ray gives the bits of shv_raycast, and a cast those of shv_cast, even if its shape is a point.
 */
static bool is_ray(const shv_shape *shape) { return shape == &RAY_TIP; }

/* shv_shape_support, for arguments that have been checked. */
static inline shv_vec2 farthest_point(const shv_shape *shape, shv_pose pose, shv_vec2 direction) {
    return pose_apply(pose, shape_kind(shape)->support(shape, vec_unrotate(direction, pose.axis)));
}

static Sweep sweep_of(const shv_shape *shape, shv_pose pose, shv_vec2 motion,
                      const shv_filter *filter) {
    const shv_rect bounds =
        is_ray(shape) ? rect_round(&pose.position, 1) : shv_shape_bounds(shape, pose);
    if (vec_span(motion) <= SMALLEST_LENGTH) {
        return (Sweep){shape, pose, motion, bounds, filter, .breadth = INFINITY};
    }
    const shv_vec2 aside = vec_unit(vec_perp(motion));
    if (is_ray(shape)) {
        return (Sweep){shape, pose, motion, bounds, filter, aside, pose.position, 0};
    }
    const shv_vec2 leading = farthest_point(shape, pose, motion);
    const shv_vec2 across =
        vec_sub(farthest_point(shape, pose, aside), farthest_point(shape, pose, vec_neg(aside)));
    return (Sweep){shape, pose, motion, bounds, filter, aside, leading, vec_dot(aside, across)};
}

static void keep_if_first(shv_cast_result cast, shv_cast_result *first) {
    if (cast.hit && (!first->hit || cast.time < first->time)) {
        *first = cast;
    }
}

NEVER_INLINE static void cast_at_corner(const shv_world *world, const Sweep *sweep, int index,
                                        shv_vec2 corner, shv_cast_result *first) {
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
    if (rect_meets(grid_bounds(&world->bodies.grid, index), rect_round(&sweep->leading, 1)) &&
        shv_lies_in_seam(&world->bodies, sweep->filter, index, sweep->leading)) {
        const shv_cast_result inside = {SHV_OK, true, 0, sweep->leading, vec_perp(sweep->aside)};
        keep_if_first(inside, first);
    }
    for (int part = 0; part < body->part_count; part++) {
        const shv_shape piece = shape_piece(&body->def.shape, part);
        Core core;
        core_set_size(&core, (shv_vec2){0, 0}, 0, 0);
        core.count = 0; /* clearing all of it would cost as much as the ray */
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

static shv_cast_result cast_by_touch(const Sweep *sweep, const Body *body, double latest) {
    const shv_shape *shape = &body->def.shape;
    if (is_ray(sweep->shape)) {
        return shv_raycast_unchecked(sweep->pose.position, sweep->motion, shape, body_pose(body));
    }
    if (surely_misses(sweep->shape, sweep->pose, vec_scale(sweep->motion, latest), sweep->aside,
                      shape, body_pose(body))) {
        return (shv_cast_result){.time = 1};
    }
    return shv_cast(sweep->shape, sweep->pose, sweep->motion, shape, body_pose(body));
}

/* A body's first hit, whose normal may still be that of a covered edge. One that comes after
 * `latest` may be left out. */
static shv_cast_result cast_at(const shv_world *world, const Sweep *sweep, int index,
                               double latest) {
    if (!sweep_meets(sweep, &world->bodies, index)) {
        return (shv_cast_result){.time = 1};
    }
    if (!hits_by_touch(world, sweep, index)) {
        return shv_cast_entering(&world->bodies, sweep, index);
    }
    const Body *body = world_body(world, index);
    shv_cast_result first = cast_by_touch(sweep, body, latest);
    if (body_is_fixed(body)) {
        cast_at_seams(world, sweep, index, &first);
    }
    return first;
}

/* Corrects a hit on one fixed body, whose normal may be that of an edge which another one covers.
 */
NEVER_INLINE static shv_cast_result on_true_surface(const shv_world *world, const Sweep *sweep,
                                                    int index, shv_cast_result cast) {
    const Body *body = world_body(world, index);
    const shv_pose arrived = {vec_add_scaled(sweep->pose.position, sweep->motion, cast.time),
                              sweep->pose.axis};
    Surface surface = surface_at(cast.point, vec_neg(sweep->motion), body_flush(body));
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
            shv_distance(&body->def.shape, body_pose(body), sweep->shape, arrived, NULL).part_b;
        const shv_shape piece = shape_piece(sweep->shape, part);
        surface.toward_free = shv_direction_into(&piece, arrived, cast.point, cast.normal);
    }
    shv_surface_add_fixed(&surface, &world->bodies, sweep->filter);
    cast.normal = shv_contact_normal(&surface, &(Surface){0}, cast.normal);
    return cast;
}

enum { MOST_REMEMBERED = 8 };

/* A cast on its way through the grid, with a heap of the nearest hits so far. */
typedef struct Caster {
    GridVisitor visitor;
    const shv_world *world;
    const Sweep *sweep;
    shv_world_cast_result *hits;
    size_t count, capacity;
    bool counts_all; /* else it looks no farther than the first hit */
    int *met;        /* the first few bodies whose bounds it entered */
    int met_count;
} Caster;

static bool comes_before(const shv_world_cast_result *a, const shv_world_cast_result *b) {
    return a->cast.time < b->cast.time ||
           (a->cast.time == b->cast.time && a->body.index < b->body.index);
}

DEFINE_LEAST_HEAP(hit_heap, shv_world_cast_result, comes_before)

static void expect(const GridVisitor *visitor, int index) {
    body_prefetch(world_body(((const Caster *)visitor)->world, index));
}

static void visit(GridVisitor *visitor, int index) {
    Caster *caster = (Caster *)visitor;
    if (caster->met_count++ < MOST_REMEMBERED) {
        caster->met[caster->met_count - 1] = index;
    }
    const shv_world_cast_result hit = {
        cast_at(caster->world, caster->sweep, index, visitor->latest),
        bodies_id(&caster->world->bodies, index)};
    if (hit.cast.hit) {
        hit_heap_keep(caster->hits, caster->count++, caster->capacity, hit);
        visitor->latest = caster->counts_all ? 1 : caster->hits[0].cast.time;
    }
}

/* A body that shares a seam with the one hit was met on the way there, which mostly saves a look
 * in the grid. */
static bool may_be_covered(const Caster *caster, const shv_world_cast_result *hit) {
    const Bodies *bodies = &caster->world->bodies;
    const shv_rect spot = rect_round(&hit->cast.point, 1);
    int is_shared = caster->met_count > MOST_REMEMBERED;
    for (int i = 0; !is_shared && i < caster->met_count; i++) {
        const shv_rect bounds = grid_bounds(&bodies->grid, caster->met[i]);
        is_shared =
            ((uint32_t)caster->met[i] != hit->body.index) & grid_bounds_meet(&bounds, &spot);
    }
    return hit->cast.time == 0 ||
           (is_shared && shv_is_near_seam(bodies, caster->sweep->filter, hit->cast.point));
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
    const Sweep sweep = sweep_of(shape, pose_normalised(pose), motion, filter);
    int met[MOST_REMEMBERED];
    Caster caster = {{expect, visit, 1}, world, &sweep, hits, 0, capacity, counts_all, met, 0};
    shv_grid_sweep(&world->bodies.grid, sweep.bounds, motion, &caster.visitor);
    const size_t stored = caster.count < capacity ? caster.count : capacity;
    hit_heap_sort(hits, stored);
    for (size_t i = 0; i < stored; i++) {
        const int index = (int)hits[i].body.index;
        if (body_is_fixed(world_body(world, index)) && may_be_covered(&caster, &hits[i]) &&
            hits_by_touch(world, &sweep, index)) {
            hits[i].cast = on_true_surface(world, &sweep, index, hits[i].cast);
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
