/* Casts through a world, in which fixed bodies act as their union. */
#include "geometry/cast.h"
#include "geometry/fast/near_miss.h"
#include "world/queries/query.h"
#include "world/store/grid.h"
#include "world/store/heap.h"

static const shv_shape RAY_TIP = {.kind = SHV_SHAPE_CIRCLE};

/* A ray gives the bits of shv_raycast, and a cast those of shv_cast, even if its shape is a point.
 */
static bool is_ray(const shv_shape *shape) { return shape == &RAY_TIP; }

/* shv_shape_support, for arguments that have been checked. */
static inline shv_vec2 farthest_point(const shv_shape *shape, shv_pose pose, shv_vec2 direction) {
    return pose_apply(pose, shape_kind(shape)->support(shape, vec_unrotate(direction, pose.axis)));
}

static Cast cast_of(Asker from, shv_vec2 motion) {
    const shv_shape *shape = from.shape;
    const shv_pose pose = from.pose;
    const shv_rect bounds =
        is_ray(shape) ? rect_round(&pose.position, 1) : shv_shape_bounds(shape, pose);
    if (vec_span(motion) <= SMALLEST_LENGTH) {
        return (Cast){from, motion, bounds, .breadth = INFINITY};
    }
    const shv_vec2 aside = vec_unit(vec_perp(motion));
    if (is_ray(shape)) {
        return (Cast){from, motion, bounds, aside, pose.position, 0};
    }
    const shv_vec2 leading = farthest_point(shape, pose, motion);
    const shv_vec2 across =
        vec_sub(farthest_point(shape, pose, aside), farthest_point(shape, pose, vec_neg(aside)));
    return (Cast){from, motion, bounds, aside, leading, vec_dot(aside, across)};
}

/* A cast that is thinner than the gap between two flush bodies hits them at the gap's mouth. */
static void hit_at_seams(const Cast *cast, int index, shv_cast_result *first) {
    const Approach approach = approach_to(cast, index);
    if (cast->breadth > approach.touch) {
        return;
    }
    if (rect_meets(grid_bounds(&cast->from.bodies->grid, index), rect_round(&cast->leading, 1)) &&
        shv_lies_in_seam(&approach, cast->leading)) {
        keep_if_first((shv_cast_result){SHV_OK, true, 0, cast->leading, vec_perp(cast->aside)},
                      first);
        return;
    }
    shv_cast_result hit = shv_enter_seams(&approach);
    if (hit.hit) {
        /* Where there is no gap, the hit on a body itself must win. */
        hit.time +=
            resolution_at(body_magnitude(approach.body)) / fabs(vec_dot(hit.normal, cast->motion));
        hit.hit = hit.time >= 0;
        keep_if_first(hit, first);
    }
}

/* What a cast starts inside is hit at once, unless that is a one-way body that lets it through. */
static bool hits_by_touch(const Approach *approach) {
    return !asker_skips_unentered(&approach->cast->from) ||
           (asker_meets(&approach->cast->from, approach->index) && shv_starts_inside(approach));
}

static shv_cast_result hit_by_touch(const Cast *cast, const Body *body, double latest) {
    const Asker *from = &cast->from;
    const shv_shape *shape = &body->def.shape;
    if (is_ray(from->shape)) {
        return shv_raycast_unchecked(from->pose.position, cast->motion, shape, body_pose(body));
    }
    if (surely_misses(from->shape, from->pose, vec_scale(cast->motion, latest), cast->aside, shape,
                      body_pose(body))) {
        return (shv_cast_result){.time = 1};
    }
    return shv_cast(from->shape, from->pose, cast->motion, shape, body_pose(body));
}

/* A body's first hit, whose normal may still be that of a covered edge. One that comes after
 * `latest` may be left out. */
static shv_cast_result cast_at(const Cast *cast, int index, double latest) {
    if (!filter_passes(cast->from.filter, cast->from.bodies, index)) {
        return (shv_cast_result){.time = 1};
    }
    if (asker_skips_unentered(&cast->from)) {
        const Approach approach = approach_to(cast, index);
        if (!hits_by_touch(&approach)) {
            return shv_cast_entering(&approach);
        }
    }
    const Body *body = bodies_at(cast->from.bodies, index);
    shv_cast_result first = hit_by_touch(cast, body, latest);
    if (body_is_fixed(body) && is_ray_to(cast, body)) {
        hit_at_seams(cast, index, &first);
    }
    return first;
}

