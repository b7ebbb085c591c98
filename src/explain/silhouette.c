/* Each outward direction of a convex shape belongs to one of its corners or arcs. Between two
 * neighbouring normals of A or of -B, the corner or arc of A - B is A's minus B's. */
#include "explain/silhouette.h"

#include "base/vector.h"
#include "scene/shape_kind.h"

#include <stdlib.h>

static const double ON_ARC = 1e-12; /* as a share of the radius */

enum { AXES = 4 };

/* The directions, as angles, at which a silhouette passes from one bend to the next. */
typedef struct Normals {
    double angles[2 * SHV_MAX_POLYGON_POINTS + AXES + 1];
    int count;
} Normals;

Placed placed_part(Placed whole, int index) {
    return (Placed){shv_shape_part(&whole.shape, index), whole.pose};
}

Placed placed_core(Placed placed) { return (Placed){shape_core(&placed.shape), placed.pose}; }

double placed_radius(Placed placed) { return shape_core_radius(&placed.shape); }

shv_rect placed_bounds(Placed placed) { return shv_shape_bounds(&placed.shape, placed.pose); }

double placed_size(Placed placed) { return rect_length(placed_bounds(placed)); }

shv_distance_result placed_distance_after(Placed a, Placed b, shv_vec2 move) {
    /* From A's position, so that shapes far out keep their digits. */
    const shv_pose moved = {vector_add(vector_sub(b.pose.position, a.pose.position), move),
                            b.pose.axis};
    shv_distance_result result =
        shv_distance(&a.shape, (shv_pose){.axis = a.pose.axis}, &b.shape, moved, NULL);
    result.point_a = vector_add(result.point_a, a.pose.position);
    result.point_b = vector_add(result.point_b, a.pose.position);
    return result;
}

/* These keep every arc within a quarter turn. */
static void add_axes(Normals *normals) {
    static const shv_vec2 axes[AXES] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < AXES; i++) {
        normals->angles[normals->count++] = vector_angle(axes[i]);
    }
}

static void add_normals(Normals *normals, const shv_shape *shape, shv_pose pose) {
    Boundary boundary;
    shape_trace(&boundary, shape, pose);
    for (int i = 0; i < boundary.normal_count; i++) {
        normals->angles[normals->count++] = vector_angle(boundary.normals[i]);
    }
}

/* The corner or arc that faces a direction, with the shape at the origin. */
static Bend bend_facing(Placed placed, shv_vec2 direction) {
    const Placed core = placed_core(placed);
    const shv_vec2 support =
        shv_shape_support(&core.shape, (shv_pose){.axis = core.pose.axis}, direction);
    /* A core that still has a radius has an arc about its origin, as a sector does. */
    const double radius = core.shape.radius;
    if (radius > 0 &&
        vector_length(vector_sub(support, vector_scale(direction, radius))) <= ON_ARC * radius) {
        return (Bend){.radius = radius};
    }
    return (Bend){.centre = support, .radius = placed_radius(placed)};
}

