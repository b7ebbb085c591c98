/* A convex piece is entered if it lies ahead, and reaches across the sweep's way from both sides.
 * One that only reaches the edge of the way is passed, however long the two run side by side. A ray
 * can pass every piece like that and still go into their union, so it also looks at their seams.
 */
#include "world/queries/entering.h"

#include "world/seams/seams.h"
#include "world/sweep/impact.h"

enum { MOST_AT_A_SEAM = 64 };

/* A sweep, and one body that it may enter. */
typedef struct Approach {
    const Bodies *bodies;
    const Sweep *sweep;
    const Body *body;
    double touch; /* an overlap that is no deeper is only a touch */
    /* A hit stops this far short, which is a little more than rounding. A ray that goes on from
     * there then knows its side of a wall that has no thickness. */
    double clearance;
    double least_slant; /* of the motion into a face. Floats can tilt a flush face by less */
    bool is_ray;        /* the sweep is thin enough to go down a seam */
} Approach;

static Approach approach_of(const Bodies *bodies, const Sweep *sweep, int index) {
    const Body *body = bodies_at(bodies, index);
    const double flush = body_flush(body);
    const double size = rect_extent(sweep->bounds);
    const bool is_ray = lesser(sweep->breadth, size) <= flush;
    const double tolerance = greater(body_tolerance(body), tolerance_for(size, 0));
    return (Approach){
        .bodies = bodies,
        .sweep = sweep,
        .body = body,
        .touch = flush_against(body, is_ray ? INFINITY : size, tolerance),
        .clearance = clearance_at(body_magnitude(body) + rect_magnitude(sweep->bounds)),
        .least_slant = BOTH_FLUSH * flush /
                       greater(rect_extent(body->extent), flush / MOST_FLUSH + SMALLEST_LENGTH),
        .is_ray = is_ray};
}

bool shv_starts_inside(const Bodies *bodies, const Sweep *sweep, int index) {
    const Approach approach = approach_of(bodies, sweep, index);
    const Body *body = approach.body;
    if (!rect_meets(body_flush_bounds(body), sweep->bounds)) {
        return false;
    }
    if (measure(&body->def.shape, body_pose(body), sweep->shape, sweep->pose, approach.touch)
            .distance < -approach.touch) {
        return true;
    }
    /* At a seam's mouth, only one of these two points is in it. */
    const shv_vec2 along = vec_scale(vec_perp(sweep->aside), HIGHEST_LIP * approach.touch);
    return approach.is_ray && body_is_fixed(body) &&
           shv_lies_in_seam(bodies, sweep->filter, index, vec_add(sweep->leading, along)) &&
           shv_lies_in_seam(bodies, sweep->filter, index, vec_sub(sweep->leading, along));
}

/* Lists the bodies that make one surface with the approached one, and may be flush with a point.
 * They come by rising index, since the grid's own order depends on its past. */
static void list_joined(const Approach *approach, shv_vec2 point, Ints *found) {
    const Bodies *bodies = approach->bodies;
    if (!body_is_fixed(approach->body)) {
        found->items[found->count++] = (int)(approach->body - bodies_at(bodies, 0));
        return;
    }
    GridWalk walk = shv_grid_walk(&bodies->grid, rect_round(&point, 1));
    for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
        if (body_is_fixed(bodies_at(bodies, index)) &&
            sweep_meets(approach->sweep, bodies, index)) {
            if (found->count == found->capacity) {
                found->count = 0;
                return;
            }
            found->items[found->count++] = index;
        }
    }
    shv_ints_sort(found);
}

static Surface surface_near(const Approach *approach, shv_vec2 point, shv_vec2 toward_free) {
    int room[MOST_AT_A_SEAM];
    Ints near = {room, 0, MOST_AT_A_SEAM};
    list_joined(approach, point, &near);
    Surface surface = surface_at(point, toward_free, body_flush(approach->body));
    for (int i = 0; i < near.count; i++) {
        surface.flush = lesser(surface.flush, body_flush(bodies_at(approach->bodies, room[i])));
    }
    for (int i = 0; i < near.count; i++) {
        const Body *body = bodies_at(approach->bodies, room[i]);
        shv_surface_add(&surface, &body->def.shape, body_pose(body));
    }
    return surface;
}

