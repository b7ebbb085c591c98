/* A convex outline is known by which corner or arc faces each direction. That of A - B changes
 * only where A's or B's does, and in between it is A's minus B's. */
#include "explain/outline.h"

#include "base/vector.h"

#include <stdlib.h>

static const double ON_ARC = 1e-12; /* as a share of the radius */

enum { AXES = 4 };

/* The directions, as angles, at which an outline passes from one bend to the next. */
typedef struct Changes {
    double angles[2 * SHV_MAX_POLYGON_POINTS + AXES];
    int count;
} Changes;

static shv_vec2 direction_at(double angle) { return (shv_vec2){cos(angle), sin(angle)}; }

static shv_vec2 turned(shv_pose pose, shv_vec2 vector) {
    return shv_pose_apply((shv_pose){.axis = pose.axis}, vector);
}

shv_vec2 bend_point(Bend bend, double share) {
    const shv_vec2 direction = direction_at(bend.start + bend.sweep * share);
    return vector_add(bend.centre, vector_scale(direction, bend.radius));
}

Placed placed_part(Placed whole, int index) {
    return (Placed){shv_shape_part(&whole.shape, index), whole.pose};
}

Placed placed_core(Placed placed) {
    if (placed.shape.kind == SHV_SHAPE_CIRCLE) {
        placed.shape = shv_circle(0);
    } else if (placed.shape.kind == SHV_SHAPE_CAPSULE) {
        placed.shape = shv_capsule(placed.shape.as.ends[0], placed.shape.as.ends[1], 0);
    }
    return placed;
}

double placed_radius(Placed placed) {
    return placed.shape.kind == SHV_SHAPE_SECTOR ? 0 : placed.shape.radius;
}

shv_rect placed_bounds(Placed placed) { return shv_shape_bounds(&placed.shape, placed.pose); }

double placed_size(Placed placed) { return rect_length(placed_bounds(placed)); }

static void add_change(Changes *changes, shv_pose pose, shv_vec2 normal) {
    changes->angles[changes->count++] = vector_angle(turned(pose, normal));
}

static void add_edge(Changes *changes, shv_pose pose, shv_vec2 from, shv_vec2 to) {
    add_change(changes, pose, vector_perp(vector_sub(from, to)));
}

static void add_axes(Changes *changes, shv_pose pose) {
    static const shv_vec2 axes[AXES] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < AXES; i++) {
        add_change(changes, pose, axes[i]);
    }
}

static void add_changes(Changes *changes, const shv_shape *shape, shv_pose pose) {
    const shv_vec2 apex = {0, 0};
    int count = 0;
    const shv_vec2 *points = shv_polygon_points(shape, &count);
    switch (shape->kind) {
    case SHV_SHAPE_POLYGON:
        for (int i = 0; i < count; i++) {
            add_edge(changes, pose, points[i], points[(i + 1) % count]);
        }
        break;
    case SHV_SHAPE_BOX:
        add_axes(changes, pose);
        break;
    case SHV_SHAPE_CAPSULE:
        add_edge(changes, pose, shape->as.ends[0], shape->as.ends[1]);
        add_edge(changes, pose, shape->as.ends[1], shape->as.ends[0]);
        break;
    case SHV_SHAPE_SECTOR:
        add_edge(changes, pose, apex, shape->as.edges[0]);
        add_change(changes, pose, shape->as.edges[0]);
        add_change(changes, pose, shape->as.edges[1]);
        add_edge(changes, pose, shape->as.edges[1], apex);
        break;
    default:
        break;
    }
}

/* The corner or arc that faces a direction, with the shape at the origin. */
static Bend bend_facing(Placed placed, shv_vec2 direction) {
    const Placed core = placed_core(placed);
    const shv_vec2 support =
        shv_shape_support(&core.shape, (shv_pose){.axis = core.pose.axis}, direction);
    const double radius = placed.shape.radius;
    if (placed.shape.kind == SHV_SHAPE_SECTOR &&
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

static void append(Outline *outline, Bend bend) {
    if (outline->count == 0 || !same_corner(outline->bends[outline->count - 1], bend)) {
        outline->bends[outline->count++] = bend;
    }
}

static bool reserve(Outline *outline, int count) {
    *outline = (Outline){.bends = calloc((size_t)count, sizeof(Bend))};
    return outline->bends != NULL;
}

bool outline_of_difference(Outline *outline, Placed a, Placed b) {
    Changes changes;
    changes.count = 0;
    add_axes(&changes, shv_pose_at(0, 0, 0));
    add_changes(&changes, &a.shape, a.pose);
    add_changes(&changes, &b.shape, (shv_pose){.axis = vector_scale(b.pose.axis, -1)});
    qsort(changes.angles, (size_t)changes.count, sizeof(double), compare_angles);
    if (!reserve(outline, changes.count)) {
        return false;
    }
    const shv_vec2 offset = vector_sub(a.pose.position, b.pose.position);
    for (int i = 0; i < changes.count; i++) {
        const double start = changes.angles[i];
        const double end =
            i + 1 < changes.count ? changes.angles[i + 1] : changes.angles[0] + 2 * HALF_TURN;
        if (end <= start) {
            continue;
        }
        const shv_vec2 direction = direction_at((start + end) / 2);
        const Bend of_a = bend_facing(a, direction);
        const Bend of_b = bend_facing(b, vector_scale(direction, -1));
        append(outline, (Bend){vector_add(offset, vector_sub(of_a.centre, of_b.centre)),
                               of_a.radius + of_b.radius, start, end - start});
    }
    if (outline->count > 1 && same_corner(outline->bends[0], outline->bends[outline->count - 1])) {
        outline->count--;
    }
    return true;
}

static bool outline_of_polygon(Outline *outline, Placed placed) {
    int count = 0;
    const shv_vec2 *points = shv_polygon_points(&placed.shape, &count);
    if (!reserve(outline, count)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        append(outline, (Bend){.centre = shv_pose_apply(placed.pose, points[i])});
    }
    return true;
}

/* Part by part, since the two edges alone cannot tell a full turn from none. */
static bool outline_of_wide_sector(Outline *outline, Placed placed, int parts) {
    if (!reserve(outline, parts + 1)) {
        return false;
    }
    append(outline, (Bend){.centre = placed.pose.position});
    for (int i = 0; i < parts; i++) {
        const shv_shape part = shv_shape_part(&placed.shape, i);
        const shv_vec2 *edges = part.as.edges;
        const double sweep =
            atan2(fabs(vector_cross(edges[0], edges[1])), vector_dot(edges[0], edges[1]));
        append(outline, (Bend){placed.pose.position, part.radius,
                               vector_angle(turned(placed.pose, edges[0])), sweep});
    }
    return true;
}

bool outline_of_shape(Outline *outline, Placed placed) {
    const int parts = shv_shape_part_count(&placed.shape);
    if (placed.shape.kind == SHV_SHAPE_POLYGON) {
        return outline_of_polygon(outline, placed);
    }
    if (parts > 1) {
        return outline_of_wide_sector(outline, placed, parts);
    }
    return outline_of_difference(outline, placed, (Placed){shv_circle(0), shv_pose_at(0, 0, 0)});
}

void outline_free(Outline *outline) {
    free(outline->bends);
    *outline = (Outline){0};
}
