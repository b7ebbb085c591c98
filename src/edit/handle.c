#include "edit/handle.h"

#include "base/array.h"
#include "base/vector.h"
#include "scene/shape_kind.h"

#include <string.h>

/* A turned shape's numbers lie on no grid, so they are rounded to this share of a step. */
static const double FINE = 1e-4;

static shv_vec2 to_own_frame(const ShapeSpec *spec, shv_vec2 place) {
    const shv_pose pose = shape_spec_pose(spec);
    const shv_vec2 offset = vector_sub(place, pose.position);
    return (shv_vec2){vector_dot(offset, pose.axis), vector_cross(pose.axis, offset)};
}

static bool is_upright(const ShapeSpec *spec) { return fmod(spec->angle, 90) == 0; }

static shv_vec2 tidy_unless_turned(const ShapeSpec *spec, shv_vec2 point, double step) {
    return is_upright(spec) ? (shv_vec2){snap_tidy(point.x), snap_tidy(point.y)}
                            : snap_vector(point, step * FINE);
}

/* The shape's origin, unless its points were written far from it. */
static shv_vec2 own_pivot(const Piece *piece) {
    const shv_rect bounds = piece_own_bounds(piece);
    const bool near = piece->object.spec.point_count == 0 || rect_holds(bounds, (shv_vec2){0, 0});
    return near ? (shv_vec2){0, 0} : rect_centre(bounds);
}

shv_vec2 handle_pivot(const Piece *piece) {
    return shv_pose_apply(shape_spec_pose(&piece->object.spec), own_pivot(piece));
}

static void add(Handles *handles, Handle handle) { handles->items[handles->count++] = handle; }

static void list_sides(Handles *handles, const ShapeSpec *spec, double gap) {
    static const shv_vec2 sides[] = {{1, 1}, {-1, -1}, {1, -1}, {-1, 1},
                                     {1, 0}, {0, 1},   {-1, 0}, {0, -1}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const shv_vec2 side = sides[i];
        if ((side.x != 0 || spec->size.x >= gap) && (side.y != 0 || spec->size.y >= gap)) {
            add(handles, (Handle){.kind = HANDLE_SIDE,
                                  .at = {side.x * spec->size.x / 2, side.y * spec->size.y / 2},
                                  .side = side});
        }
    }
}

static void list_points(Handles *handles, const ShapeSpec *spec) {
    for (int i = 0; i < spec->point_count; i++) {
        add(handles, (Handle){.kind = HANDLE_POINT, .at = spec->points[i], .point = i});
    }
}

static void list_new_points(Handles *handles, const ShapeSpec *spec, double gap) {
    for (int i = 0; i < spec->point_count && spec->point_count < SHV_MAX_POLYGON_POINTS; i++) {
        const shv_vec2 from = spec->points[i];
        const shv_vec2 to = spec->points[(i + 1) % spec->point_count];
        if (vector_length(vector_sub(to, from)) >= gap) {
            add(handles, (Handle){.kind = HANDLE_NEW_POINT,
                                  .at = vector_lerp(from, to, 0.5),
                                  .point = i + 1});
        }
    }
}

static bool has_handle_for(const ShapeSpec *spec, ShapeField field) {
    return shape_kind_has(spec->kind, field) && !shape_kind_find(spec->kind)->keys[field].optional;
}

/* If not, the radius is measured from the shape's origin. */
static bool radius_surrounds_segment(const ShapeSpec *spec) { return spec->point_count == 2; }

/* Where a radius is measured from, and the unit vector that it is measured along. */
static shv_pose radius_ray(const ShapeSpec *spec) {
    if (!radius_surrounds_segment(spec)) {
        return shv_pose_at(0, 0, 0);
    }
    const shv_vec2 along = vector_unit(vector_sub(spec->points[1], spec->points[0]));
    return (shv_pose){vector_lerp(spec->points[0], spec->points[1], 0.5),
                      vector_length(along) > 0 ? vector_perp(along) : (shv_vec2){0, 1}};
}

/* The position from which the object heads for a waypoint. */
static shv_vec2 leg_start(const Piece *piece, size_t waypoint) {
    return waypoint > 0 ? piece->object.motion.path[waypoint - 1] : piece->object.spec.position;
}

static void list_waypoints(Handles *handles, const Piece *piece, double gap) {
    const Motion *motion = &piece->object.motion;
    for (size_t i = 0; i < motion->path_count; i++) {
        const shv_vec2 from = leg_start(piece, i);
        const shv_vec2 to = motion->path[i];
        add(handles, (Handle){.kind = HANDLE_WAYPOINT, .at = to, .point = (int)i});
        if (motion->path_count < LIMIT_PATH_POINTS && vector_length(vector_sub(to, from)) >= gap) {
            add(handles, (Handle){.kind = HANDLE_NEW_WAYPOINT,
                                  .at = vector_lerp(from, to, 0.5),
                                  .point = (int)i});
        }
    }
}