/* A ray's start, lifted off the nearest surface that it is just clear of. A seam may lie a flush
 * step off that surface, and from there the start itself could seem to be on the wrong side. */
static shv_vec2 lifted_start(const Approach *approach) {
    const shv_shape dot = shv_circle(0);
    const shv_pose start = {approach->sweep->leading, {1, 0}};
    int room[MOST_AT_A_SEAM];
    Ints near = {room, 0, MOST_AT_A_SEAM};
    list_joined(approach, start.position, &near);
    shv_distance_result nearest = {.distance = approach->touch};
    for (int i = 0; i < near.count; i++) {
        const Body *body = bodies_at(approach->bodies, room[i]);
        const shv_distance_result found =
            shv_distance(&body->def.shape, body_pose(body), &dot, start, NULL);
        if (found.distance > ON_SURFACE * approach->clearance &&
            found.distance < nearest.distance) {
            nearest = found;
        }
    }
    return vec_add_scaled(start.position, nearest.normal, approach->touch);
}

/* The sine of the angle at which the motion goes into a face. */
static double slant_into(const Sweep *sweep, shv_vec2 normal) {
    return vec_dot(normal, vec_perp(sweep->aside));
}

/* Of the normals that a surface has, the farthest toward one side of the way, 0 or 1. The two of an
 * inner corner may be equally far, and a lean toward the start then picks the entered one. */
static shv_vec2 side_normal(const Sweep *sweep, const Surface *surface, int side) {
    const double lean = shv_surface_has_inner_corner(surface) ? TIE_ANGLE : 0;
    const shv_vec2 toward = side ? sweep->aside : vec_neg(sweep->aside);
    return shv_contact_normal(surface, &(Surface){0},
                              vec_add_scaled(toward, vec_perp(sweep->aside), lean));
}

/* The normal of the whole surfaces where two pieces meet. In a corner it is the entered side's. */
NEVER_INLINE static shv_vec2 entered_normal(const Approach *approach, const shv_shape *piece,
                                            shv_cast_result cast) {
    const Sweep *sweep = approach->sweep;
    const shv_pose arrived = {vec_add_scaled(sweep->pose.position, sweep->motion, cast.time),
                              sweep->pose.axis};
    const shv_vec2 toward_free = approach->is_ray
                                     ? vec_add(cast.normal, vec_perp(sweep->aside))
                                     : shv_direction_into(piece, arrived, cast.point, cast.normal);
    const Surface theirs = surface_near(approach, cast.point, toward_free);
    Surface ours = surface_at(cast.point, vec_neg(cast.normal), approach->touch);
    if (shape_part_count(sweep->shape) > 1) {
        shv_surface_add(&ours, sweep->shape, arrived);
    }
    shv_vec2 normal = shv_contact_normal(&theirs, &ours, cast.normal);
    for (int side = 0; side < 2 && slant_into(sweep, normal) <= approach->least_slant; side++) {
        const shv_vec2 other = side_normal(sweep, &theirs, side);
        normal = slant_into(sweep, other) > slant_into(sweep, normal) ? other : normal;
    }
    return slant_into(sweep, normal) > 0 ? normal : cast.normal;
}

/* Moves a hit back by the clearance, and keeps it if it is the first. */
static void keep_first(const Approach *approach, shv_cast_result cast, shv_cast_result *first) {
    const Sweep *sweep = approach->sweep;
    const double closing = -vec_dot(cast.normal, sweep->motion);
    cast.time = greater(cast.time - (closing > 0 ? approach->clearance / closing : 0), 0);
    if (approach->is_ray) {
        cast.point = vec_add_scaled(sweep->leading, sweep->motion, cast.time);
    }
    if (cast.time <= 1 && (!first->hit || cast.time < first->time)) {
        *first = cast;
    }
}

