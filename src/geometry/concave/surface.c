#include "geometry/concave/surface.h"

#include "geometry/concave/near_pieces.h"
#include "geometry/fast/bearings.h"
#include "geometry/query.h"
#include "geometry/rect.h"

/* Normals that differ by less than this many radians are the same, but for rounding. */
static const double SAME_NORMAL = 1e-9;

/* About 3e-3 radians. Flush faces that floats have tilted stay well within this. */
static const double SLIGHT_BEARING = HALF_TURN_BEARING / 700.0;

static double bearing_from(shv_vec2 from, shv_vec2 direction) {
    return exact_bearing(vec_unrotate(direction, from));
}

static bool is_slight(double bearing) {
    return lesser(bearing, 2 * HALF_TURN_BEARING - bearing) < SLIGHT_BEARING;
}

static void add_wedge(Surface *surface, shv_vec2 first, shv_vec2 last) {
    if (surface->wedge_count < MOST_WEDGES) {
        surface->wedges[surface->wedge_count++] = (Wedge){{first, last}};
    }
}

/* The ways that a part's outline leaves the point: with its winding, and against it. Each is zero
 * unless it goes on for more than a hair, since less than that is only a step between flush parts.
 */
typedef struct Ways {
    shv_vec2 with, against;
} Ways;

/* The ends are measured from the point. */
static Ways ways_of_edge(shv_vec2 from, shv_vec2 to, double flush) {
    const shv_vec2 along = vec_sub(to, from);
    const double share = segment_share(from, along, (shv_vec2){0, 0});
    const double length = vec_length(along);
    if (vec_length(vec_add_scaled(from, along, share)) > flush) {
        return (Ways){0};
    }
    return (Ways){vec_scale(along, (1 - share) * length > 2 * flush),
                  vec_scale(along, -(share * length > 2 * flush))};
}

static Ways ways_of_arc(const Core *sector, shv_vec2 apex, double flush) {
    const shv_vec2 outward = vec_neg(apex);
    if (fabs(vec_length(outward) - sector->arc_radius) > flush || sector->arc_radius <= 2 * flush) {
        return (Ways){0};
    }
    const shv_vec2 tangent = vec_unit(vec_perp(outward));
    const bool goes_on = fan_holds(sector->edges, vec_add_scaled(outward, tangent, 2 * flush));
    const bool goes_back = fan_holds(sector->edges, vec_add_scaled(outward, tangent, -2 * flush));
    return (Ways){vec_scale(tangent, goes_on), vec_scale(tangent, -goes_back)};
}

/* The pose is measured from the point. */
static void add_part(Surface *surface, const shv_shape *part, shv_pose pose) {
    const shv_shape dot = shv_circle(0);
    const shv_distance_result found =
        shv_convex_distance(part, pose, &dot, (shv_pose){.axis.x = 1});
    if (found.distance > surface->flush) {
        return;
    }
    surface->part_count++;
    Core core = {0};
    shape_core(part, pose.axis, &core);
    const bool has_inside = shv_shape_width(part) > surface->flush;
    if ((core.radius > 0 || core.form == CORE_CURVE) && has_inside) {
        if (found.distance >= -surface->flush) {
            add_wedge(surface, vec_perp(found.normal), vec_neg(vec_perp(found.normal)));
        }
        return;
    }
    const shv_vec2 centre = pose_apply(pose, core.centre);
    Ways ways = {0};
    for (int i = 0; i < core.count; i++) {
        const shv_vec2 from = vec_add(centre, core_corner(&core, i));
        const shv_vec2 to = vec_add(centre, core_corner(&core, (i + 1) % core.count));
        const Ways edge = core.form == CORE_SECTOR && i == 1
                              ? ways_of_arc(&core, centre, surface->flush)
                              : ways_of_edge(from, to, surface->flush);
        if (!has_inside && vec_span(edge.with) > 0) {
            add_wedge(surface, edge.with, edge.with);
        }
        ways.with = vec_span(edge.with) > 0 ? edge.with : ways.with;
        ways.against = vec_span(edge.against) > 0 ? edge.against : ways.against;
    }
    /* Just short of a corner only one way is seen, and the part fills a half plane. */
    if (has_inside && vec_span(ways.with) + vec_span(ways.against) > 0) {
        add_wedge(surface, vec_span(ways.with) > 0 ? ways.with : vec_neg(ways.against),
                  vec_span(ways.against) > 0 ? ways.against : vec_neg(ways.with));
    }
}