/* Moves the path into `scratch`, with `added` new positions in place of `removed` ones at `at`. */
static void splice_path(Motion *motion, size_t at, size_t removed, size_t added, Scratch *scratch) {
    for (size_t i = 0; i < motion->path_count; i++) {
        if (i < at || i >= at + removed) {
            scratch->path[i < at ? i : i + added - removed] = motion->path[i];
        }
    }
    motion->path = scratch->path;
    motion->path_count = motion->path_count + added - removed;
}

Piece handle_remove_waypoint(const Piece *piece, size_t waypoint, Scratch *scratch) {
    Piece changed = *piece;
    splice_path(&changed.object.motion, waypoint, 1, 0, scratch);
    return changed;
}

Piece handle_add_waypoint(const Piece *piece, double leg, Scratch *scratch) {
    const size_t last = piece->object.motion.path_count;
    const shv_vec2 from = leg_start(piece, last);
    Piece changed = *piece;
    splice_path(&changed.object.motion, last, 0, 1, scratch);
    scratch->path[last] = (shv_vec2){snap_tidy(from.x + leg), from.y};
    return changed;
}

void handles_list(Handles *handles, const Piece *piece, double gap) {
    const ShapeSpec *spec = &piece->object.spec;
    const shv_rect bounds = piece_own_bounds(piece);
    const shv_vec2 rim = {spec->radius, 0};
    handles->count = 0;
    list_points(handles, spec);
    if (has_handle_for(spec, SHAPE_FIELD_SIZE)) {
        list_sides(handles, spec, gap);
    }
    if (shape_kind_has_corners(spec->kind)) {
        list_new_points(handles, spec, gap);
        add(handles,
            (Handle){.kind = HANDLE_SCALE, .at = {bounds.max.x + gap / 2, bounds.max.y + gap / 2}});
    }
    if (has_handle_for(spec, SHAPE_FIELD_RADIUS)) {
        add(handles, (Handle){.kind = HANDLE_RADIUS, .at = shv_pose_apply(radius_ray(spec), rim)});
    }
    if (has_handle_for(spec, SHAPE_FIELD_SPREAD)) {
        /* Short of the rim, so that it never hides under the radius handle. */
        const shv_vec2 edge = shv_pose_at(0, 0, spec->spread / 2).axis;
        add(handles, (Handle){.kind = HANDLE_SPREAD, .at = vector_scale(edge, spec->radius * 0.7)});
    }
    if (shape_kind_turns(spec->kind)) {
        add(handles, (Handle){.kind = HANDLE_TURN, .at = {own_pivot(piece).x, bounds.min.y - gap}});
    }
    const shv_pose pose = shape_spec_pose(spec);
    for (int i = 0; i < handles->count; i++) {
        handles->items[i].at = shv_pose_apply(pose, handles->items[i].at);
    }
    list_waypoints(handles, piece, gap);
}

const Handle *handles_pick(const Handles *handles, shv_vec2 place, double reach) {
    const Handle *nearest = NULL;
    for (int i = 0; i < handles->count; i++) {
        const double distance = vector_length(vector_sub(handles->items[i].at, place));
        if (distance < reach) {
            reach = distance;
            nearest = &handles->items[i];
        }
    }
    return nearest;
}

/* An upright box puts its corner on the grid, so that boxes of any sizes can stand flush. */
static void drag_body(ShapeSpec *spec, shv_vec2 by, double step) {
    const double rounding = shape_kind_has(spec->kind, SHAPE_FIELD_SIZE) ? spec->rounding : 0;
    const shv_vec2 own = {spec->size.x / 2 + rounding, spec->size.y / 2 + rounding};
    const shv_vec2 half = fmod(spec->angle, 180) == 0 ? own : (shv_vec2){own.y, own.x};
    const shv_vec2 corner = is_upright(spec) ? half : (shv_vec2){0, 0};
    const shv_vec2 anchor = snap_vector(vector_sub(vector_add(spec->position, by), corner), step);
    spec->position = (shv_vec2){snap_tidy(anchor.x + corner.x), snap_tidy(anchor.y + corner.y)};
}

static double dragged_length(double length, double side, double to, double step) {
    return side == 0 ? length : fmax(snap_number(side * to + length / 2, step), 0);
}

static void drag_side(ShapeSpec *spec, shv_vec2 side, shv_vec2 to, double step) {
    const shv_vec2 size = {dragged_length(spec->size.x, side.x, to.x, step),
                           dragged_length(spec->size.y, side.y, to.y, step)};
    const shv_vec2 growth = vector_sub(size, spec->size);
    const shv_vec2 centre = {side.x * growth.x / 2, side.y * growth.y / 2};
    spec->position = tidy_unless_turned(spec, shv_pose_apply(shape_spec_pose(spec), centre), step);
    spec->size = size;
}

