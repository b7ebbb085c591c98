#include "geometry/shapes/contour.h"

#include "geometry/fast/branchless.h"
#include "geometry/rect.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* Points typed in decimals, or far from the origin, are in line only to within their last digit. */
static double tolerance_of(const shv_vec2 *points, int count) {
    const shv_rect bounds = rect_round(points, count);
    const double size = vec_span(vec_sub(bounds.max, bounds.min));
    return 0x1p-48 * size + DBL_EPSILON * rect_magnitude(bounds) + SMALLEST_LENGTH;
}

static shv_vec2 farthest_from(shv_vec2 from, const shv_vec2 *points, int count) {
    shv_vec2 best = from;
    for (int i = 0; i < count; i++) {
        if (vec_span(vec_sub(points[i], from)) > vec_span(vec_sub(best, from))) {
            best = points[i];
        }
    }
    return best;
}

/* If the points are all in one line, keeps just its ends. */
static bool collapse_if_flat(Contour *contour) {
    const shv_vec2 to = farthest_from(contour->points[0], contour->points, contour->count);
    const shv_vec2 from = farthest_from(to, contour->points, contour->count);
    for (int i = 0; i < contour->count; i++) {
        if (turn_of(from, contour->points[i], to, contour->tolerance) != 0) {
            return false;
        }
    }
    contour->points[0] = from;
    contour->points[1] = to;
    contour->count = vec_span(vec_sub(to, from)) > contour->tolerance ? 2 : 1;
    return true;
}

/* Whether b adds nothing to the way from a to c. */
static bool is_needless(shv_vec2 a, shv_vec2 b, shv_vec2 c, double tolerance) {
    return vec_span(vec_sub(b, a)) <= tolerance || vec_span(vec_sub(c, b)) <= tolerance ||
           (turn_of(a, b, c, tolerance) == 0 && !doubles_back(a, b, c));
}

static int drop_needless(shv_vec2 *points, int count, double tolerance) {
    int end = 0;
    for (int i = 0; i < count; i++) {
        while (end >= 2 && is_needless(points[end - 2], points[end - 1], points[i], tolerance)) {
            end--;
        }
        points[end++] = points[i];
    }
    /* The same where the two ends join. */
    int start = 0;
    while (end - start > 2) {
        if (is_needless(points[end - 2], points[end - 1], points[start], tolerance)) {
            end--;
        } else if (is_needless(points[end - 1], points[start], points[start + 1], tolerance)) {
            start++;
        } else {
            break;
        }
    }
    memmove(points, points + start, (size_t)(end - start) * sizeof *points);
    return end - start;
}

int shv_contour_prune(shv_vec2 *points, int count) {
    return drop_needless(points, count, tolerance_of(points, count));
}

static void wind_forward(Contour *contour) {
    shv_vec2 *points = contour->points;
    double area = 0;
    for (int i = 2; i < contour->count; i++) {
        area += vec_cross(vec_sub(points[i - 1], points[0]), vec_sub(points[i], points[0]));
    }
    for (int i = 1, j = contour->count - 1; area < 0 && i < j; i++, j--) {
        const shv_vec2 swapped = points[i];
        points[i] = points[j];
        points[j] = swapped;
    }
}

static void simplify(Contour *contour) {
    if (!collapse_if_flat(contour)) {
        contour->count = drop_needless(contour->points, contour->count, contour->tolerance);
        wind_forward(contour);
    }
}

void shv_contour_tidy(Contour *contour, const shv_vec2 *points, int count) {
    memcpy(contour->points, points, (size_t)count * sizeof *points);
    contour->count = count;
    contour->tolerance = tolerance_of(points, count);
    simplify(contour);
}

int shv_contour_weld(const shv_vec2 *points, int count, shv_vec2 *welded) {
    /* The first term allows for an angle that was summed in floats. */
    const shv_rect bounds = rect_round(points, count);
    const double hair = 1e-4 * rect_extent(bounds) + 4 * FLT_EPSILON * rect_magnitude(bounds);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (kept == 0 || vec_length(vec_sub(points[i], welded[kept - 1])) > hair) {
            welded[kept++] = points[i];
        }
    }
    while (kept > 1 && vec_length(vec_sub(welded[kept - 1], welded[0])) <= hair) {
        kept--;
    }
    return kept;
}

