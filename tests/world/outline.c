#include "world/outline.h"

#include <math.h>
#include <stdlib.h>

static shv_vec2 minus(shv_vec2 a, shv_vec2 b) { return (shv_vec2){a.x - b.x, a.y - b.y}; }
static double dot(shv_vec2 a, shv_vec2 b) { return a.x * b.x + a.y * b.y; }
static double cross(shv_vec2 a, shv_vec2 b) { return a.x * b.y - a.y * b.x; }

shv_vec2 segment_point(Segment segment, double share) {
    const shv_vec2 along = minus(segment.to, segment.from);
    return (shv_vec2){segment.from.x + share * along.x, segment.from.y + share * along.y};
}

shv_vec2 pose_undo(shv_pose pose, shv_vec2 point) {
    const shv_vec2 offset = minus(point, pose.position);
    return (shv_vec2){dot(pose.axis, offset), cross(pose.axis, offset)};
}

/* Also turns the 0 / 0 of a segment with no length into 0. */
static double clamp_share(double share) { return fmin(fmax(share, 0), 1); }

static double nearest_share(Segment segment, shv_vec2 point) {
    const shv_vec2 along = minus(segment.to, segment.from);
    return clamp_share(dot(minus(point, segment.from), along) / dot(along, along));
}

static int straight_edge_count(const shv_shape *shape) {
    int count = 0;
    (void)shv_polygon_points(shape, &count);
    return shape->kind == SHV_SHAPE_SECTOR ? 2 : count;
}

static Segment straight_edge(const shv_shape *shape, int index) {
    if (shape->kind == SHV_SHAPE_SECTOR) {
        const shv_vec2 unit = shape->as.edges[index];
        return (Segment){.to = {shape->radius * unit.x, shape->radius * unit.y}};
    }
    int count = 0;
    const shv_vec2 *points = shv_polygon_points(shape, &count);
    return (Segment){points[index], points[(index + 1) % count]};
}

static bool sector_holds(const shv_shape *sector, shv_vec2 point) {
    const shv_vec2 *edges = sector->as.edges;
    const bool past_start = cross(edges[0], point) >= 0;
    const bool before_end = cross(point, edges[1]) >= 0;
    const bool between =
        cross(edges[0], edges[1]) > 0 ? past_start && before_end : past_start || before_end;
    return between && hypot(point.x, point.y) < sector->radius;
}

static double point_depth(const shv_shape *shape, shv_vec2 point) {
    double depth = INFINITY;
    bool odd_crossings = false;
    for (int i = 0; i < straight_edge_count(shape); i++) {
        const Segment edge = straight_edge(shape, i);
        const shv_vec2 offset = minus(point, segment_point(edge, nearest_share(edge, point)));
        depth = fmin(depth, sqrt(dot(offset, offset)));
        if ((edge.from.y > point.y) != (edge.to.y > point.y)) {
            const double share = (point.y - edge.from.y) / (edge.to.y - edge.from.y);
            odd_crossings = odd_crossings != (segment_point(edge, share).x > point.x);
        }
    }
    if (shape->kind == SHV_SHAPE_SECTOR) {
        return sector_holds(shape, point) ? fmin(depth, shape->radius - hypot(point.x, point.y))
                                          : 0;
    }
    return odd_crossings ? depth : 0;
}

static int compare_shares(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

/* The segment is split wherever it may cross the outline or pass a corner, so that each piece lies
 * wholly inside or outside. The ends and the middle of each piece are measured. */
double outline_depth(const shv_shape *shape, Segment segment) {
    const shv_vec2 along = minus(segment.to, segment.from);
    double shares[2 * SHV_MAX_POLYGON_POINTS + 2] = {0, 1};
    size_t count = 2;
    for (int i = 0; i < straight_edge_count(shape); i++) {
        const Segment edge = straight_edge(shape, i);
        const shv_vec2 side = minus(edge.to, edge.from);
        shares[count++] = nearest_share(segment, edge.from);
        shares[count++] =
            clamp_share(cross(minus(edge.from, segment.from), side) / cross(along, side));
    }
    if (shape->kind == SHV_SHAPE_SECTOR) {
        const double square = dot(along, along);
        const double middle = -dot(segment.from, along) / square;
        const shv_vec2 foot = segment_point(segment, middle);
        const double half_chord =
            sqrt(fmax(0, shape->radius * shape->radius - dot(foot, foot)) / square);
        shares[count++] = clamp_share(middle - half_chord);
        shares[count++] = clamp_share(middle + half_chord);
    }
    qsort(shares, count, sizeof *shares, compare_shares);
    double depth = point_depth(shape, segment.from);
    for (size_t i = 1; i < count; i++) {
        if (shares[i] > shares[i - 1]) {
            const double middle = (shares[i - 1] + shares[i]) / 2;
            depth = fmax(depth, point_depth(shape, segment_point(segment, middle)));
            depth = fmax(depth, point_depth(shape, segment_point(segment, shares[i])));
        }
    }
    return depth;
}

int outline_cuts(const shv_shape *shape, Segment *cuts, int capacity) {
    const double rounding = 1e-9 * shv_shape_width(shape);
    int count = 0;
    for (int i = 0; i < shv_shape_part_count(shape); i++) {
        const shv_shape part = shv_shape_part(shape, i);
        for (int j = 0; j < straight_edge_count(&part) && count < capacity; j++) {
            const Segment edge = straight_edge(&part, j);
            if (outline_depth(shape, edge) > rounding) {
                cuts[count++] = edge;
            }
        }
    }
    return count;
}