static void drag_radius(ShapeSpec *spec, shv_vec2 to, double step) {
    const shv_pose ray = radius_ray(spec);
    const double radius = radius_surrounds_segment(spec)
                              ? fmax(vector_dot(vector_sub(to, ray.position), ray.axis), 0)
                              : vector_length(to);
    spec->radius = snap_number(radius, step / 2); /* the diameter snaps */
}

static void drag_scale(ShapeSpec *spec, shv_vec2 pivot, shv_rect bounds, shv_vec2 by, double step) {
    const shv_vec2 arm = vector_sub(bounds.max, pivot);
    const double longest = rect_length(bounds);
    if (vector_dot(arm, arm) == 0) {
        return;
    }
    const double wished = longest * (1 + vector_dot(by, arm) / vector_dot(arm, arm));
    const double factor = fmax(snap_number(wished, step), step) / longest;
    for (int i = 0; i < spec->point_count && factor != 1; i++) {
        spec->points[i] = snap_vector(vector_lerp(pivot, spec->points[i], factor), step / 1000);
    }
}

static void insert_point(ShapeSpec *spec, int point) {
    memmove(spec->points + point + 1, spec->points + point,
            (size_t)(spec->point_count++ - point) * sizeof *spec->points);
}

static double direction_degrees(shv_vec2 vector) {
    return vector_angle(vector) * DEGREES_PER_RADIAN;
}

Piece handle_turn_to(const Piece *piece, double angle) {
    Piece turned = *piece;
    ShapeSpec *spec = &turned.object.spec;
    const shv_vec2 pivot = own_pivot(piece);
    spec->angle = angle;
    if (vector_length(pivot) > 0 && angle != piece->object.spec.angle) {
        const shv_vec2 drift =
            vector_sub(shv_pose_apply(shape_spec_pose(spec), pivot), handle_pivot(piece));
        const double step = snap_decimal_step(fmax(piece_size(piece), FINE));
        spec->position = snap_vector(vector_sub(spec->position, drift), step * FINE);
    }
    return turned;
}

Piece handle_drag(const Piece *piece, const Handle *handle, shv_vec2 to, Snap snap,
                  Scratch *scratch) {
    Piece changed = *piece;
    ShapeSpec *spec = &changed.object.spec;
    const shv_vec2 own = to_own_frame(spec, to);
    scratch_borrow(scratch, spec);
    switch (handle->kind) {
    case HANDLE_BODY:
        drag_body(spec, vector_sub(to, handle->at), snap.length);
        break;
    case HANDLE_TURN: {
        /* At angle 0 the handle stands straight up from the pivot. */
        const double angle = direction_degrees(vector_sub(to, handle_pivot(piece))) + 90;
        return handle_turn_to(piece, snap_angle(angle, snap.degrees));
    }
    case HANDLE_SIDE:
        drag_side(spec, handle->side, own, snap.length);
        break;
    case HANDLE_RADIUS:
        drag_radius(spec, own, snap.length);
        break;
    case HANDLE_SPREAD:
        spec->spread = snap_number(2 * fabs(direction_degrees(own)), snap.degrees);
        break;
    case HANDLE_SCALE:
        drag_scale(spec, own_pivot(piece), piece_own_bounds(piece),
                   vector_sub(own, to_own_frame(spec, handle->at)), snap.length);
        break;
    case HANDLE_WAYPOINT:
    case HANDLE_NEW_WAYPOINT: {
        /* The travel snaps, so that a leg can be level wherever the object stands. */
        const shv_vec2 at =
            vector_add(spec->position, snap_vector(vector_sub(to, spec->position), snap.length));
        splice_path(&changed.object.motion, (size_t)handle->point, handle->kind == HANDLE_WAYPOINT,
                    1, scratch);
        scratch->path[handle->point] = (shv_vec2){snap_tidy(at.x), snap_tidy(at.y)};
        break;
    }
    case HANDLE_NEW_POINT:
        insert_point(spec, handle->point);
        /* fall through */
    case HANDLE_POINT:
        spec->points[handle->point] =
            tidy_unless_turned(spec, to_own_frame(spec, snap_vector(to, snap.length)), snap.length);
        break;
    }
    return changed;
}

Piece handle_remove_point(const Piece *piece, int point, Scratch *scratch) {
    Piece changed = *piece;
    ShapeSpec *spec = &changed.object.spec;
    scratch_borrow(scratch, spec);
    memmove(spec->points + point, spec->points + point + 1,
            (size_t)(--spec->point_count - point) * sizeof *spec->points);
    return changed;
}