/* 0 and -0 are told apart last, since each system's qsort orders equal items its own way. */
static int compare_left_to_right(const void *left, const void *right) {
    const shv_vec2 *a = left;
    const shv_vec2 *b = right;
    if (vec_equal(*a, *b)) {
        return 2 * (is_negative(b->x) - is_negative(a->x)) + is_negative(b->y) - is_negative(a->y);
    }
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

void shv_contour_sort(shv_vec2 *points, int count) {
    qsort(points, (size_t)count, sizeof *points, compare_left_to_right);
}

/* Andrew's monotone chain: left to right along one side, and back along the other. */
void shv_contour_wrap(Contour *contour, shv_vec2 *hull) {
    const int count = contour->count;
    if (count < 3) {
        return;
    }
    shv_contour_sort(contour->points, count);
    int end = 0;
    for (int side = 0; side < 2; side++) {
        const int start = end;
        for (int i = 0; i < count; i++) {
            const shv_vec2 point = contour->points[side == 0 ? i : count - 1 - i];
            while (end - start >= 2 && turn_of(hull[end - 2], hull[end - 1], point, 0) <= 0) {
                end--;
            }
            hull[end++] = point;
        }
        end--; /* it starts the other side */
    }
    /* Rounding can put a point of a needle on both sides. */
    contour->count = end < count ? end : count;
    memcpy(contour->points, hull, (size_t)contour->count * sizeof *hull);
    simplify(contour);
}

bool shv_contour_is_convex(const Contour *contour) {
    const int count = contour->count;
    if (count <= 3) {
        return true;
    }
    int laps = 0; /* a five-pointed star also turns one way only, but goes round twice */
    for (int i = 0; i < count; i++) {
        const shv_vec2 before = contour->points[i];
        const shv_vec2 at = contour->points[(i + 1) % count];
        const shv_vec2 after = contour->points[(i + 2) % count];
        if (turn_of(before, at, after, 0) <= 0) {
            return false;
        }
        laps += at.y < before.y && after.y >= at.y;
    }
    return laps == 1;
}

/* Negative if the ends of one edge lie on opposite sides of the other's line, 0 if one is on it. */
static int straddle(const shv_vec2 line[2], const shv_vec2 ends[2], double tolerance) {
    return turn_of(line[0], line[1], ends[0], tolerance) *
           turn_of(line[0], line[1], ends[1], tolerance);
}

static bool edges_meet(const shv_vec2 a[2], const shv_vec2 b[2], double tolerance, bool touching) {
    const shv_rect box_a = rect_round(a, 2);
    const shv_rect box_b = rect_round(b, 2);
    if (box_a.min.x > box_b.max.x + tolerance || box_b.min.x > box_a.max.x + tolerance ||
        box_a.min.y > box_b.max.y + tolerance || box_b.min.y > box_a.max.y + tolerance) {
        return false;
    }
    const int limit = touching ? 1 : 0;
    return straddle(a, b, tolerance) < limit && straddle(b, a, tolerance) < limit;
}

bool shv_contour_find_crossing(const shv_vec2 *points, int count, double tolerance, bool touching,
                               int edges[2]) {
    /* A repeated point makes no edge, and the edges on either side of it are neighbours. */
    uint16_t starts[SHV_MAX_POLYGON_POINTS];
    int edge_count = 0;
    for (int i = 0; i < count; i++) {
        if (vec_span(vec_sub(points[(i + 1) % count], points[i])) > tolerance) {
            starts[edge_count++] = (uint16_t)i;
        }
    }
    for (int i = 0; i < edge_count; i++) {
        const shv_vec2 a[2] = {points[starts[i]], points[(starts[i] + 1) % count]};
        for (int j = i + 2; j < edge_count - (i == 0); j++) {
            const shv_vec2 b[2] = {points[starts[j]], points[(starts[j] + 1) % count]};
            if (edges_meet(a, b, tolerance, touching)) {
                edges[0] = starts[i];
                edges[1] = starts[j];
                return true;
            }
        }
    }
    return false;
}