static int compare_angles(const void *left, const void *right) {
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

static bool same_corner(Bend a, Bend b) {
    return a.radius == 0 && b.radius == 0 && vector_equal(a.centre, b.centre);
}

static void append(Silhouette *silhouette, Bend bend) {
    if (silhouette->count == 0 || !same_corner(silhouette->bends[silhouette->count - 1], bend)) {
        silhouette->bends[silhouette->count++] = bend;
    }
}

static bool reserve(Silhouette *silhouette, int count) {
    *silhouette = (Silhouette){.bends = calloc((size_t)count, sizeof(Bend))};
    return silhouette->bends != NULL;
}

/* The farthest point at an angle, with the shape at the origin. Where a straight edge faces that
 * way, it is the end that also faces `toward`. */
static shv_vec2 point_facing(Placed placed, double angle, shv_vec2 toward) {
    const shv_vec2 direction = vector_at_angle(angle);
    if (shape_is_curved(&placed.shape)) {
        return shv_shape_support(&placed.shape, (shv_pose){.axis = placed.pose.axis}, direction);
    }
    const Bend bend = bend_facing(placed, toward);
    return vector_add(bend.centre, vector_scale(direction, bend.radius));
}

static void append_curve(Silhouette *silhouette, Placed a, Placed b, double start, double end) {
    const shv_vec2 middle = vector_at_angle((start + end) / 2);
    shv_vec2 ends[2];
    for (int i = 0; i < 2; i++) {
        const double angle = i == 0 ? start : end;
        ends[i] = vector_sub(point_facing(a, angle, middle),
                             point_facing(b, angle + HALF_TURN, vector_scale(middle, -1)));
    }
    Bend arcs[2];
    bends_along_curve(arcs, ends[0], ends[1], start, end - start);
    for (int i = 0; i < 2; i++) {
        arcs[i].centre = vector_add(arcs[i].centre, vector_sub(a.pose.position, b.pose.position));
        append(silhouette, arcs[i]);
    }
}

bool silhouette_of_difference(Silhouette *silhouette, Placed a, Placed b) {
    return silhouette_of_difference_facing(silhouette, a, b, (shv_vec2){1, 0});
}

bool silhouette_of_difference_facing(Silhouette *silhouette, Placed a, Placed b, shv_vec2 normal) {
    const bool curved = shape_is_curved(&a.shape) || shape_is_curved(&b.shape);
    Normals normals;
    normals.count = 0;
    add_axes(&normals);
    if (curved) {
        normals.angles[normals.count++] = vector_angle(normal);
    }
    add_normals(&normals, &a.shape, a.pose);
    add_normals(&normals, &b.shape, (shv_pose){.axis = vector_scale(b.pose.axis, -1)});
    qsort(normals.angles, (size_t)normals.count, sizeof(double), compare_angles);
    if (!reserve(silhouette, curved ? 2 * normals.count : normals.count)) {
        return false;
    }
    const shv_vec2 offset = vector_sub(a.pose.position, b.pose.position);
    for (int i = 0; i < normals.count; i++) {
        const double start = normals.angles[i];
        const double end =
            i + 1 < normals.count ? normals.angles[i + 1] : normals.angles[0] + 2 * HALF_TURN;
        if (end <= start) {
            continue;
        }
        if (curved) {
            append_curve(silhouette, a, b, start, end);
            continue;
        }
        const shv_vec2 direction = vector_at_angle((start + end) / 2);
        const Bend of_a = bend_facing(a, direction);
        const Bend of_b = bend_facing(b, vector_scale(direction, -1));
        append(silhouette, bend_arc(vector_add(offset, vector_sub(of_a.centre, of_b.centre)),
                                    of_a.radius + of_b.radius, start, end - start));
    }
    if (silhouette->count > 1 &&
        same_corner(silhouette->bends[0], silhouette->bends[silhouette->count - 1])) {
        silhouette->count--;
    }
    return true;
}

/* A pen draws an arc of up to half a turn. A full turn starts from its centre, to show the slit
 * between the two edges of a whole sector. */
static void append_in_halves(Silhouette *silhouette, Bend bend) {
    if (bend_is_full_turn(bend)) {
        append(silhouette, (Bend){.centre = bend.centre});
    }
    if (bend.sweep > HALF_TURN) {
        bend.sweep /= 2;
        append(silhouette, bend);
        bend.start += bend.sweep;
    }
    append(silhouette, bend);
}

static bool silhouette_of_boundary(Silhouette *silhouette, Placed placed) {
    enum { MOST_PER_BEND = 3 };
    Boundary boundary;
    shape_trace(&boundary, &placed.shape, placed.pose);
    if (!reserve(silhouette, MOST_PER_BEND * boundary.bend_count)) {
        return false;
    }
    for (int i = 0; i < boundary.bend_count; i++) {
        append_in_halves(silhouette, boundary.bends[i]);
    }
    return true;
}

/* A convex shape is its own difference with a point, which drops any corner that it has twice. A
 * polygon has none twice, and is drawn from its first. */
bool silhouette_of_shape(Silhouette *silhouette, Placed placed) {
    if (shv_shape_part_count(&placed.shape) > 1 || shape_kind_has_corners(placed.shape.kind)) {
        return silhouette_of_boundary(silhouette, placed);
    }
    return silhouette_of_difference(silhouette, placed,
                                    (Placed){shv_circle(0), shv_pose_at(0, 0, 0)});
}

void silhouette_free(Silhouette *silhouette) {
    free(silhouette->bends);
    *silhouette = (Silhouette){0};
}
