#include "geometry/concave/surface.h"

#include "geometry/fast/bearings.h"
#include "geometry/rect.h"
#include "shove/query.h"

/* Normals that differ by less than this many radians are the same, but for rounding. */
static const double SAME_NORMAL = 1e-9;

/* Notes an edge that leaves the point in a direction. */
static void add_side(Surface *surface, shv_vec2 direction) {
    const double turn = exact_bearing(vec_unrotate(direction, surface->toward_free));
    if (turn > surface->turns[0]) {
        surface->turns[0] = turn;
        surface->sides[0] = direction;
    }
    if (turn < surface->turns[1]) {
        surface->turns[1] = turn;
        surface->sides[1] = direction;
    }
}

/* The ends are measured from the point. What sticks out past it by only a hair is a lip, and no
 * side. */
static void add_edge(Surface *surface, shv_vec2 from, shv_vec2 to) {
    const shv_vec2 along = vec_sub(to, from);
    const double share = segment_share(from, along, (shv_vec2){0, 0});
    if (vec_length(vec_add_scaled(from, along, share)) > surface->flush) {
        return;
    }
    const double length = vec_length(along);
    if (share * length > 2 * surface->flush) {
        add_side(surface, vec_neg(along));
    }
    if ((1 - share) * length > 2 * surface->flush) {
        add_side(surface, along);
    }
}

/* The arc's tangents, each way that it goes on from the point. */
static void add_arc(Surface *surface, const Core *core, shv_vec2 apex) {
    const shv_vec2 outward = vec_neg(apex);
    if (fabs(vec_length(outward) - core->arc_radius) > surface->flush ||
        core->arc_radius <= 2 * surface->flush) {
        return;
    }
    for (int way = -1; way <= 1; way += 2) {
        const shv_vec2 tangent = vec_scale(vec_unit(vec_perp(outward)), way);
        if (fan_holds(core->edges, vec_add_scaled(outward, tangent, 2 * surface->flush))) {
            add_side(surface, tangent);
        }
    }
}

static void add_part(Surface *surface, const shv_shape *part, shv_pose pose) {
    const shv_shape dot = shv_circle(0);
    const shv_distance_result found = shv_distance(part, pose, &dot, shv_pose_at(0, 0, 0), NULL);
    if (found.distance > surface->flush) {
        return;
    }
    surface->part_count++;
    Core core;
    shape_core(part, pose.axis, &core);
    if (core.radius > 0) {
        if (found.distance >= -surface->flush) {
            add_side(surface, vec_perp(found.normal));
            add_side(surface, vec_neg(vec_perp(found.normal)));
        }
        return;
    }
    const shv_vec2 centre = pose_apply(pose, core.centre);
    for (int i = 0; i < core.count; i++) {
        if (core.form == CORE_SECTOR && i == 1) {
            add_arc(surface, &core, centre);
        } else {
            add_edge(surface, vec_add(centre, core_corner(&core, i)),
                     vec_add(centre, core_corner(&core, (i + 1) % core.count)));
        }
    }
}

void shv_surface_add(Surface *surface, const shv_shape *shape, shv_pose pose) {
    pose.position = vec_sub(pose.position, surface->point);
    const shv_rect near = rect_grown((shv_rect){{0, 0}, {0, 0}}, surface->flush);
    const int count = shape_part_count(shape);
    for (int i = 0; i < count; i++) {
        const shv_shape part = shape_piece(shape, i);
        if (rect_meets(shv_shape_bounds(&part, pose), near)) {
            add_part(surface, &part, pose);
        }
    }
}

static shv_vec2 real_normal(const Surface *surface, shv_vec2 normal) {
    /* One convex part alone has no joint. */
    if (surface->part_count < 2 || !(surface->turns[0] >= surface->turns[1])) {
        return normal;
    }
    const shv_vec2 fan[2] = {vec_unit(vec_perp(surface->sides[0])),
                             vec_unit(vec_neg(vec_perp(surface->sides[1])))};
    /* Round a corner that points outward, every normal between those of its sides is real. */
    const bool points_outward = surface->turns[0] - surface->turns[1] < HALF_TURN_BEARING;
    const shv_vec2 nearest = fan[vec_dot(fan[1], normal) > vec_dot(fan[0], normal)];
    const bool is_real = (points_outward && fan_holds(fan, normal)) ||
                         vec_span(vec_sub(nearest, normal)) < SAME_NORMAL;
    return is_real ? normal : nearest;
}

shv_vec2 shv_contact_normal(const Surface *a, const Surface *b, shv_vec2 normal) {
    return vec_without_negative_zero(real_normal(a, vec_neg(real_normal(b, vec_neg(normal)))));
}