static void enter_piece(const Approach *approach, PlacedPart theirs, PlacedPart ours,
                        shv_cast_result *first) {
    const Sweep *sweep = approach->sweep;
    if (gap_beside(theirs, ours, sweep->aside) >= -approach->touch) {
        return;
    }
    /* Looking twice as far finds a surface that the motion only just reaches. */
    const double precision = ON_SURFACE * approach->clearance;
    const Entry entry =
        shv_time_of_impact(theirs, ours, vec_scale(sweep->motion, 2), (Fineness){precision, 0, 0});
    if (!entry.enters) {
        return;
    }
    const shv_pose arrived = {vec_add_scaled(ours.pose.position, sweep->motion, 2 * entry.time),
                              ours.pose.axis};
    shv_cast_result cast = {
        SHV_OK, true, 2 * entry.time,
        shv_distance(&theirs.shape, theirs.pose, &ours.shape, arrived, NULL).point_a, entry.normal};
    /* What lies right on a wall with no thickness leaves it, whichever way it goes. */
    if (lesser(-gap_along(theirs, ours, cast.normal),
               gap_along(theirs, ours, vec_neg(cast.normal))) >=
        -ON_SURFACE * approach->clearance) {
        return;
    }
    cast.normal = entered_normal(approach, &ours.shape, cast);
    keep_first(approach, cast, first);
}

/* A ray enters an inner corner by either of its sides, and any other seam by both. */
static void enter_seam(const Approach *approach, shv_vec2 corner, shv_cast_result *first) {
    const Sweep *sweep = approach->sweep;
    const shv_vec2 from_corner = vec_sub(sweep->leading, corner);
    const bool is_at_corner = vec_span(from_corner) <= ON_SURFACE * approach->clearance;
    const Surface surface = surface_near(
        approach, corner, is_at_corner ? sweep->motion : vec_sub(lifted_start(approach), corner));
    const bool is_inner = shv_surface_has_inner_corner(&surface);
    shv_cast_result entry = {.hit = false};
    for (int side = 0; side < 2; side++) {
        const shv_vec2 normal = side_normal(sweep, &surface, side);
        if (slant_into(sweep, normal) > approach->least_slant) {
            const double time = -vec_dot(normal, from_corner) / vec_dot(normal, sweep->motion);
            if (!entry.hit || (time < entry.time) == is_inner) {
                entry = (shv_cast_result){SHV_OK, true, time, corner, normal};
            }
        } else if (!is_inner) {
            return;
        }
    }
    if (entry.hit) {
        keep_first(approach, entry, first);
    }
}

NEVER_INLINE static void enter_seams(const Approach *approach, PlacedPart theirs,
                                     shv_cast_result *first) {
    const Sweep *sweep = approach->sweep;
    Core core = {0};
    shape_core(&theirs.shape, theirs.pose.axis, &core);
    const shv_vec2 centre = pose_apply(theirs.pose, core.centre);
    for (int i = 0; core.radius == 0 && i < core.count; i++) {
        const shv_vec2 corner = vec_add(centre, core_corner(&core, i));
        const shv_vec2 from_corner = vec_sub(sweep->leading, corner);
        const double behind = -vec_dot(vec_perp(sweep->aside), from_corner);
        if (fabs(vec_dot(sweep->aside, from_corner)) <= approach->touch + sweep->breadth &&
            behind <= BOTH_FLUSH * approach->touch) {
            enter_seam(approach, corner, first);
        }
    }
}

shv_cast_result shv_cast_entering(const Bodies *bodies, const Sweep *sweep, int index) {
    const Approach approach = approach_of(bodies, sweep, index);
    const Body *body = approach.body;
    const bool moves = vec_span(sweep->aside) > 0;
    const int own_count = shape_part_count(sweep->shape);
    shv_cast_result first = {.time = 1};
    for (int part = 0; moves && part < body->part_count; part++) {
        const PlacedPart theirs = {shape_piece(&body->def.shape, part), body_pose(body)};
        for (int own = 0; own < own_count; own++) {
            const PlacedPart ours = {shape_piece(sweep->shape, own), sweep->pose};
            enter_piece(&approach, theirs, ours, &first);
        }
        if (approach.is_ray) {
            enter_seams(&approach, theirs, &first);
        }
    }
    return first;
}