void shv_surface_add(Surface *surface, const shv_shape *shape, shv_pose pose) {
    pose.position = vec_sub(pose.position, surface->point);
    const shv_rect near = rect_grown((shv_rect){{0, 0}, {0, 0}}, surface->flush);
    const int count = shape_part_count(shape);
    NearPieces parts;
    find_near_pieces(&parts, shape, pose, near, (shv_vec2){0, 0});
    FOR_NEAR_PIECES (i, &parts, count) {
        const shv_shape part = shape_piece(shape, i);
        if (rect_meets(shv_shape_bounds(&part, pose), near)) {
            add_part(surface, &part, pose);
        }
    }
}

/* A wedge of free space. */
typedef struct Opening {
    Wedge wedge;
    double width; /* as a bearing; 0 if there is none */
} Opening;

/* The free space that starts where one filled wedge ends, unless another fills it. */
static Opening opening_after(const Surface *surface, shv_vec2 start) {
    Opening opening = {{{start, start}}, 2 * HALF_TURN_BEARING};
    for (const Wedge *other = surface->wedges; other < surface->wedges + surface->wedge_count;
         other++) {
        const double first = bearing_from(start, other->sides[0]);
        const double last = bearing_from(start, other->sides[1]);
        if (is_slight(first) && is_slight(last)) {
            continue;
        }
        if (is_slight(first) || (first > last && !is_slight(last))) {
            return (Opening){0};
        }
        if (first < opening.width) {
            opening = (Opening){{{start, other->sides[0]}}, first};
        }
    }
    return opening;
}

/* The opening that holds `toward_free`, or else comes nearest to it. One part alone has no seam,
 * and gives none. */
static Opening opening_of(const Surface *surface) {
    Opening best = {0};
    double least_miss = INFINITY;
    for (int i = 0; surface->part_count > 1 && i < surface->wedge_count; i++) {
        const Opening opening = opening_after(surface, surface->wedges[i].sides[1]);
        const double bearing = bearing_from(surface->wedges[i].sides[1], surface->toward_free);
        const double miss = lesser(bearing - opening.width, 2 * HALF_TURN_BEARING - bearing);
        if (opening.width > 0 && miss < least_miss) {
            best = opening;
            least_miss = miss;
        }
    }
    return best;
}

static shv_vec2 normal_of_side(const Opening *opening, int side) {
    const shv_vec2 left = vec_unit(vec_perp(opening->wedge.sides[side]));
    return side == 0 ? left : vec_neg(left);
}

static bool is_round_outer_corner(const Opening *opening) {
    return opening->width > HALF_TURN_BEARING;
}

bool shv_surface_has_inner_corner(const Surface *surface) {
    const double width = opening_of(surface).width;
    return width > 0 && width < HALF_TURN_BEARING - SLIGHT_BEARING;
}

shv_vec2 shv_surface_normal(const Surface *surface, shv_vec2 normal) {
    const Opening opening = opening_of(surface);
    if (opening.width == 0) {
        return normal;
    }
    const shv_vec2 fan[2] = {normal_of_side(&opening, 0), normal_of_side(&opening, 1)};
    /* Round an outer corner, every normal between those of its sides is real. */
    const shv_vec2 nearest = fan[vec_dot(fan[1], normal) > vec_dot(fan[0], normal)];
    const bool is_real = (is_round_outer_corner(&opening) && fan_holds(fan, normal)) ||
                         vec_span(vec_sub(nearest, normal)) < SAME_NORMAL;
    return is_real ? normal : nearest;
}
