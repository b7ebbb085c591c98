/* The convex hull of a cloud of points, by Andrew's monotone chain. Its turns are judged exactly:
 * among points that are nearly in line, rounded verdicts can contradict each other and lose a
 * corner. */
#include "geometry/memory.h"
#include "geometry/shapes/contour.h"

/* A sum with no rounding, as in Shewchuk's predicates: each term is too small to change the sign of
 * any later one. A turn takes six products of two terms each. */
typedef struct Expansion {
    double terms[12];
    int count;
} Expansion;

static void expansion_add(Expansion *expansion, double value) {
    for (int i = 0; i < expansion->count; i++) {
        const double term = expansion->terms[i];
        const double sum = value + term;
        const double term_taken = sum - value;
        expansion->terms[i] = (value - (sum - term_taken)) + (term - term_taken);
        value = sum;
    }
    expansion->terms[expansion->count++] = value;
}

/* Dekker's split. The halves of two doubles multiply with no rounding. */
static double upper_half(double value) {
    const double scaled = value * (0x1p27 + 1);
    return scaled - (scaled - value);
}

static void expansion_add_product(Expansion *expansion, double a, double b) {
    const double upper_a = upper_half(a);
    const double upper_b = upper_half(b);
    const double lower_a = a - upper_a;
    const double lower_b = b - upper_b;
    const double product = a * b;
    expansion_add(expansion, product);
    expansion_add(expansion, lower_a * lower_b - (product - upper_a * upper_b - lower_a * upper_b -
                                                  upper_a * lower_b));
}

/* Whether the way from a through b to c turns from +x toward +y. */
static bool turns_forward(shv_vec2 a, shv_vec2 b, shv_vec2 c) {
    const double left = (b.x - a.x) * (c.y - a.y);
    const double right = (b.y - a.y) * (c.x - a.x);
    if (fabs(left - right) > 0x1p-50 * (fabs(left) + fabs(right))) {
        return left > right;
    }
    const shv_vec2 ring[4] = {a, b, c, a};
    Expansion area = {0};
    for (int i = 0; i < 3; i++) {
        expansion_add_product(&area, ring[i].x, ring[i + 1].y);
        expansion_add_product(&area, -ring[i].y, ring[i + 1].x);
    }
    int top = area.count - 1;
    while (top > 0 && area.terms[top] == 0) {
        top--;
    }
    return area.terms[top] > 0;
}

/* Goes left to right along one side, and back along the other. `hull` needs room for count + 1. */
static int wrap_sorted(const shv_vec2 *sorted, int count, shv_vec2 *hull) {
    const shv_vec2 ends[2] = {sorted[0], sorted[count - 1]};
    size_t end = 0;
    for (int side = 0; side < 2; side++) {
        const size_t start = end;
        hull[end++] = ends[side];
        for (int i = 1; i < count; i++) {
            const shv_vec2 point = sorted[side == 0 ? i : count - 1 - i];
            if (i < count - 1 && !turns_forward(ends[side], point, ends[1 - side])) {
                continue; /* it belongs to the other side, or to neither */
            }
            while (end - start >= 2 && !turns_forward(hull[end - 2], hull[end - 1], point)) {
                end--;
            }
            hull[end++] = point;
        }
        end--; /* it starts the other side */
    }
    return end > 0 ? (int)end : 1;
}

static bool cloud_is_valid(const shv_vec2 *points, int count) {
    bool valid = points && count >= 1;
    for (int i = 0; valid && i < count; i++) {
        valid = vec_in_range(points[i]);
    }
    return valid;
}

shv_polygon_result shv_convex_hull_create(const shv_vec2 *points, int count,
                                          const shv_allocator *allocator) {
    if (!cloud_is_valid(points, count)) {
        return (shv_polygon_result){.status = SHV_INVALID_ARGUMENT};
    }
    const shv_allocator memory = allocator ? *allocator : (shv_allocator){0};
    const size_t room = 2 * (size_t)count + 1;
    shv_vec2 *sorted =
        room <= SIZE_MAX / sizeof *points ? memory_allocate(&memory, room * sizeof *points) : NULL;
    if (!sorted) {
        return (shv_polygon_result){.status = SHV_OUT_OF_MEMORY};
    }
    for (int i = 0; i < count; i++) {
        sorted[i] = vec_without_negative_zero(points[i]); /* so that equal points have equal bits */
    }
    shv_contour_sort(sorted, count);
    shv_vec2 *hull = sorted + count;
    const int corners = shv_contour_prune(hull, wrap_sorted(sorted, count, hull));
    const shv_polygon_result result = corners <= SHV_MAX_POLYGON_POINTS
                                          ? shv_polygon_create(hull, corners, allocator)
                                          : (shv_polygon_result){.status = SHV_TOO_MANY_CORNERS};
    memory_release(&memory, sorted, room * sizeof *points);
    return result;
}