/* Corrects a hit on one fixed body, whose normal may be that of an edge which another one covers.
 */
NEVER_INLINE static shv_cast_result on_true_surface(const Approach *approach, shv_cast_result hit) {
    const Body *body = approach->body;
    Asker arrived = approach->cast->from;
    arrived.pose.position = vec_add_scaled(arrived.pose.position, approach->cast->motion, hit.time);
    const shv_distance_result whole =
        hit.time == 0 ? shv_leave_fixed(&arrived) : (shv_distance_result){0};
    const double flush = body_flush(body);
    if (whole.hit && (shv_shape_width(arrived.shape) <= flush || whole.distance < -flush)) {
        hit.point = whole.point_a;
        hit.normal = whole.normal;
        return hit;
    }
    const shv_distance_result parts =
        shv_distance(&body->def.shape, body_pose(body), arrived.shape, arrived.pose, NULL);
    hit.normal = shv_normal_of_hit(
        approach, (PlacedPart){shape_piece(&body->def.shape, parts.part_a), body_pose(body)},
        (PlacedPart){shape_piece(arrived.shape, parts.part_b), arrived.pose}, hit.normal);
    return hit;
}

enum { MOST_REMEMBERED = 8 };

/* A cast on its way through the grid, with a heap of the nearest hits so far. */
typedef struct Caster {
    GridVisitor visitor;
    const Cast *cast;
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
    body_prefetch(bodies_at(((const Caster *)visitor)->cast->from.bodies, index));
}

static void visit(GridVisitor *visitor, int index) {
    Caster *caster = (Caster *)visitor;
    if (caster->met_count++ < MOST_REMEMBERED) {
        caster->met[caster->met_count - 1] = index;
    }
    const shv_cast_result cast = cast_at(caster->cast, index, visitor->latest);
    if (cast.hit) {
        const shv_world_cast_result hit = {cast, bodies_id(caster->cast->from.bodies, index)};
        hit_heap_keep(caster->hits, caster->count++, caster->capacity, hit);
        visitor->latest = caster->counts_all ? 1 : caster->hits[0].cast.time;
    }
}

/* A body that shares a seam with the one hit was met on the way there, which mostly saves a look
 * in the grid. */
static bool may_be_covered(const Caster *caster, const shv_world_cast_result *hit) {
    const Bodies *bodies = caster->cast->from.bodies;
    const shv_rect spot = rect_round(&hit->cast.point, 1);
    int is_shared = caster->met_count > MOST_REMEMBERED;
    for (int i = 0; !is_shared && i < caster->met_count; i++) {
        const shv_rect bounds = grid_bounds(&bodies->grid, caster->met[i]);
        is_shared =
            ((uint32_t)caster->met[i] != hit->body.index) & grid_bounds_meet(&bounds, &spot);
    }
    int room[1];
    return hit->cast.time == 0 ||
           (is_shared && !shv_list_fixed(&caster->cast->from, spot, &(Ints){room, 0, 1}));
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
    const Cast cast =
        cast_of((Asker){&world->bodies, filter, shape, pose_normalised(pose)}, motion);
    int met[MOST_REMEMBERED];
    Caster caster = {{expect, visit, 1}, &cast, hits, 0, capacity, counts_all, met, 0};
    shv_grid_sweep(&world->bodies.grid, cast.bounds, motion, &caster.visitor);
    const size_t stored = caster.count < capacity ? caster.count : capacity;
    hit_heap_sort(hits, stored);
    for (size_t i = 0; i < stored; i++) {
        const int index = (int)hits[i].body.index;
        if (body_is_fixed(world_body(world, index)) && may_be_covered(&caster, &hits[i])) {
            const Approach approach = approach_to(&cast, index);
            hits[i].cast =
                hits_by_touch(&approach) ? on_true_surface(&approach, hits[i].cast) : hits[i].cast;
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
