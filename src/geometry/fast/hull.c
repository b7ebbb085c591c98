#include "geometry/fast/hull.h"

#include "geometry/rect.h"

/* A point has no edge, and any direction will do for it. */
static shv_vec2 edge_normal(const shv_vec2 *corners, int count, int edge) {
    const shv_vec2 along = vec_sub(corners[(edge + 1) % count], corners[edge]);
    return vec_span(along) > SMALLEST_LENGTH ? vec_unit(vec_neg(vec_perp(along)))
                                             : (shv_vec2){1, 0};
}

static int edge_of_least_bearing(const shv_vec2 *points, int count) {
    int first = 0;
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        const double bearing = exact_bearing(edge_normal(points, count, i));
        first = bearing < least ? i : first;
        least = lesser(bearing, least);
    }
    return first;
}

/* Whole pages, with at least one place left over to end every search. */
int shv_hull_bearing_count(int corner_count) {
    return corner_count > LANES ? (corner_count / PAGE_LENGTH + 1) * PAGE_LENGTH : 0;
}

static void fill_bearings(Hull *hull, int16_t *bearings) {
    const int count = hull->count;
    for (int i = 0; i < shv_hull_bearing_count(count); i++) {
        bearings[i] = NO_BEARING;
        if (i < count) {
            bearings[i] = bearing_of(edge_normal(hull->corners, count, i));
        }
    }
    const int step = count > PAGE_LENGTH ? PAGE_LENGTH : 1;
    for (int i = 0; i < PAGE_LENGTH; i++) {
        const int last = (i + 1) * step - 1;
        hull->page_ends[i] = bearings[last < count ? last : count];
    }
    hull->bearings = bearings;
}

static void fill_lanes(Hull *hull) {
    for (int lane = 0; lane < LANES; lane++) {
        const int i = lane < hull->count ? lane : 0;
        const shv_vec2 corner = vec_sub(hull->corners[i], hull->centre);
        const shv_vec2 normal = edge_normal(hull->corners, hull->count, i);
        lanes_set(&hull->lanes, lane, corner);
        lanes_set(&hull->faces.normals, lane, normal);
        hull->faces.heights[lane] = vec_dot(normal, corner);
    }
}

void shv_hull_init(Hull *hull, const shv_vec2 *points, int count, shv_vec2 *corners,
                   int16_t *bearings) {
    const int first = count > LANES ? edge_of_least_bearing(points, count) : 0;
    for (int i = 0; i <= count; i++) {
        corners[i] = points[(first + i) % count];
    }
    const shv_rect bounds = rect_round(corners, count);
    const shv_vec2 centre = vec_scale(vec_add(bounds.min, bounds.max), 0.5);
    *hull = (Hull){.count = count,
                   .centre = centre,
                   .extent = vec_span(vec_sub(bounds.max, centre)),
                   .corners = corners};
    if (count > LANES) {
        fill_bearings(hull, bearings);
    } else {
        fill_lanes(hull);
    }
}

/* The narrowest gap has one of the edges flat against a side. */
double shv_hull_width(const Hull *hull) {
    double width = hull->count < 3 ? 0 : INFINITY;
    for (int i = 0; i < hull->count; i++) {
        const shv_vec2 inward = vec_neg(edge_normal(hull->corners, hull->count, i));
        const shv_vec2 across = vec_sub(hull_farthest(hull, inward), hull->corners[i]);
        width = lesser(width, fabs(vec_dot(across, inward)));
    }
    return width;
}
